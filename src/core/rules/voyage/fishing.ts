import type { Action } from "../../engine/action.ts";
import { createMessage, createRefusal } from "../../engine/message.ts";
import { findProcess } from "../../engine/process.ts";
import { WEEK } from "../../engine/time-units.ts";
import { getTenthsSailed } from "./voyage-progress.ts";
import { getDistanceFromLand } from "./route.ts";
import { defineVoyageAction, type VoyageProcessRule, type VoyageShip } from "./state.ts";

const NEAR_THE_COAST_TENTHS = 1000;

export function isFishing(ship: VoyageShip): boolean {
  return findProcess(ship, "fishing")?.netsOut ?? false;
}

/** The catch is rolled once a week, so stopping and restarting does not reroll it. */
export const fishingRule: VoyageProcessRule<"fishing"> = {
  stage: "weather",
  onExpire(context, process) {
    context.endProcesses(process);
    if (process.netsOut) context.emitEvent("fishing-ends", {}, { weight: "alarm" });
  },
  getStatus: (_context, { caught, netsOut }) => ({
    text: createMessage(netsOut ? (caught ? "fish-feed-them" : "nets-empty") : "nets-in"),
    clock: "public",
    steps: netsOut ? [{ action: "stop-fishing", inputs: {} }] : [],
  }),
};

const fishAction = defineVoyageAction({
  id: "fish",
  allowedPosts: ["captain"],
  group: "hold",
  inputs: {},
  checkPreconditions({ ship }) {
    if (ship.inPort) return createRefusal("fed-ashore");
    return isFishing(ship) ? createRefusal("already-fishing") : undefined;
  },
  resolve(context) {
    const { ship } = context;
    const { legs } = ship.route;
    const offshore = getDistanceFromLand(legs, getTenthsSailed(ship)) > NEAR_THE_COAST_TENTHS;
    const process =
      findProcess(ship, "fishing") ??
      context.startProcess("fishing", WEEK, {
        caught: context.rollChance("fishing", offshore ? 10 : 50),
        netsOut: true,
      });
    process.netsOut = true;
    context.emitEvent(process.caught ? "fish-caught" : "no-fish");
  },
});

const stopFishingAction = defineVoyageAction({
  id: "stop-fishing",
  allowedPosts: ["captain"],
  inputs: {},
  checkPreconditions: ({ ship }) => (isFishing(ship) ? undefined : createRefusal("not-fishing")),
  resolve(context) {
    Object.assign(findProcess(context.ship, "fishing") ?? {}, { netsOut: false });
    context.emitEvent("nets-hauled");
  },
});

export const FISHING_ACTIONS: readonly Action<VoyageShip>[] = [fishAction, stopFishingAction];
