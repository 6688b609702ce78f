import * as v from "valibot";
import { ValueSchema } from "./message.ts";

/** Whether a figure is in the rule text, was recovered from elsewhere, or is our own. */
const ProvenanceSchema = v.picklist(["printed", "reconstructed", "house"]);
export type Provenance = v.InferOutput<typeof ProvenanceSchema>;

/**
 * Event severities in ascending order. `routine` interrupts nothing. `milestone` ends a `wait`.
 * `alarm` and `loss` also interrupt an `advance`.
 */
export const SEVERITIES = ["routine", "news", "milestone", "alarm", "loss"] as const;
export type Severity = (typeof SEVERITIES)[number];

export function meetsSeverity(weight: Severity, min: Severity): boolean {
  return weight !== "routine"
    ? SEVERITIES.indexOf(weight) >= SEVERITIES.indexOf(min)
    : min === weight;
}

const ModifierSchema = v.object({ label: ValueSchema, value: v.number() });
export type Modifier = v.InferOutput<typeof ModifierSchema>;

const RollRecordSchema = v.object({
  label: v.string(),
  sides: v.number(),
  faces: v.array(v.number()),
  plus: v.number(),
  /** The position of the first face among all the dice that the command rolled. */
  index: v.number(),
  modifiers: v.array(ModifierSchema),
  /** A sum of the faces; a percentage to roll at or under; or a number each die must reach. */
  reading: v.picklist(["sum", "chance", "each"]),
  /** The sum, or the number to roll against, with every modifier applied. */
  total: v.number(),
  provenance: ProvenanceSchema,
});
export type RollRecord = v.InferOutput<typeof RollRecordSchema>;

export const EventSchema = v.object({
  kind: v.string(),
  ship: v.string(),
  book: v.string(),
  /** Seconds since the command began. */
  elapsed: v.number(),
  values: v.record(v.string(), ValueSchema),
  throws: v.array(RollRecordSchema),
  weight: v.picklist(SEVERITIES),
  /** `observers` are the users who may see the ship's state; `all` is every user. */
  audience: v.picklist(["all", "observers", "gm"]),
  provenance: ProvenanceSchema,
});
export type Event = v.InferOutput<typeof EventSchema>;
