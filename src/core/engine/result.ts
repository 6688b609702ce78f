/** The return type of a function that produces either a value or a refusal. */
import { createRefusal, type Refusal, type Values } from "./message.ts";

export interface Failure {
  ok: false;
  reason: Refusal;
}

export type Result<Value> = { ok: true; value: Value } | Failure;

export function createSuccess<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function createFailure(code: string, values?: Values): Failure {
  return { ok: false, reason: createRefusal(code, values) };
}

/** Returns a copy of `failure` whose reason also has `values`. */
export function addFailureValues({ reason }: Failure, values: Values): Failure {
  return { ok: false, reason: { ...reason, values: { ...reason.values, ...values } } };
}
