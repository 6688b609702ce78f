/** How attackers in the water stop a ship. */
import type { Action } from "../../engine/action.ts";
import { defineChoiceInput } from "../../engine/inputs.ts";
import { createMessage } from "../../engine/message.ts";
import { filterProcesses, hasProcess } from "../../engine/process.ts";
import { HOUR, TURN } from "../../engine/time-units.ts";
import type { SpeedFactors } from "../voyage/speed-factors.ts";
import {
  defineNavalCombatAction,
  type Fighter,
  type NavalCombatProcessRule,
  SNARES,
  type NavalCombatView,
} from "./state.ts";

const HOLDS_PERCENT = 50;
/** House: the text does not say how the ship is freed. */
const CLEARERS = 5;
const SECONDS_TO_CLEAR = { net: TURN, "rudder-and-side": 2 * HOUR } as const;

/** One sea anchor halves the ship's speed, and two stop it. */
export function applySeaAnchorSpeed({ ship }: NavalCombatView, speed: SpeedFactors): void {
  speed.times("sea-anchor", Math.max(0, 1 - filterProcesses(ship, "sea-anchor").length / 2));
}

export const seaAnchorRule: NavalCombatProcessRule<"sea-anchor"> = {
  stage: "job",
  rate: (_context, { hands }) => Math.min(hands, CLEARERS),
  work: { duty: "cutting-away", needs: () => CLEARERS },
  onExpire(context, snare) {
    context.endProcesses(snare);
    context.emitEvent("sea-anchor-cleared", {}, { weight: "milestone", provenance: "house" });
  },
  getStatus: (_context, { snare, hands }) => ({
    text: createMessage(snare === "net" ? "netted" : "rudderless"),
    ...(hands > 0 && { clock: "public" }),
  }),
};

export const seaAnchorAction: Action<Fighter> = defineNavalCombatAction({
  id: "sea-anchor",
  group: "monsters",
  gmOnly: true,
  inputs: { snare: defineChoiceInput(SNARES, "net") },
  resolve(context, { snare }) {
    // Once the ship is slowed, further sea anchors need no roll.
    const slowed = hasProcess(context.ship, "sea-anchor");
    if (!slowed && !context.rollChance("snaring", HOLDS_PERCENT))
      return context.emitEvent("sea-anchor-slips");
    context.startProcess("sea-anchor", CLEARERS * SECONDS_TO_CLEAR[snare], { snare });
    const first = snare === "net" ? "netted" : "rudder-torn-out";
    return context.emitEvent(slowed ? "sea-anchors-stop-her" : first, {}, { weight: "alarm" });
  },
});
