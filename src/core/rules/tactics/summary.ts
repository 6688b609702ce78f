/** A ship's movement, nearest opponent and readiness, for the fleet panel and for macros. */
import type { ShipView } from "../../engine/context.ts";
import { hasModule } from "../../engine/rule-module.ts";
import { summarizeTacticsState, type TacticsStateSummary } from "../../engine/tactics-state.ts";
import { getShipOutline } from "../common/geometry.ts";
import { checkReady } from "../gunnery/aiming.ts";
import { GUNNERY } from "../gunnery/state.ts";
import { getRangeFeet } from "../naval-combat/range.ts";
import { type AttackOption, findNearestRival, getAttackOptions } from "./attack-options.ts";
import { getTopSpeedFeet } from "./handling.ts";
import { TACTICS } from "./state.ts";
import { getMaxTurnDegrees, LEAD_LENGTHS } from "./track.ts";

export interface TacticsSummary extends TacticsStateSummary {
  /** Feet a round on the present heading. */
  topSpeedFeet: number;
  maxTurnDegrees: number;
  /** The distance that the ship runs before a turn begins. */
  turnLeadFeet: number;
  /** The nearest ship of another allegiance. It does not depend on the secret `target`. */
  opponent: { id: string; feet: number | null } | null;
  engineCount: number;
  readyEngineCount: number;
  /** The ids of the attacks on `opponent` that are allowed now. */
  options: AttackOption[];
}

function countEngines(view: ShipView): Pick<TacticsSummary, "engineCount" | "readyEngineCount"> {
  if (!hasModule(view, GUNNERY)) return { engineCount: 0, readyEngineCount: 0 };
  const { engines } = view.ship;
  const ready = engines.filter((engine) => !checkReady(view, engine, engine.pitch));
  return { engineCount: engines.length, readyEngineCount: ready.length };
}

export function summarizeTactics(view: ShipView): TacticsSummary | undefined {
  if (!view.book.moduleKeys.has(TACTICS)) return undefined;
  const [outline, opponent] = [getShipOutline(view), findNearestRival(view)];
  return {
    ...summarizeTacticsState(view),
    topSpeedFeet: getTopSpeedFeet(view),
    maxTurnDegrees: getMaxTurnDegrees(outline),
    turnLeadFeet: LEAD_LENGTHS * outline.lengthFeet,
    opponent: opponent ? { id: opponent.id, feet: getRangeFeet(view, opponent) ?? null } : null,
    ...countEngines(view),
    options: opponent ? getAttackOptions(view, opponent) : [],
  };
}
