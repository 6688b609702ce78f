import * as v from "valibot";

/**
 * A placeholder value in a message. A bare string is user text; the UI formats the other variants.
 */
export const ValueSchema = v.union([
  v.number(),
  v.string(),
  v.strictObject({ term: v.string() }),
  v.strictObject({ input: v.string() }),
  v.strictObject({ seconds: v.number() }),
  v.strictObject({ coppers: v.number() }),
  v.strictObject({ ship: v.string() }),
]);
export type Value = v.InferOutput<typeof ValueSchema>;
export type Values = Record<string, Value>;

/** `code` selects the message template from the language file. */
export interface LocalizableMessage {
  code: string;
  values: Values;
}

/** Why a command was refused. A `forceable` refusal is only a rule, and `force` overrides it. */
export const RefusalSchema = v.object({
  code: v.string(),
  values: v.record(v.string(), ValueSchema),
  forceable: v.boolean(),
});
export type Refusal = v.InferOutput<typeof RefusalSchema>;

export function createTermValue(id: string): Value {
  return { term: id };
}

export function createShipValue(id: string): Values {
  return { other: { ship: id } };
}

export function createMessage(code: string, values: Values = {}): LocalizableMessage {
  return { code, values };
}

export function createRefusal(code: string, values: Values = {}): Refusal {
  return { code, values, forceable: false };
}

export function createForceableRefusal(code: string, values: Values = {}): Refusal {
  return { code, values, forceable: true };
}

const MAX_QUOTE_LENGTH = 40;

/** Converts invalid input to a truncated string for a refusal message. */
export function quoteInput(input: unknown): string {
  const printable = ["string", "number", "boolean", "undefined"].includes(typeof input);
  const text = printable || input === null ? String(input) : `[${typeof input}]`;
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
}
