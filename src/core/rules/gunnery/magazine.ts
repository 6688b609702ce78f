/** Bolts, stones and pots of pitch. */
import type { Action } from "../../engine/action.ts";
import { defineIntegerInput } from "../../engine/inputs.ts";
import {
  createForceableRefusal,
  createMessage,
  type Refusal,
  createRefusal,
  createTermValue,
} from "../../engine/message.ts";
import { findProcess, hasProcess } from "../../engine/process.ts";
import { HOUR, TURN } from "../../engine/time-units.ts";
import { GOLD, payFromPurse } from "../accounts/purse.ts";
import { createFullMagazine } from "./deck-positions.ts";
import { type EngineType, usesPots } from "./engine-type.ts";
import { getEngineType } from "./book-hooks.ts";
import {
  defineGunneryAction,
  type Gunner,
  type GunneryProcessRule,
  type GunneryView,
} from "./state.ts";

const MISSILES = ["bolts", "stones", "pots"] as const;
const PRICES = { bolts: 10, stones: 20, pots: 25 } as const;
const HEATING_SECONDS = 3 * TURN;
/** House. */
const HOT_SECONDS = 6 * HOUR;
const AMOUNT_INPUT = defineIntegerInput(0, 10_000, null);

export function checkAmmunition(
  { ship }: GunneryView,
  type: EngineType,
  pitch: boolean,
): Refusal | undefined {
  const missile = pitch && usesPots(type) ? "pots" : type.missile;
  if (ship.magazine[missile] === 0)
    return createForceableRefusal("no-shot", { missile: createTermValue(missile) });
  const isCold = missile === "pots" && !findProcess(ship, "pitch-kettle")?.hot;
  return isCold ? createForceableRefusal("pitch-cold") : undefined;
}

export const pitchKettleRule: GunneryProcessRule<"pitch-kettle"> = {
  stage: "job",
  onExpire(context, kettle) {
    if (kettle.hot) context.endProcesses(kettle);
    else Object.assign(kettle, { hot: true, remaining: HOT_SECONDS });
    const kind = hasProcess(context.ship, "pitch-kettle") ? "pitch-hot" : "pitch-cools";
    context.emitEvent(kind, {}, { weight: "milestone", logged: false });
  },
  getStatus: (_context, { hot }) => ({
    text: createMessage(hot ? "pitch-hot" : "pitch-heating"),
    provenance: hot ? "house" : "printed",
    clock: "public",
  }),
};

function canThrowPitch(context: GunneryView): boolean {
  return context.ship.engines.some((engine) => usesPots(getEngineType(context, engine)));
}

const heatPitchAction = defineGunneryAction({
  id: "heat-pitch",
  allowedPosts: ["artillerist"],
  group: "guns",
  inputs: {},
  isVisible: canThrowPitch,
  checkPreconditions(context) {
    if (!canThrowPitch(context)) return createRefusal("throws-no-pitch");
    if (hasProcess(context.ship, "pitch-kettle")) return createRefusal("pitch-on-the-fire");
    return context.ship.magazine.pots > 0
      ? undefined
      : createRefusal("no-shot", { missile: createTermValue("pots") });
  },
  resolve(context) {
    context.startProcess("pitch-kettle", HEATING_SECONDS, { hot: false });
    context.emitEvent("pitch-heating", {}, { logged: false });
  },
});

const stockShotAction = defineGunneryAction({
  id: "stock-shot",
  group: "armoury",
  inputs: { bolts: AMOUNT_INPUT, stones: AMOUNT_INPUT, pots: AMOUNT_INPUT },
  isVisible: ({ ship }) => ship.engines.length > 0,
  checkPreconditions: ({ book, ship }) =>
    book.isInPort?.(ship) === false ? createForceableRefusal("not-in-port") : undefined,
  resolve(context, requested) {
    const { magazine, engines } = context.ship;
    const outfit = createFullMagazine(engines.map((engine) => getEngineType(context, engine)));
    const topsUp = MISSILES.every((missile) => requested[missile] === null);
    let gold = 0;
    for (const missile of MISSILES) {
      const count = requested[missile] ?? Math.max(magazine[missile], topsUp ? outfit[missile] : 0);
      gold += PRICES[missile] * Math.max(0, count - magazine[missile]);
      magazine[missile] = count;
    }
    if (topsUp && gold === 0) return createRefusal("magazine-full");
    context.emitEvent("shot-stocked", { ...magazine, gold });
    return payFromPurse(context, "ammunition", gold * GOLD);
  },
});

export const MAGAZINE_ACTIONS: readonly Action<Gunner>[] = [heatPitchAction, stockShotAction];
