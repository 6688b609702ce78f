/** When a ship with a stance runs or surrenders. The checks and their figures are house. */
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { type Crew, HAND_ROLES } from "../../engine/crew.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import { hasProcess } from "../../engine/process.ts";
import { SHORT_FEET } from "../naval-combat/range-bands.ts";
import { getRangeFeet } from "../naval-combat/range.ts";
import { BASE_MORALE, getMoraleModifiers } from "../voyage/wages-and-morale.ts";
import { issueCommand } from "./captain-commands.ts";
import { getLockedShips } from "./opponents.ts";

export const LOSS_LEVEL_COUNT = 4;
/** Percentage points: +25 after a quarter is lost, 0 after half, and -25 after three quarters. */
const PERCENT_PER_LEVEL = 25;
const PERCENT_BY_QUALITY: Readonly<Record<Crew["quality"], number>> = {
  landlubber: -20,
  green: -10,
  average: 0,
  trained: 10,
  crack: 20,
};

/** Returns the whole quarters lost of the hull or of the hands, whichever is greater. */
export function getLossLevel(view: ShipView): number {
  let [fitCount, totalCount] = [0, 0];
  for (const role of HAND_ROLES) {
    const { fit, wounded, missing, dead } = view.crew.muster[role];
    fitCount += fit;
    totalCount += fit + wounded + missing + dead;
  }
  const crewLevel = (LOSS_LEVEL_COUNT * (totalCount - fitCount)) / (totalCount || 1);
  return Math.floor(
    Math.max(crewLevel, LOSS_LEVEL_COUNT * (view.book.movement?.getHullLoss(view.ship) ?? 0)),
  );
}

function canRun(view: ShipView): boolean {
  return getLockedShips(view).length === 0 && view.book.summarize(view).speedFactor > 0;
}

/** Characters aboard decide for themselves, so their ship makes no checks. */
export function checkMorale(context: ShipContext, opponent: ShipView): void {
  const { ship, crew } = context;
  const { tactics } = ship;
  if (ship.party.length > 0) return;
  if (hasProcess(ship, "outnumbered")) {
    if (tactics.stance === "flee" || !issueCommand(context, "fight-on"))
      issueCommand(context, "strike-colours");
    return;
  }
  const level = getLossLevel(context);
  if (level <= tactics.moraleLevel) {
    const isCornered =
      tactics.stance === "flee" &&
      tactics.speedFeet === 0 &&
      (getRangeFeet(context, opponent) ?? Infinity) <= SHORT_FEET &&
      context.book.summarize(context).status !== "afloat";
    if (isCornered) issueCommand(context, "strike-colours");
    return;
  }
  tactics.moraleLevel = level;
  const modifiers = [
    ...getMoraleModifiers(crew),
    ...createModifiers(
      [crew.quality, PERCENT_BY_QUALITY[crew.quality]],
      ["battle-losses", PERCENT_PER_LEVEL * (2 - level)],
    ),
  ];
  const options = { secret: true, provenance: "house" } as const;
  if (
    level < LOSS_LEVEL_COUNT &&
    context.rollChance("morale", BASE_MORALE, { ...options, modifiers })
  )
    return context.emitEvent("crew-stands-firm", {}, options);
  const surrenders = tactics.stance === "flee" || !canRun(context);
  context.emitEvent("crew-routs", {}, options);
  tactics.stance = "flee";
  tactics.target = null;
  if (surrenders) issueCommand(context, "strike-colours");
}
