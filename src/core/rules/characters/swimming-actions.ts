/** Actions for a character in the water, including rescue. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { defineBooleanInput, defineIntegerInput } from "../../engine/inputs.ts";
import { type Refusal, createRefusal, createTermValue } from "../../engine/message.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { UNLOGGED } from "../../engine/event-options.ts";
import { ROUND } from "../../engine/time-units.ts";
import { rescueCharacter } from "./boats.ts";
import {
  findCharacterProcess,
  defineCharacterAction,
  createCharacterProcessFields,
  emitCharacterEvent,
  type CharacterProcess,
  checkAboard,
} from "./character-queries.ts";
import type { Person } from "../../engine/character-state.ts";
import { getBreathRounds, getSwimStats } from "./swim-stats.ts";
import { enterWater, shedGear, submergeCharacter } from "./swimming.ts";
import { appendPersonalProcesses } from "../../engine/process.ts";

/** The rule text allows a buoyancy bonus of 5% to 50%. The value for a spar is house. */
const SPAR_PERCENT = 20;

function checkInWater(_context: ShipView, { place, name }: Person): Refusal | undefined {
  return place === "in-the-water" ? undefined : createRefusal("not-in-the-water", { name });
}

function checkAtSurface(context: ShipView, person: Person): Refusal | undefined {
  const underwater = findCharacterProcess(context.ship, person.number, "underwater");
  return underwater
    ? createRefusal("under-the-water", { name: person.name })
    : checkInWater(context, person);
}

function updateSwim(
  { ship }: ShipContext,
  { number }: Person,
  to: Partial<CharacterProcess<"swim">>,
): void {
  Object.assign(findCharacterProcess(ship, number, "swim") ?? {}, to);
}

function createStrokeAction(id: string, to: CharacterProcess<"swim">["stroke"]): Action {
  return defineCharacterAction({
    id,
    inputs: {},
    checkInputs: checkAtSurface,
    resolve(context, person) {
      updateSwim(context, person, { stroke: to });
      emitCharacterEvent(
        context,
        person,
        "changes-stroke",
        { stroke: createTermValue(to) },
        UNLOGGED,
      );
    },
  });
}

export const OVERBOARD_ACTIONS: readonly Action[] = [
  defineCharacterAction({
    id: "jump",
    inputs: {},
    checkInputs: checkAboard,
    resolve: (context, person) => enterWater(context, person, "jumps"),
  }),
  createStrokeAction("swim", "swimming"),
  createStrokeAction("tread-water", "treading-water"),
  defineCharacterAction({
    id: "sprint",
    inputs: {},
    checkInputs: (context, person) =>
      checkAtSurface(context, person) ??
      (findCharacterProcess(context.ship, person.number, "endurance")
        ? undefined
        : createRefusal("too-tired", { name: person.name })),
    resolve(context, person) {
      const [total, needs] = [
        context.roll("strength-check", createFormula(1, 20)),
        Math.floor(person.figures.str / 2),
      ];
      if (total <= needs) updateSwim(context, person, { stroke: "sprinting", sprinted: true });
      emitCharacterEvent(
        context,
        person,
        total <= needs ? "sprints" : "cannot-sprint",
        { total, needs },
        UNLOGGED,
      );
    },
  }),
  defineCharacterAction({
    id: "grab-spar",
    inputs: { buoyPercent: defineIntegerInput(5, 50, SPAR_PERCENT) },
    checkInputs: checkAtSurface,
    resolve(context, person, { buoyPercent }) {
      updateSwim(context, person, { buoyPercent });
      emitCharacterEvent(
        context,
        person,
        "grabs-a-spar",
        { buoyPercent },
        { ...UNLOGGED, provenance: "house" },
      );
    },
  }),
  defineCharacterAction({
    id: "drop-gear",
    inputs: {},
    checkInputs: checkInWater,
    resolve(context, person) {
      const [{ ship }, { number, name }, { load, armour }] = [
        context,
        person,
        getSwimStats(person),
      ];
      if (
        findCharacterProcess(ship, number, "unbuckling") ||
        (load === 0 && armour === "no-armour")
      ) {
        return createRefusal("nothing-to-drop", { name });
      }
      if (load > 0) emitCharacterEvent(context, person, "drops-gear", { load });
      shedGear(context, person, "load");
      // Armour that allows swimming is removed only by a second command, after the load.
      if (armour === "no-armour" || (load > 0 && armour !== "metal-armour")) return undefined;
      const count = context.roll("unbuckling", createFormula(1, 4), { provenance: "house" });
      appendPersonalProcesses(ship, {
        kind: "unbuckling",
        ...createCharacterProcessFields(ship, number, count * ROUND),
      });
      return emitCharacterEvent(
        context,
        person,
        "unbuckles",
        { count },
        { ...UNLOGGED, provenance: "house" },
      );
    },
  }),
  defineCharacterAction({
    id: "dive",
    inputs: {
      depthInches: defineIntegerInput(1, 100, 2),
      deepBreath: defineBooleanInput(true),
      strenuous: defineBooleanInput(false),
    },
    checkInputs: checkAtSurface,
    resolve(context, person, { depthInches: inches, deepBreath, strenuous }) {
      const count = getBreathRounds(person, deepBreath, strenuous);
      updateSwim(context, person, { buoyPercent: 0 });
      submergeCharacter(context, person, "diving", count, inches);
      const span = { seconds: Math.ceil(inches / getSwimStats(person).speeds.diving) * ROUND };
      emitCharacterEvent(context, person, "dives", { inches, count, span }, UNLOGGED);
    },
  }),
  defineCharacterAction({
    id: "surface",
    inputs: {},
    resolve(context, person) {
      const underwater = findCharacterProcess(context.ship, person.number, "underwater");
      if (underwater?.course !== "diving" && underwater?.course !== "floating")
        return createRefusal("not-diving", { name: person.name });
      underwater.course = "rising";
      return emitCharacterEvent(context, person, "makes-for-the-surface", {}, UNLOGGED);
    },
  }),
  defineCharacterAction({
    id: "rescue",
    allowedPosts: ["captain", "skipper"],
    ownedByCharacter: false,
    includesEngagedShips: true,
    inputs: {},
    checkInputs: checkInWater,
    resolve: rescueCharacter,
  }),
];
