/** Embarking, disembarking and assigning posts. */
import { type Action, createActionFactory } from "../../engine/action.ts";
import {
  defineChoiceInput,
  defineBooleanInput,
  defineRowsInput,
  defineTextInput,
  defineIntegerInput,
} from "../../engine/inputs.ts";
import { createForceableRefusal, createRefusal, createTermValue } from "../../engine/message.ts";
import type { ShipContext } from "../../engine/context.ts";
import { UNLOGGED } from "../../engine/event-options.ts";
import type { ShipBase } from "../../engine/ship.ts";
import { enterWater, capDrowningTimer, leaveWater } from "./swimming.ts";
import { findBalancePrompt } from "./prompts.ts";
import { checkCapacity } from "./capacity.ts";
import {
  defineCharacterAction,
  isAboard,
  emitCharacterEvent,
  checkAboard,
} from "./character-queries.ts";
import { ARMOURS, type Person, POSTS } from "../../engine/character-state.ts";
import { appendPersonalProcesses } from "../../engine/process.ts";

const SCORE = defineIntegerInput(1, 30, 10);
const MAX_LOAD_COINS = 100_000;

/** Character stat inputs. The defaults are those of an ordinary human. */
export const CHARACTER_STAT_INPUTS = {
  level: defineIntegerInput(0, 100, 1),
  str: SCORE,
  int: SCORE,
  wis: SCORE,
  dex: SCORE,
  con: SCORE,
  deathSave: defineIntegerInput(1, 30, 16),
  thac0: defineIntegerInput(-20, 30, 20),
  load: defineIntegerInput(0, MAX_LOAD_COINS, 0),
  hp: defineIntegerInput(-1000, 10_000, null),
};

export const MAX_CHARACTERS = 100;

/** The process kinds that do not prevent a character from disembarking. */
const HARMLESS_KINDS: ReadonlySet<string> = new Set([
  "recovering",
  "floating-body",
  "declared-spell",
]);

function removeCharacter(ship: ShipBase, person: Person): void {
  ship.party = ship.party.filter((candidate) => candidate !== person);
  ship.personal = ship.personal.filter(({ who }) => who !== person.number);
}

/** Returns whether `person` is dead, or owes an answer whose outcome depends on their `place`. */
function mustKeepPlace(ship: ShipBase, person: Person): boolean {
  const { place } = person;
  if (place === "aloft") return findBalancePrompt(ship, person) !== undefined;
  return place === "dead" || place === "lifeless" || place === "going-down";
}

/** Moves a character from any other ship, keeping open prompts, fatigue and death but not posts. */
export function moveCharacterAboard(context: ShipContext, person: Person): Person {
  const who = context.ship.nextProcess++;
  const aboard: Person = { ...person, number: who, posts: [], place: "on-deck", shed: "nothing" };
  for (const from of context.commandContext.getShips()) {
    const existing = from.ship.party.find(({ id }) => id === person.id);
    if (!existing) continue;
    if (existing.place === "in-the-water") leaveWater(from, existing);
    if (mustKeepPlace(from.ship, existing)) {
      aboard.place = existing.place;
      aboard.feetAloft = existing.feetAloft;
    }
    for (const process of from.ship.personal.filter((entry) => entry.who === existing.number)) {
      const follows = process.kind === "recovering" || process.kind === "call";
      if (follows)
        appendPersonalProcesses(context.ship, { ...process, who, id: context.ship.nextProcess++ });
    }
    removeCharacter(from.ship, existing);
  }
  context.ship.party.push(aboard);
  return aboard;
}

const embarkAction = createActionFactory()({
  id: "embark",
  allowedWhenSunk: true,
  inputs: {
    characters: defineRowsInput(
      {
        id: defineTextInput(""),
        name: defineTextInput(""),
        ...CHARACTER_STAT_INPUTS,
        armour: defineChoiceInput(ARMOURS, "no-armour"),
      },
      MAX_CHARACTERS,
    ),
    overboard: defineBooleanInput(false),
  },
  checkInputs(view, { characters, overboard }) {
    if (!characters?.length || characters.some(({ id }) => !id))
      return createRefusal("no-characters");
    if (overboard) return undefined;
    if (view.ship.sunk) return createRefusal("sunk");
    const listedIds = new Set(view.ship.party.map(({ id }) => id));
    return checkCapacity(view, new Set(characters.map(({ id }) => id)).difference(listedIds).size);
  },
  resolve(context, { characters, overboard }) {
    const known = context.commandContext.getShips().flatMap(({ ship }) => ship.party);
    for (const { id, name, ...figures } of characters ?? []) {
      let person = context.ship.party.find((candidate) => candidate.id === id);
      const listed = person !== undefined;
      if (!person) {
        const own = known.find((candidate) => candidate.id === id)?.own ?? {
          armour: null,
          load: null,
          move: null,
          climbWalls: null,
          seaLevels: null,
          navigation: null,
          piloting: null,
          shipbuilding: null,
          warmth: false,
        };
        const blank = { number: 0, deleted: false, feetAloft: 0, shed: "nothing" } as const;
        const identity = { id, name: name || id, figures, own };
        person = moveCharacterAboard(context, {
          ...blank,
          ...identity,
          posts: [],
          place: "on-deck",
        });
      }
      if (overboard && (isAboard(person) || person.place === "picked-up"))
        enterWater(context, person, "jumps");
      else if (listed)
        emitCharacterEvent(
          context,
          person,
          "already-listed",
          { place: createTermValue(person.place) },
          UNLOGGED,
        );
      else if (isAboard(person)) emitCharacterEvent(context, person, "comes-aboard");
      else
        emitCharacterEvent(context, person, "moved-unchanged", {
          place: createTermValue(person.place),
        });
    }
  },
});

export const EMBARKATION_ACTIONS: readonly Action[] = [
  embarkAction,
  defineCharacterAction({
    id: "disembark",
    allowedWhenDeleted: true,
    ownedByCharacter: false,
    inputs: {},
    checkInputs: ({ ship }, { number, name, deleted }) =>
      !deleted && ship.personal.some(({ who, kind }) => who === number && !HARMLESS_KINDS.has(kind))
        ? createForceableRefusal("still-in-peril", { name })
        : undefined,
    resolve(context, person) {
      removeCharacter(context.ship, person);
      emitCharacterEvent(context, person, "leaves-her");
    },
  }),
  defineCharacterAction({
    id: "take-post",
    ownedByCharacter: false,
    inputs: { post: defineChoiceInput(POSTS, "captain"), holds: defineBooleanInput(true) },
    resolve(context, person, { post, holds }) {
      person.posts = POSTS.filter((candidate) =>
        candidate === post ? holds : person.posts.includes(candidate),
      );
      emitCharacterEvent(context, person, holds ? "takes-post" : "leaves-post", {
        post: createTermValue(post),
      });
    },
  }),
  defineCharacterAction({
    id: "take-station",
    inputs: { station: defineChoiceInput(["on-deck", "below", "held-fast"], "on-deck") },
    checkInputs: (context, person) =>
      findBalancePrompt(context.ship, person)
        ? createRefusal("roll-first", { name: person.name })
        : checkAboard(context, person),
    resolve(_context, person, { station }) {
      person.place = station;
    },
  }),
  defineCharacterAction({
    id: "set-gear",
    opensDialog: true,
    inputs: {
      armour: defineChoiceInput(ARMOURS, null),
      load: defineIntegerInput(0, MAX_LOAD_COINS, null),
      move: defineIntegerInput(0, 100, null),
      climbWalls: defineIntegerInput(0, 100, null),
      seaLevels: defineIntegerInput(0, 100, null),
      navigation: defineIntegerInput(0, 30, null),
      piloting: defineIntegerInput(0, 30, null),
      shipbuilding: defineIntegerInput(0, 30, null),
      warmth: defineBooleanInput(false),
    },
    resolve(context, person, own) {
      person.own = own;
      capDrowningTimer(context, person);
    },
  }),
];
