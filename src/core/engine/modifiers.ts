import * as v from "valibot";
import type { ShipBase } from "./ship.ts";
import type { Modifier } from "./events.ts";
import { createTermValue } from "./message.ts";
import { hasProcess, type Process, processFields, Signed } from "./process.ts";

/** A modifier that the GM has put on one kind of roll, until its time runs out. */
export const ModifierProcessSchema = v.strictObject({
  kind: v.literal("modifier"),
  ...processFields,
  label: v.string(),
  roll: v.string(),
  value: Signed,
});
export type ModifierProcess = v.InferOutput<typeof ModifierProcessSchema>;

export type Term = readonly [label: string, value: number | false | undefined];

/** Returns a modifier for each term with a nonzero value. */
export function collectModifiers(terms: readonly Term[]): Modifier[] {
  const kept: Modifier[] = [];
  for (const [label, value] of terms)
    if (value) kept.push({ label: createTermValue(label), value });
  return kept;
}

export function createModifiers(...terms: Term[]): Modifier[] {
  return collectModifiers(terms);
}

export function sumModifiers(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { value }) => sum + value, 0);
}

function isModifier(process: Process): process is ModifierProcess {
  return process.kind === "modifier";
}

export function createGmModifier({ label, value }: ModifierProcess): Modifier {
  return { label: label || createTermValue("gm-modifier"), value };
}

export function getActiveModifiers(ship: ShipBase, roll: string): Modifier[] {
  const inForce: Modifier[] = [];
  if (!hasProcess(ship, "modifier")) return inForce;
  for (const process of ship.processes) {
    if (isModifier(process) && process.roll === roll) inForce.push(createGmModifier(process));
  }
  return inForce;
}
