/** Foundry's way of applying an update: objects merge, arrays are written whole. */
import type { Data } from "./protocol.ts";

/** The key that serializes v14's `_replace(value)`. */
export const REPLACE = "__fake_foundry_replace__";

export function isPlainObject(value: unknown): value is Data {
  return (
    typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype
  );
}

/** Turns `{"a.b": 1}` into `{a: {b: 1}}`, at any depth. */
export function expandPaths(data: Data): Data {
  const expanded: Data = {};
  for (const [path, value] of Object.entries(data)) {
    const keys = path.split(".");
    const last = keys.pop() ?? "";
    const parent = keys.reduce((node, key) => (node[key] ??= {}) as Data, expanded);
    const inner = isPlainObject(value) ? expandPaths(value) : value;
    parent[last] =
      isPlainObject(parent[last]) && isPlainObject(inner) ? { ...parent[last], ...inner } : inner;
  }
  return expanded;
}

/** Returns `source` with the expanded `changes` applied. Each version accepts only its own operators. */
export function mergeChanges(source: Data, changes: Data, generation: number): Data {
  const merged = { ...source };
  for (const [key, value] of Object.entries(changes)) {
    const old = merged[key];
    if (/^(==|-=)/.test(key)) {
      if (generation >= 14) throw new TypeError(`The key "${key}" is deprecated in v14`);
      if (key.startsWith("==")) merged[key.slice(2)] = value;
      else delete merged[key.slice(2)];
    } else if (isPlainObject(value)) {
      merged[key] =
        REPLACE in value
          ? value[REPLACE]
          : mergeChanges(isPlainObject(old) ? old : {}, value, generation);
    } else if (value !== undefined) {
      merged[key] = value;
    }
  }
  return merged;
}
