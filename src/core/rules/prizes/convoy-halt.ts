/** The alarm for a convoy that waits for a stopped ship. House. */
import { ALARM, HOUSE } from "../../engine/event-options.ts";
import { createShipValue } from "../../engine/message.ts";
import { findProcess, hasAnyProcess, hasProcess } from "../../engine/process.ts";
import { hasModule } from "../../engine/rule-module.ts";
import { TURN } from "../../engine/time-units.ts";
import { getVoyageHooks } from "../voyage/book-hooks.ts";
import { getWeather } from "../voyage/shared-wind.ts";
import { VOYAGE, type VoyageView } from "../voyage/state.ts";
import { getCourse, getPoweredConsorts, getVoyage } from "../voyage/voyage-progress.ts";
import { isStorm } from "../voyage/wind.ts";
import {
  findFollowedCaptor,
  findTower,
  getPrizeHooks,
  type PrizeContext,
  type PrizeProcessRule,
  type PrizeView,
} from "./state.ts";

/** The delay filters out brief stops, and puts the alarm inside a command that passes time. */
const REPORT_DELAY_SECONDS = TURN;

/** Whether a ship that could sail is stopped only by the weather, or is getting under way. */
function isStoppedTemporarily({ ship }: VoyageView): boolean {
  const force = getWeather(ship)?.force;
  return hasAnyProcess(ship, "handling", "heavy-weather") || force === "calm" || isStorm(force);
}

/** Reads only the ship's own state, so that its own reconcile keeps the process current. */
function isHalted(view: PrizeView): boolean {
  if (!getCourse(view.ship) || !hasModule(view, VOYAGE)) {
    const isPrizeAtSea = hasProcess(view.ship, "prize") && !view.ship.inPort;
    return isPrizeAtSea && getPrizeHooks(view).getCruisingMilesPerDay(view) === 0;
  }
  const voyage = getVoyage(view.ship);
  if (!voyage?.flagship || voyage.pace > 0) return false;
  if (getVoyageHooks(view).getUsualMilesPerDay(view, voyage) === 0) return true;
  // A flagship that anchors or fishes gives that order for the whole company.
  return voyage.flagship !== view.id && !isStoppedTemporarily(view);
}

/** Returns the ids of the ships that would be moving if `halted` were. */
function getWaitingShipIds(halted: PrizeView): string[] {
  if (findTower(halted)) return [];
  if (getCourse(halted.ship) && hasModule(halted, VOYAGE))
    return getPoweredConsorts(halted).flatMap(({ context, voyage }) =>
      voyage.pace > 0 ? [context.id] : [],
    );
  const captor = findFollowedCaptor(halted);
  return captor && getCourse(captor.ship) ? [captor.id] : [];
}

/** Must run after the step that sets the ship's own `pace`, and before a prize limits it. */
export function updateConvoyHalt(context: PrizeContext): void {
  const process = findProcess(context.ship, "convoy-halt");
  if (!isHalted(context)) context.endProcesses(process);
  else if (!process)
    context.startProcess("convoy-halt", REPORT_DELAY_SECONDS, { isReported: false });
}

export const convoyHaltRule: PrizeProcessRule<"convoy-halt"> = {
  stage: "job",
  rate: (view, { isReported }) => Number(!isReported && getWaitingShipIds(view).length > 0),
  onExpire(context, process) {
    Object.assign(process, { isReported: true, remaining: REPORT_DELAY_SECONDS });
    for (const id of getWaitingShipIds(context))
      context
        .getOtherShip(id)
        ?.emitEvent("convoy-halts", createShipValue(context.id), { ...HOUSE, ...ALARM });
  },
};
