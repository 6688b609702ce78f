/** The water conditions around a ship, and its crew members who are overboard. */
import { type Action, createActionFactory } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import {
  defineChoiceInput,
  defineBooleanInput,
  defineDurationInput,
  defineIntegerInput,
} from "../../engine/inputs.ts";
import { type Refusal, createRefusal } from "../../engine/message.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { HOUR } from "../../engine/time-units.ts";
import {
  changeCrewCondition,
  type Condition,
  countFit,
  type Crew,
  ROLES,
} from "../../engine/crew.ts";
import { MAX_IN_A_ROLE } from "../common/muster.ts";
import { CHARACTER_RULE_SOURCE } from "./character-queries.ts";
import { CHILLS, type Sea, SEAS } from "../../engine/character-state.ts";
import {
  getDrowningModifiers,
  getDrowningPercent,
  getDrowningIntervalSeconds,
} from "./drowning.ts";
import { capDrowningTimer } from "./swimming.ts";

/** Sea state by wind force. The text has a storm from 35 mph (a gale); the rest is house. */
const SEA_BY_WIND_FORCE = new Map<string | undefined, Sea>(
  Object.entries({
    calm: "calm-sea",
    "light-breeze": "calm-sea",
    "strong-breeze": "rough-sea",
    gale: "stormy-sea",
    storm: "stormy-sea",
    hurricane: "stormy-sea",
    becalmed: "calm-sea",
    "heavy-winds": "rough-sea",
    "storm-winds": "stormy-sea",
    "devastating-storm": "stormy-sea",
  } as const),
);

const action = createActionFactory();

function getWindForce(context: ShipView): string | undefined {
  if (context.book.getWindForce) return context.book.getWindForce(context);
  return context.book.getVoyageWindForce?.(context);
}

/** Stores the sea state on the ship, because its weather process ends when it sinks. */
export function updateSeaState(context: ShipContext): void {
  const sea = SEA_BY_WIND_FORCE.get(getWindForce(context)) ?? "choppy-sea";
  const { water } = context.ship;
  if (sea !== water.byWeather) water.sea = water.byWeather = sea;
}

export function countMissing({ muster }: Crew): number {
  return ROLES.reduce((sum, role) => sum + muster[role].missing, 0);
}

function checkHasMissingCrew({ crew }: ShipView): Refusal | undefined {
  return countMissing(crew) === 0 ? createRefusal("nobody-missing") : undefined;
}

/** Changes the condition of up to `max` crew, hands before officers. Returns the number changed. */
function moveCrewToCondition(crew: Crew, max: number, from: Condition, to: Condition): number {
  let moved = 0;
  for (const role of ROLES) {
    const count = Math.min(max - moved, crew.muster[role][from]);
    changeCrewCondition(crew, role, count, from, to);
    moved += count;
  }
  return moved;
}

/** Rolls one drowning check for each missing crew member, treading water. A failure is fatal. */
function rollCrewDrowning(context: ShipContext, buoyPercent: number): void {
  const [{ water }, { crew }] = [context.ship, context];
  const swim = { checks: water.checks++, stroke: "treading-water", buoyPercent } as const;
  const [percent, before] = [
    getDrowningPercent(getDrowningModifiers(water, swim)),
    countMissing(crew),
  ];
  for (const role of ROLES) {
    const { missing } = crew.muster[role];
    if (missing === 0 || percent === 0) continue;
    changeCrewCondition(
      crew,
      role,
      context.countFailures("hands-drowning", createFormula(missing, 100), percent + 1),
      "missing",
      "dead",
    );
  }
  const remainingCount = countMissing(crew);
  context.emitEvent(
    remainingCount < before ? "hands-drown" : "hands-stay-up",
    { count: before - remainingCount, left: remainingCount, percent },
    { ...CHARACTER_RULE_SOURCE, provenance: "house" },
  );
}

export const WATER_ACTIONS: readonly Action[] = [
  action({
    id: "set-water",
    gmOnly: true,
    allowedWhenSunk: true,
    inputs: {
      sea: defineChoiceInput(SEAS, null),
      chill: defineChoiceInput(CHILLS, null),
      salt: defineBooleanInput(null),
      currentInches: defineIntegerInput(-6, 6, null),
    },
    resolve(context, { sea, chill, salt, currentInches }) {
      const { water, party } = context.ship;
      water.sea = sea ?? water.sea;
      water.chill = chill ?? water.chill;
      water.salt = salt ?? water.salt;
      water.currentInches = currentInches ?? water.currentInches;
      for (const person of party) capDrowningTimer(context, person);
    },
  }),
  action({
    id: "hands-overboard",
    isRare: true,
    group: "missing",
    gmOnly: true,
    allowedWhenSunk: true,
    inputs: { count: defineIntegerInput(1, MAX_IN_A_ROLE, null) },
    checkPreconditions: ({ crew }) =>
      countFit(crew, ROLES) === 0 ? createRefusal("none-fit-to-swim") : undefined,
    resolve(context, { count: max }) {
      const count = moveCrewToCondition(
        context.crew,
        max ?? (context.ship.sunk ? Infinity : 1),
        "fit",
        "missing",
      );
      context.emitEvent("hands-in-the-water", { count }, CHARACTER_RULE_SOURCE);
    },
  }),
  action({
    id: "crew-swims",
    group: "missing",
    gmOnly: true,
    allowedWhenSunk: true,
    inputs: { seconds: defineDurationInput(HOUR), buoyPercent: defineIntegerInput(0, 50, 0) },
    checkPreconditions: checkHasMissingCrew,
    resolve(context, { seconds, buoyPercent }) {
      const { water } = context.ship;
      let checks = Math.max(1, Math.floor(seconds / getDrowningIntervalSeconds(water)));
      while (checks-- > 0 && !checkHasMissingCrew(context)) rollCrewDrowning(context, buoyPercent);
      if (checkHasMissingCrew(context)) water.checks = 0;
    },
  }),
  action({
    id: "pick-up",
    quickSlots: { sinking: 3 },
    allowedPosts: ["captain", "skipper"],
    group: "missing",
    allowedWhenSunk: true,
    inputs: { count: defineIntegerInput(1, MAX_IN_A_ROLE, null) },
    checkPreconditions: checkHasMissingCrew,
    resolve(context, { count: max }) {
      const count = moveCrewToCondition(context.crew, max ?? Infinity, "missing", "fit");
      if (checkHasMissingCrew(context)) context.ship.water.checks = 0;
      context.emitEvent("hands-picked-up", { count }, CHARACTER_RULE_SOURCE);
    },
  }),
];
