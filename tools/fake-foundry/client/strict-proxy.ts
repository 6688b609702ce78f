/** The fake Foundry implements only what the module uses. Reading any other property throws. */

/** What the language and the test runner probe any object for. */
const PROBES: ReadonlySet<string> = new Set(["then", "toJSON", "toHTML", "nodeType"]);

export function createStrictProxy<Target extends object>(name: string, target: Target): Target {
  return new Proxy(target, {
    get(object, key, receiver): unknown {
      if (typeof key === "string" && !(key in object) && !PROBES.has(key)) {
        throw new TypeError(`The fake Foundry has no ${name}.${key}`);
      }
      return Reflect.get(object, key, receiver);
    },
  });
}

/** Applies the same check to the instances of `base` and its subclasses. */
export function makeInstancesStrict(name: string, base: { prototype: object }): void {
  Object.setPrototypeOf(base.prototype, createStrictProxy(name, {}));
}

export function assertKnownKeys(name: string, object: object, known: readonly string[]): void {
  const unknown = Object.keys(object).find((key) => !known.includes(key));
  if (unknown) throw new TypeError(`The fake Foundry has no "${unknown}" in ${name}`);
}
