/** Boarding, melee and surrender, for any book whose ships store a `grappled` process. */
import { allocateHands } from "../../engine/hand-allocation.ts";
import type { ProcessRule } from "../../engine/process-rule.ts";
import type { ModuleWithRules } from "../../engine/rule-module.ts";
import { reconcileShip } from "../../engine/scheduler.ts";
import { BOARDING_ACTIONS, boardingRule } from "./boarding.ts";
import { CREW_MELEE, meleeRule, updateMelee } from "./melee.ts";
import { cooldownRule, dropBrokenLinks, findBoardingShip } from "./ship-links.ts";
import { BOARDING, type BoardingContext, type BoardingHooks, type BoardingShip } from "./state.ts";
import { outnumberedRule, SURRENDER_ACTIONS, updateOutnumbered } from "./surrender.ts";

const PROCESS_RULES = {
  boarding: boardingRule,
  melee: meleeRule,
  "too-soon": cooldownRule,
  outnumbered: outnumberedRule,
};

function updateBoardingState(context: BoardingContext): void {
  if (context.timers.isSailingAlone && context.ship.colours !== "tested") return;
  if (dropBrokenLinks(context)) allocateHands(context);
  updateOutnumbered(context);
  updateMelee(context);
  if (!context.ship.sunk) return;
  // The scheduler reconciles only ships with a timer or event, but sinking also releases linked
  // ships.
  for (const id of context.ship.engaged) {
    const other = findBoardingShip(context, id);
    if (other && dropBrokenLinks(other)) reconcileShip(other);
  }
}

export function createBoardingModule<Ship extends BoardingShip>(
  boarding: BoardingHooks<Ship>,
): ModuleWithRules<Ship, Record<keyof typeof PROCESS_RULES, ProcessRule>> {
  return {
    id: BOARDING.id,
    key: BOARDING,
    actions: [...BOARDING_ACTIONS, ...SURRENDER_ACTIONS],
    processRules: PROCESS_RULES,
    options: [CREW_MELEE],
    rollLabels: ["boarders-attack", "defenders-attack", "melee-morale"],
    update: { stage: "combat", run: updateBoardingState },
    hooks: {
      boarding,
      hasSurrendered: (ship) => ship.colours === "struck",
      copyPublicState(standIn, ship) {
        if (ship.colours === "struck") standIn.colours = ship.colours;
      },
    },
  };
}
