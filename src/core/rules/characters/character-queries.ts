/** Queries and helpers for a ship's characters and their processes. */
import type { Action } from "../../engine/action.ts";
import { PROCESS_ID_INPUT, type InputSpecs, type InputValues } from "../../engine/inputs.ts";
import { type Refusal, createRefusal, type Values } from "../../engine/message.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import type { EventOptions } from "../../engine/event-options.ts";
import type { Process } from "../../engine/process.ts";
import type { ProcessRule } from "../../engine/process-rule.ts";
import type { SuggestedCommand } from "../../engine/summary.ts";
import type { ShipBase } from "../../engine/ship.ts";
import { type Person, type Personal, type Post, STATIONS } from "../../engine/character-state.ts";
import { countAboard, ROLES } from "../../engine/crew.ts";
import { countPassengers } from "../accounts/state.ts";

type Kind = Personal["kind"];
export type CharacterProcess<Name extends Kind> = Extract<Personal, { kind: Name }>;
export type CharacterProcessRule<Name extends Kind> = ProcessRule<ShipBase, CharacterProcess<Name>>;

export const CHARACTER_RULE_SOURCE = { book: "first-edition" } as const;

/** The `who` of a process in `personal` that belongs to no character. */
export const NO_CHARACTER = 0;

export function isAboard({ deleted, place }: Person): boolean {
  return !deleted && STATIONS.some((entry) => entry === place);
}

/** Includes those seated in a boat alongside, who still use the ship's stores and room. */
export function countCharactersAboard({ party }: ShipBase): number {
  return party.reduce(
    (count, entry) =>
      count + Number(isAboard(entry) || (entry.place === "in-boat" && !entry.deleted)),
    0,
  );
}

export function getPostHolders({ party }: ShipBase, post: Post): Person[] {
  return party.filter((entry) => isAboard(entry) && entry.posts.includes(post));
}

export function findCharacter({ party }: ShipBase, who: number | null): Person | undefined {
  return party.find(({ number }) => number === who);
}

export function findCharacterProcess<Name extends Kind>(
  { personal }: ShipBase,
  who: number,
  kind: Name,
): CharacterProcess<Name> | undefined {
  return personal.find(
    (entry): entry is CharacterProcess<Name> => entry.kind === kind && entry.who === who,
  );
}

/** Allocates a process id, and returns the common fields of a new process for character `who`. */
export function createCharacterProcessFields(
  ship: ShipBase,
  who: number,
  remaining: number,
): Omit<Process, "kind"> & { who: number } {
  return { id: ship.nextProcess++, who, remaining, hands: 0, ordered: null };
}

export function endCharacterProcesses(ship: ShipBase, { number }: Person, ...kinds: Kind[]): void {
  ship.personal = ship.personal.filter(({ who, kind }) => who !== number || !kinds.includes(kind));
}

export function emitCharacterEvent(
  context: ShipContext,
  { name }: Person,
  kind: string,
  values: Values = {},
  options: EventOptions = {},
): void {
  context.emitEvent(kind, { name, ...values }, { ...CHARACTER_RULE_SOURCE, ...options });
}

export function createCharacterStep(
  who: number,
  action: string,
  inputs: SuggestedCommand["inputs"] = {},
): SuggestedCommand {
  return { action, inputs: { who, ...inputs } };
}

/**
 * Wraps a handler of a character's process. If the character is not on the ship, ends the process.
 */
export function createCharacterHandler<State extends Personal>(
  handle: (context: ShipContext, person: Person, process: State) => void,
): (context: ShipContext, process: State) => void {
  return (context, process) => {
    const person = findCharacter(context.ship, process.who);
    if (person) handle(context, person, process);
    else context.endProcesses(process);
  };
}

interface PersonAction<Specs extends InputSpecs> {
  id: string;
  allowedPosts?: readonly Post[];
  inputs: Specs;
  opensDialog?: boolean;
  gmOnly?: boolean;
  includesEngagedShips?: boolean;
  ownedByCharacter?: boolean;
  allowedWhenDeleted?: boolean;
  checkInputs?(context: ShipView, person: Person, inputs: InputValues<Specs>): Refusal | undefined;
  resolve(context: ShipContext, person: Person, inputs: InputValues<Specs>): Refusal | void;
}

/** Defines an action on the character numbered `who`. `ownedByCharacter` defaults to `true`. */
export function defineCharacterAction<const Specs extends InputSpecs>(
  definition: PersonAction<Specs>,
): Action;
export function defineCharacterAction(definition: PersonAction<InputSpecs>): Action {
  const resolveCharacter = ({ ship }: ShipView, who: unknown): Person | undefined =>
    who === null && ship.party.length === 1 ? ship.party[0] : findCharacter(ship, Number(who));
  return {
    ownedByCharacter: true,
    allowedWhenSunk: true,
    ...definition,
    inputs: { who: PROCESS_ID_INPUT, ...definition.inputs },
    checkInputs(context, { who, ...inputs }) {
      const person = resolveCharacter(context, who);
      if (!person) return createRefusal("no-such-character");
      if (person.deleted && !definition.allowedWhenDeleted) {
        return createRefusal("character-deleted", { name: person.name });
      }
      return definition.checkInputs?.(context, person, inputs);
    },
    resolve(context, { who, ...inputs }) {
      const person = resolveCharacter(context, who);
      return person && definition.resolve(context, person, inputs);
    },
  };
}

export function checkAboard(_context: ShipView, person: Person): Refusal | undefined {
  return isAboard(person) ? undefined : createRefusal("not-aboard", { name: person.name });
}

export function countPeopleToFeed(context: ShipView): number {
  const { ship, crew } = context;
  if (ship.sunk) return 0;
  return (
    countCharactersAboard(ship) +
    (context.book.countPrisoners?.(ship) ?? 0) +
    (ship.abandoned ? 0 : countAboard(crew, ROLES) + countPassengers(context))
  );
}
