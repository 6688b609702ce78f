/** Movement on a scene, and the captains of ships that act by themselves. */
import type { ProcessRule } from "../../engine/process-rule.ts";
import type { ModuleWithRules } from "../../engine/rule-module.ts";
import type { ShipBase } from "../../engine/ship.ts";
import { TACTICS_ACTIONS } from "./actions.ts";
import { sceneRoundRule, updateSceneRound } from "./scene-round.ts";
import { type MovementHooks, TACTICS } from "./state.ts";

/** The book must also list `SceneRoundSchema` among its processes. */
export function createTacticsModule<Ship extends ShipBase>(
  movement: MovementHooks<Ship>,
): ModuleWithRules<Ship, Record<"scene-round", ProcessRule>> {
  return {
    id: TACTICS.id,
    key: TACTICS,
    actions: TACTICS_ACTIONS,
    processRules: { "scene-round": sceneRoundRule },
    update: { stage: "movement", run: updateSceneRound },
    hooks: { movement },
  };
}
