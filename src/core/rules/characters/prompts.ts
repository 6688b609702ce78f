/**
 * Prompts (`call` processes) for a character. Each stays open until answered, even when unattended.
 */
import type { ShipContext } from "../../engine/context.ts";
import { ALARM, UNLOGGED } from "../../engine/event-options.ts";
import {
  createCharacterProcessFields,
  isAboard,
  emitCharacterEvent,
  CHARACTER_RULE_SOURCE,
  type CharacterProcess,
} from "./character-queries.ts";
import type { Person } from "../../engine/character-state.ts";
import { appendPersonalProcesses } from "../../engine/process.ts";

export type CharacterPrompt = CharacterProcess<"call">;

function promptCharacter(
  { ship }: ShipContext,
  person: Person,
  promptType: CharacterPrompt["for"],
  damage: number = 0,
): void {
  appendPersonalProcesses(ship, {
    kind: "call",
    ...createCharacterProcessFields(ship, person.number, 0),
    for: promptType,
    damage,
  });
}

export function getCharacterPrompts({ personal }: ShipContext["ship"]): CharacterPrompt[] {
  return personal.filter((process) => process.kind === "call");
}

export function isSinkingSave(call: CharacterPrompt): boolean {
  return call.for === "undertow" || call.for === "wreck";
}

export function woundCharacter(
  context: ShipContext,
  person: Person,
  kind: string,
  damage: number,
): void {
  if (damage > 0) promptCharacter(context, person, "wound", damage);
  emitCharacterEvent(context, person, kind, { damage }, ALARM);
}

/** Marks `person` as `lifeless`. They become `dead` only when a user confirms it. */
export function promptDeathConfirmation(context: ShipContext, person: Person, kind: string): void {
  person.place = "lifeless";
  promptCharacter(context, person, "death");
  emitCharacterEvent(context, person, kind, {}, { weight: "loss" });
}

export function promptCharacters(
  context: ShipContext,
  people: readonly Person[],
  promptType: CharacterPrompt["for"],
  kind: string,
): void {
  for (const person of people) promptCharacter(context, person, promptType);
  const names = people.map(({ name }) => name).join(", ");
  if (people.length > 0)
    context.emitEvent(kind, { names }, { ...CHARACTER_RULE_SOURCE, ...ALARM, ...UNLOGGED });
}

export function findBalancePrompt(
  ship: ShipContext["ship"],
  { number }: Person,
): CharacterPrompt | undefined {
  return getCharacterPrompts(ship).find((call) => call.who === number && call.for === "balance");
}

export function cancelBalancePrompt(context: ShipContext, person: Person): void {
  context.endProcesses(findBalancePrompt(context.ship, person));
}

/** Ship Shaken: each character on their feet or aloft owes one Dexterity check. */
export function promptBalanceChecks(context: ShipContext): void {
  const standing = context.ship.party.filter(
    (person) =>
      isAboard(person) && person.place !== "held-fast" && !findBalancePrompt(context.ship, person),
  );
  promptCharacters(context, standing, "balance", "keep-your-feet");
}
