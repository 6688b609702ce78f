import { createMessage } from "../../engine/message.ts";
import { hasProcess } from "../../engine/process.ts";
import type { BookSummary, OutcomeSummary, Status } from "../../engine/summary.ts";
import { getMagazineStats, summarizeEngines } from "../../rules/gunnery/summary.ts";
import { getWinchNotices } from "../../rules/hardpoints/repair.ts";
import { getHandinessStats } from "../../rules/hardpoints/yare.ts";
import { isImperilled, summarizePerils } from "../../rules/hull-damage/index.ts";
import { getRemainingHull } from "../../rules/hull-damage/book-hooks.ts";
import { summarizeSea, summarizeSeaOutcome } from "../../rules/voyage/summary.ts";
import { getCrowdingNotices, countWorkingHands } from "./crew.ts";
import { isFoundering } from "./foundering.ts";
import { getSpeedReasons } from "../../rules/voyage/speed-factors.ts";
import { getPace } from "./movement.ts";
import { getCripplingGauge, getHullPenaltyMarks } from "./penalties.ts";
import { getRepairNotices } from "./repair.ts";
import { getCheckThresholds, getSeaworthiness } from "./seaworthiness.ts";
import type { SecondEditionView } from "./state.ts";
import { getStormNotices } from "./storms.ts";
import { getVesselType } from "./vessels.ts";

const YARDS_PER_MOVE_POINT = 10;

function getStatus(context: SecondEditionView): Status {
  const { ship } = context;
  if (ship.sunk) return "sunk";
  if (hasProcess(ship, "going-under") || isFoundering(ship) || isImperilled(context))
    return "sinking";
  return getPace(context, "best").condition > 0 ? "afloat" : "disabled";
}

function summarizeHull({ ship }: SecondEditionView): BookSummary["hull"] {
  return { value: getRemainingHull(ship), max: ship.hull.max };
}

export function summarizeOutcome(context: SecondEditionView): OutcomeSummary {
  return summarizeSeaOutcome(context, getStatus(context), summarizeHull(context));
}

export function summarizeShip(context: SecondEditionView): BookSummary & { seaworthiness: number } {
  const { ship } = context;
  const { under, drive, move, milesPerDay, shares, condition } = getPace(context);
  const reasons = getSpeedReasons(shares);
  const [sea, perils, type] = [summarizeSea(context), summarizePerils(ship), getVesselType(ship)];
  const { voyage } = sea;
  const checks = getCheckThresholds(ship).map((value) => ({ label: "seaworthiness-check", value }));
  const { night: _night, ...orders } = voyage?.orders ?? {};
  return {
    ...sea,
    voyage: voyage && { ...voyage, orders },
    notices: ship.sunk
      ? []
      : [
          ...getStormNotices(ship),
          ...sea.notices,
          ...getWinchNotices(ship),
          ...getCrowdingNotices(context),
          ...getRepairNotices(context),
        ],
    status: getStatus(context),
    hull: summarizeHull(context),
    hullMarks: [...getHullPenaltyMarks(context), ...checks],
    gauges: getCripplingGauge(ship),
    seaworthiness: getSeaworthiness(ship),
    burning: perils.burning,
    leaking: perils.leaking || hasProcess(ship, "foundering"),
    awash: ship.sunk,
    speedFactor: condition,
    speed: {
      text: createMessage(`move-under-${under}`, {
        move,
        yards: Math.round(YARDS_PER_MOVE_POINT * move),
      }),
      milesPerDay,
      reasons,
    },
    stations:
      condition === 0
        ? {}
        : {
            [drive === "oars" ? "working-oars" : "working-sails"]: Math.min(
              countWorkingHands(context),
              type.crew.average,
            ),
          },
    engines: summarizeEngines(context),
    battery: [...getMagazineStats(context), ...getHandinessStats(context)],
    fitting: {
      hull: ship.hull.max,
      cripplingMax: ship.crippling.max,
      ...(type.standardFeet && { lengthFeet: ship.lengthFeet }),
    },
  };
}
