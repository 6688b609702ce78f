/** The Fire Risk table: the effect of each source of ignition. */
import type { Action } from "../../engine/action.ts";
import type { Modifier } from "../../engine/events.ts";
import {
  defineChoiceInput,
  defineBooleanInput,
  defineConditionalInput,
  defineIntegerInput,
} from "../../engine/inputs.ts";
import { createTermValue } from "../../engine/message.ts";
import { OWN_PITCH_PERCENT } from "../gunnery/artillery.ts";
import type { HazardSeverity } from "../voyage/hazard-tables.ts";
import { startFire, rollPitch } from "./fire.ts";
import { rollSeverity, addHullBurnResult } from "./hull-burn.ts";
import { action, type HullDamageContext, type Ship } from "./state.ts";
import { HULL_BURN } from "./tables.ts";
import { applyDamageWithEvent } from "./book-hooks.ts";

const CAUSES = [
  "flames",
  "flaming-arrows",
  "pitch",
  "own-pitch",
  "fireball",
  "lightning",
  "fire-spell",
] as const;

const ARROWS_PER_CHECK = 10;
const FIREBALL_DICE_PER_CHECK = 5;
const LIGHTNING_DICE_TO_IGNITE = 8;
const SPELL_BLAZE_PERCENT = 25;
const LESSER_FIRE = -3;

interface Risk {
  checks?: number;
  modifiers?: Modifier[];
  magicallyFed?: boolean;
}

/** Rolls on the Hull Burn table. Several checks from one cause make one fire. */
export function checkHullBurn(context: HullDamageContext, risk: Risk = {}): void {
  const { checks = 1, modifiers = [], magicallyFed = false } = risk;
  const results: HazardSeverity[] = [];
  let points = 0;
  while (results.length < checks) {
    const { result } = context.rollOnTable(HULL_BURN, { modifiers });
    results.push(result);
    points += rollSeverity(context, result);
  }
  const values = { points, count: checks, severity: createTermValue(results[0] ?? "light") };
  context.emitEvent("fire-starts", values, { weight: "alarm", provenance: "reconstructed" });
  startFire(context, magicallyFed ? "magic" : "ordinary", points);
  for (const result of results) addHullBurnResult(context, result);
}

export function applyFlamingArrows(context: HullDamageContext, arrows: number): void {
  const checks = Math.floor(arrows / ARROWS_PER_CHECK);
  if (checks > 0) checkHullBurn(context, { checks });
  else context.emitEvent("too-few-arrows");
}

export function applyPitchHit(context: HullDamageContext): void {
  const points = rollPitch(context);
  context.emitEvent("pitch-lands", { points }, { weight: "alarm" });
  startFire(context, "pitch", points);
}

const igniteAction = action({
  id: "ignite",
  quickSlots: { port: 5, sea: 5 },
  group: "strike",
  inputs: {
    cause: defineChoiceInput(CAUSES, "flames"),
    arrows: defineConditionalInput(
      "cause",
      ["flaming-arrows"],
      defineIntegerInput(0, 500, ARROWS_PER_CHECK),
    ),
    hitDice: defineConditionalInput(
      "cause",
      ["fireball", "lightning"],
      defineIntegerInput(1, 100, 8),
    ),
    magicallyFed: defineConditionalInput(
      "cause",
      ["flames", "fireball", "lightning", "fire-spell"],
      defineBooleanInput(false),
    ),
  },
  resolve(context, { cause, arrows, hitDice, magicallyFed }) {
    const applyScorchDamage = (): void => applyDamageWithEvent(context, "scorched", hitDice / 2);
    const emitNoFire = (): void => context.emitEvent("no-fire");
    const lesserFireRisk = {
      magicallyFed,
      modifiers: [{ label: createTermValue(cause), value: LESSER_FIRE }],
    };
    switch (cause) {
      case "flames":
        return checkHullBurn(context, { magicallyFed });
      case "flaming-arrows":
        return applyFlamingArrows(context, arrows);
      case "pitch":
        return applyPitchHit(context);
      case "own-pitch":
        return context.rollChance("catching-fire", OWN_PITCH_PERCENT)
          ? applyPitchHit(context)
          : emitNoFire();
      case "fireball": {
        const checks = Math.floor(hitDice / FIREBALL_DICE_PER_CHECK);
        return checks > 0 ? checkHullBurn(context, { checks, magicallyFed }) : applyScorchDamage();
      }
      case "lightning":
        return hitDice >= LIGHTNING_DICE_TO_IGNITE
          ? checkHullBurn(context, lesserFireRisk)
          : applyScorchDamage();
      case "fire-spell":
        return context.rollChance("catching-fire", SPELL_BLAZE_PERCENT)
          ? checkHullBurn(context, lesserFireRisk)
          : emitNoFire();
    }
  },
});

export const FIRE_ACTIONS: readonly Action<Ship>[] = [igniteAction];
