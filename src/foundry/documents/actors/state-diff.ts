/** The difference that a command made to one actor's state. It calls no Foundry API. */
import * as v from "valibot";
import { getOwnProperty } from "../../../core/internal.ts";
import type { Fleet } from "../../../core/index.ts";

const Fields = v.record(v.string(), v.unknown());
export type Fields = v.InferOutput<typeof Fields>;

/** The fields of one actor's state that a command changed. Both are empty if it only read them. */
export const ChangeSchema = v.object({
  uuid: v.string(),
  stampBefore: v.string(),
  before: Fields,
  after: Fields,
  /** For an array field, such as the log, the length of the common prefix that is omitted. */
  kept: v.optional(v.record(v.string(), v.number()), {}),
});
export type Change = v.InferOutput<typeof ChangeSchema>;
type Difference = Pick<Change, "before" | "after" | "kept">;

export function getActorState(fleet: Fleet, uuid: string): Fields {
  return (
    getOwnProperty<Fields>(fleet.ships, uuid) ?? getOwnProperty<Fields>(fleet.crews, uuid) ?? {}
  );
}

/** Compares state that has been through the schema, which puts its keys in one order. */
function getDifferingKeys(a: Fields, b: Fields): string[] {
  return Object.keys(a).filter(
    (key) => a[key] !== b[key] && JSON.stringify(a[key]) !== JSON.stringify(b[key]),
  );
}

export function isEdit({ after }: Difference): boolean {
  return Object.keys(after).length > 0;
}

function getCommonPrefixLength(a: unknown, b: unknown): number {
  if (!Array.isArray(a) || !Array.isArray(b)) return 0;
  const mismatchIndex = a.findIndex((element, index) => element !== b[index]);
  return mismatchIndex < 0 ? a.length : mismatchIndex;
}

function pickFields(state: Fields, keys: readonly string[], kept: Change["kept"]): Fields {
  const sliceSuffix = (value: unknown, from?: number): unknown =>
    Array.isArray(value) ? value.slice(from) : value;
  return Object.fromEntries(keys.map((key) => [key, sliceSuffix(state[key], kept[key])]));
}

export function computeStateDifference(previous: Fields, state: Fields): Difference {
  const keys = getDifferingKeys(state, previous);
  const common = keys.map((key): [string, number] => [
    key,
    getCommonPrefixLength(previous[key], state[key]),
  ]);
  const kept = Object.fromEntries(common.filter(([, count]) => count > 0));
  return { before: pickFields(previous, keys, kept), after: pickFields(state, keys, kept), kept };
}

/**
 * Gives each field that a change altered its earlier value. That also reverts a later edit of the same
 * field, such as one that had no card. Edits of other fields stay.
 */
export function revertChange(state: Fields, { before, kept }: Omit<Difference, "after">): void {
  for (const [key, previous] of Object.entries(before)) {
    const current = state[key];
    state[key] =
      key in kept && Array.isArray(current)
        ? current.slice(0, kept[key]).concat(previous)
        : previous;
  }
}
