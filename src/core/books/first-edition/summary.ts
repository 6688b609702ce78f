import { createMessage } from "../../engine/message.ts";
import { hasAnyProcess } from "../../engine/process.ts";
import type { BookSummary, OutcomeSummary, Status } from "../../engine/summary.ts";
import { getMagazineStats, summarizeEngines } from "../../rules/gunnery/summary.ts";
import { getWinchNotices } from "../../rules/hardpoints/repair.ts";
import { getHandinessStats } from "../../rules/hardpoints/yare.ts";
import { isImperilled, summarizePerils } from "../../rules/hull-damage/index.ts";
import { getRemainingHull } from "../../rules/hull-damage/book-hooks.ts";
import { summarizeSea, summarizeSeaOutcome } from "../../rules/voyage/summary.ts";
import { getSuitabilityNotices } from "./crew-suitability.ts";
import { getEngineLimitFacts } from "./engine-limits.ts";
import { getHullMarks } from "./hull.ts";
import { getSpeedReasons } from "../../rules/voyage/speed-factors.ts";
import { getPace, getBestCondition, getStations } from "./speed.ts";
import type { FirstEditionView } from "./state.ts";
import { getUpkeepNotices } from "./upkeep.ts";

function getShipStatus(context: FirstEditionView): Status {
  const { ship } = context;
  if (ship.sunk) return "sunk";
  if (hasAnyProcess(ship, "settling", "awash") || isImperilled(context)) return "sinking";
  return getBestCondition(context) > 0 ? "afloat" : "disabled";
}

function summarizeHull({ ship }: FirstEditionView): BookSummary["hull"] {
  return { value: getRemainingHull(ship), max: ship.hull.max };
}

export function summarizeOutcome(context: FirstEditionView): OutcomeSummary {
  return summarizeSeaOutcome(context, getShipStatus(context), summarizeHull(context));
}

export function summarizeShip(context: FirstEditionView): BookSummary {
  const { ship } = context;
  const pace = getPace(context);
  const sea = summarizeSea(context);
  const { oars, sails } = getStations(context, pace.drive);
  return {
    ...sea,
    notices: [
      ...sea.notices,
      ...getSuitabilityNotices(context),
      ...getUpkeepNotices(ship),
      ...getWinchNotices(ship),
    ],
    status: getShipStatus(context),
    hull: summarizeHull(context),
    hullMarks: getHullMarks(ship),
    ...summarizePerils(ship),
    awash: ship.sunk || hasAnyProcess(ship, "awash", "capsized"),
    speedFactor: pace.condition,
    speed: {
      text: createMessage(`inches-under-${pace.drive}`, { inches: pace.inches }),
      milesPerDay: pace.milesPerDay,
      reasons: getSpeedReasons(pace.shares),
    },
    stations: pace.condition === 0 ? {} : { "working-oars": oars, "working-sails": sails },
    engines: summarizeEngines(context),
    battery: [
      ...getMagazineStats(context),
      ...getEngineLimitFacts(context),
      ...getHandinessStats(context),
    ],
    fitting: { quality: ship.quality, hull: ship.hull.max },
  };
}
