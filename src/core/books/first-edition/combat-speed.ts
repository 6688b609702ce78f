import { hasProcess } from "../../engine/process.ts";
import { applyNavalCombatSpeed } from "../../rules/naval-combat/index.ts";
import type { SpeedFactors } from "../../rules/voyage/speed-factors.ts";
import type { FirstEditionView } from "./state.ts";

/** Applies the temporary speed factors of combat to `speed`. */
export function applyCombatSpeedFactors(context: FirstEditionView, speed: SpeedFactors): void {
  applyNavalCombatSpeed(context, speed);
  if (hasProcess(context.ship, "oars-fouled")) speed.times("oars-fouled", 0);
}
