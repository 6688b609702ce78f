import type { Action } from "../../engine/action.ts";
import type { Modifier } from "../../engine/events.ts";
import { defineBooleanInput, defineIntegerInput } from "../../engine/inputs.ts";
import {
  createMessage,
  type Refusal,
  createRefusal,
  createTermValue,
} from "../../engine/message.ts";
import { findProcess, hasProcess } from "../../engine/process.ts";
import { putPartyOverboard } from "../../rules/characters/hazard-exposure.ts";
import { getPostHolders } from "../../rules/characters/character-queries.ts";
import { sinkHull } from "../../rules/hull-damage/sinking.ts";
import {
  action,
  type FirstEditionContext,
  type FirstEditionProcessRule,
  type Ship,
  getVesselType,
  type FirstEditionView,
} from "./state.ts";

/** The number of people that a capsized boat supports: twice its seats. */
function getCapsizedCapacity(ship: Ship): number {
  return 2 * (getVesselType(ship).smallCraftSeats ?? 0);
}

/** A capsized ship sinks immediately. A raft or a boat stays afloat. */
export function capsizeShip(context: FirstEditionContext): void {
  if (!isSmallCraft(context.ship)) {
    sinkHull(context, "capsizes", true);
    return;
  }
  context.startProcess("capsized", 0, {});
  context.emitEvent(
    "boat-capsizes",
    { count: getCapsizedCapacity(context.ship) },
    { weight: "alarm" },
  );
  putPartyOverboard(context);
}

export const capsizedRule: FirstEditionProcessRule<"capsized"> = {
  stage: "job",
  rate: () => 0,
  onExpire(context, state) {
    context.endProcesses(state);
    context.emitEvent("righted");
  },
  getStatus: ({ ship }) => ({
    text: createMessage("capsized", { count: getCapsizedCapacity(ship) }),
    steps: [{ action: "right-her", inputs: {} }],
  }),
};

export function isSmallCraft(ship: Ship): boolean {
  return getCapsizedCapacity(ship) > 0;
}

function getBaseCapsizeChance(windMph: number): number {
  if (windMph <= 15) return 25;
  if (windMph <= 30) return 35;
  return windMph <= 50 ? 50 : 65;
}

/** A small craft's capsize chance, in percent. A character who is its skipper counts as having Boating. */
export function getBoatCapsizeOdds(
  ship: Ship,
  windMph: number,
  underSail: boolean,
  boaters: number,
): { base: number; modifiers: Modifier[] } {
  const modifiers: Modifier[] = [];
  if (underSail) modifiers.push({ label: createTermValue("under-sail"), value: 20 });
  if (boaters > 0)
    modifiers.push({ label: createTermValue("boating"), value: -25 - 20 * (boaters - 1) });
  for (const [index, { name }] of getPostHolders(ship, "skipper").entries()) {
    modifiers.push({ label: name, value: boaters + index === 0 ? -25 : -20 });
  }
  return { base: getBaseCapsizeChance(windMph), modifiers };
}

function checkNotCapsized({ ship }: FirstEditionView): Refusal | undefined {
  return hasProcess(ship, "capsized") ? createRefusal("already-capsized") : undefined;
}

const capsizeCheckAction = action({
  id: "capsize-check",
  group: "hull",
  inputs: {
    windMph: defineIntegerInput(0, 300, 10),
    underSail: defineBooleanInput(false),
    boaters: defineIntegerInput(0, 100, 0),
  },
  checkPreconditions: (context) =>
    isSmallCraft(context.ship) ? checkNotCapsized(context) : createRefusal("not-small-craft"),
  resolve(context, { windMph, underSail, boaters }) {
    const { base, modifiers } = getBoatCapsizeOdds(context.ship, windMph, underSail, boaters);
    if (context.rollChance("capsizing", base, { modifiers })) capsizeShip(context);
    else context.emitEvent("stays-upright");
  },
});

export const CAPSIZING_ACTIONS: readonly Action<Ship>[] = [
  capsizeCheckAction,
  action({
    id: "capsize",
    group: "hull",
    inputs: {},
    checkPreconditions: checkNotCapsized,
    resolve: capsizeShip,
  }),
  action({
    id: "right-her",
    allowedPosts: ["skipper"],
    inputs: {},
    checkPreconditions: ({ ship }) =>
      hasProcess(ship, "capsized") ? undefined : createRefusal("not-capsized"),
    resolve(context) {
      const state = findProcess(context.ship, "capsized");
      if (state) capsizedRule.onExpire(context, state);
    },
  }),
];
