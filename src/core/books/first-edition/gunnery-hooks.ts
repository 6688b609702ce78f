/** The first-edition implementation of the gunnery hooks. */
import { hasProcess } from "../../engine/process.ts";
import { joinBattle } from "../../rules/naval-combat/battle.ts";
import { strikeRandomPerson } from "../../rules/characters/crew-casualties.ts";
import {
  getEngineType,
  type GunneryHooks,
  type MissileTargetHooks,
} from "../../rules/gunnery/book-hooks.ts";
import { rollCritical } from "../../rules/hull-damage/criticals.ts";
import { applyFlamingArrows, applyPitchHit } from "../../rules/hull-damage/fire-risk.ts";
import { getRepairBlocker } from "../../rules/hull-damage/hull-burn.ts";
import { isWrecked, applyDamageWithEvent } from "../../rules/hull-damage/book-hooks.ts";
import { getExposedRoles } from "./casualties.ts";
import { checkEngineLimit } from "./engine-limits.ts";
import { ENGINES } from "./engines.ts";
import { takeRam } from "./ram.ts";
import { getPace } from "./speed.ts";
import { type Ship, getVesselType } from "./state.ts";

export const missileTarget: MissileTargetHooks<Ship> = {
  getSpeedInches: (context) => getPace(context).inches,
  rollExposedRoles: getExposedRoles,
  damageCrewMember: strikeRandomPerson,
  joinBattle,
  hasTowers: ({ ship }) => ship.vessel === "war-galley",
  takeHit(context, hit) {
    joinBattle(context);
    if (hit.weapon === "ram") takeRam(context, hit.hull);
    else if (hit.arrows) applyFlamingArrows(context, hit.arrows);
    else if (hit.pitch) applyPitchHit(context);
    else if (hit.hull > 0) applyDamageWithEvent(context, "hull-damaged", hit.hull);
    else if (!hit.critical) context.emitEvent("glances-off");
    if (hit.critical) rollCritical(context, hit);
  },
};

export const gunnery: GunneryHooks<Ship> = {
  engines: ENGINES,
  isWreck: isWrecked,
  canRepair: (context) => !getRepairBlocker(context) && !hasProcess(context.ship, "deck-fire"),
  checkMount: checkEngineLimit,
  // The GM may mount anything, and weight never blocks, so these only warn.
  onEngineMounted(context, { fixed }) {
    const { capacityCoins: capacity } = getVesselType(context.ship);
    const coins = context.ship.engines.reduce(
      (sum, engine) => sum + getEngineType(context, engine).weightCoins,
      0,
    );
    if (!fixed && checkEngineLimit(context)) context.emitEvent("over-engine-limit");
    if (coins > capacity) context.emitEvent("engines-overweight", { coins, capacity });
  },
};
