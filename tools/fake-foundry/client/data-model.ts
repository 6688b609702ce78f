import { isPlainObject } from "../merge.ts";
import type { Data } from "../protocol.ts";
import { assertKnownKeys } from "./strict-proxy.ts";

interface Field {
  clean(value: unknown): unknown;
}

export class ObjectField implements Field {
  clean(value: unknown): Data {
    if (value !== undefined && !isPlainObject(value)) throw new TypeError("must be an object");
    return value ?? {};
  }
}

export class StringField implements Field {
  readonly #initial: string | undefined;

  constructor(options: { required?: boolean; initial?: string } = {}) {
    assertKnownKeys("StringField's options", options, ["required", "initial"]);
    this.#initial = options.initial;
  }

  clean(value: unknown): string | undefined {
    return typeof value === "string" ? value.trim() : this.#initial;
  }
}

export class TypeDataModel {
  readonly parent: object;
  readonly _source: Data;

  static defineSchema(): Record<string, Field> {
    throw new TypeError("A data model must define its schema");
  }

  /** Fills in the fields that are missing, and drops keys that are not in the schema. */
  static clean(source: Data): Data {
    const fields = Object.entries(this.defineSchema());
    return Object.fromEntries(fields.map(([name, field]) => [name, field.clean(source[name])]));
  }

  constructor(source: Data, { parent }: { parent: object }) {
    this.parent = parent;
    this._source = source;
    this._initialize();
  }

  _initialize(): void {
    Object.assign(this, structuredClone(this._source));
  }

  _preCreate(_data: Data, _options: Data, _user: object): Promise<boolean | undefined> {
    return Promise.resolve(undefined);
  }
}

/** The data of an actor that is not the module's, which the fake Foundry keeps as it is given. */
export class GameSystemData extends TypeDataModel {
  static override clean(source: Data): Data {
    return source;
  }
}
