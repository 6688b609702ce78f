/** What a ship with a stance does besides steering and attacking. */
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { hasAnyProcess } from "../../engine/process.ts";
import type { Stance } from "../../engine/tactics-state.ts";
import { getRangeFeet } from "../naval-combat/range.ts";
import { getRangeBand, DISTANT, NORMAL_FEET, SHORT_FEET } from "../naval-combat/range-bands.ts";
import { checkPreconditions, hasAction, issueCommand } from "./captain-commands.ts";
import { canPivotUnderOars, getTopSpeedFeet } from "./handling.ts";
import { getLockedShips, isBeaten } from "./opponents.ts";
import { getUsableEngines } from "./stand-off.ts";

/** Starts raising the anchor or making sail, unless the ship is sheltering from heavy weather. */
export function getShipUnderWay(context: ShipContext): void {
  const { ship } = context;
  const isStopped = "way" in ship && ship.way !== "under-way";
  if (isStopped && !hasAnyProcess(ship, "handling", "heavy-weather"))
    issueCommand(context, "get-under-way");
}

/** Whether the other ship is close and keeps pace, so that the rowers' 30 minutes are worth using. */
function needsSprint(view: ShipView, opponent: ShipView): boolean {
  const { speedFeet } = opponent.ship.tactics;
  return (
    speedFeet > 0 &&
    canPivotUnderOars(view) &&
    !hasAnyProcess(view.ship, "rowing", "rowers-spent") &&
    speedFeet >= getTopSpeedFeet(view) &&
    (getRangeFeet(view, opponent) ?? Infinity) <= 2 * NORMAL_FEET
  );
}

export function prepareShip(context: ShipContext, opponent: ShipView, stance: Stance): void {
  // Standing orders send hands to fires, leaks and engines.
  if (!context.ship.damageControl)
    issueCommand(context, "standing-orders", { damageControl: true });
  getShipUnderWay(context);
  if (stance === "ram" && hasAction(context, "ram")) {
    const remedy = checkPreconditions(context, "ram")?.values["remedy"];
    if (typeof remedy === "string") issueCommand(context, remedy);
  }
  if ((stance === "flee" || stance === "board") && needsSprint(context, opponent))
    issueCommand(context, "row");
}

/** Pulls the ram out of a beaten ship, which would otherwise drag this one down. */
export function backOutOfWrecks(context: ShipContext): void {
  for (const other of getLockedShips(context))
    if (isBeaten(other)) issueCommand(context, "back-water", { target: other.id });
}

/** Sets the chase course that `stance` needs against an opponent with no measured position. */
export function chooseChaseCourse(context: ShipContext, opponent: ShipView, stance: Stance): void {
  const inputs = { target: opponent.id };
  const feet = getRangeFeet(context, opponent) ?? Infinity;
  if (getLockedShips(context).length > 0 || stance === "escort") return;
  if (stance === "flee") {
    const chase = opponent.ship.processes.find(
      (process) => process.kind === "chase" && "other" in process && process.other === context.id,
    );
    const isPursued = chase !== undefined && "course" in chase && chase.course === "closing";
    const isEscaping = context.ship.processes.some(
      (process) => "course" in process && process.course === "escaping",
    );
    if (!isEscaping) issueCommand(context, isPursued ? "evade" : "withdraw", inputs);
    return;
  }
  const engineFeet = getUsableEngines(context).length > 0 ? (2 * NORMAL_FEET) / 3 : SHORT_FEET;
  const isInRange = stance === "stand-off" && getRangeBand(feet) !== DISTANT && feet <= engineFeet;
  issueCommand(context, isInRange ? "hold-range" : "approach", inputs);
}
