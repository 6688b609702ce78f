import { createMessage, createTermValue } from "../../engine/message.ts";
import { findProcess, hasProcess } from "../../engine/process.ts";
import type { BookSummary, Notice, SpeedReason, Status } from "../../engine/summary.ts";
import { HOUSE } from "../../engine/event-options.ts";
import { DAY, HOUR } from "../../engine/time-units.ts";
import { countHandsAboard } from "../../engine/hand-allocation.ts";
import { getMagazineStats, summarizeEngines } from "../../rules/gunnery/summary.ts";
import { getHealthNotices } from "../../rules/voyage/health.ts";
import { getStarvationNotices } from "../../rules/voyage/starvation.ts";
import { RATE_PER_DAILY_MILE, TENTH_OF_A_MILE } from "../../rules/voyage/voyage-progress.ts";
import { getRouteTenths } from "../../rules/voyage/route.ts";
import { type Passage, summarizeRoute, getShortageNotices } from "../../rules/voyage/summary.ts";
import { createSpeedFactor } from "../../rules/voyage/speed-factors.ts";
import { getRemainingHitPoints, getSinkingThresholds } from "./hull.ts";
import { getImmobilityReason, HEX_MILES, getCurrentMph, getSpeedComponents } from "./speed.ts";
import { BOOK, type Ship, getVesselType, type BhakashalView } from "./state.ts";
import { estimateDaysToPort, getBhakashalProvisions, getProvisioningStations } from "./stores.ts";
import { getWeaponSpeeds } from "./weapons.ts";

function getStatus(context: BhakashalView): Status {
  if (context.ship.sunk) return "sunk";
  if (hasProcess(context.ship, "sinking")) return "sinking";
  return countHandsAboard(context) > 0 ? "afloat" : "disabled";
}

function getSpeedReasons(context: BhakashalView): SpeedReason[] {
  const immobilityReason = getImmobilityReason(context);
  if (immobilityReason) return [createSpeedFactor(immobilityReason, 0)];
  return getSpeedComponents(context.ship).map(([label, mph, provenance]) => {
    const code = label === "base-speed" ? "starts-at" : mph < 0 ? "takes-off" : "adds";
    return {
      ...createSpeedFactor(label, 1, provenance),
      text: createMessage(code, { why: createTermValue(label), mph: Math.abs(mph) }),
    };
  });
}

function summarizeVoyage(ship: Ship): Passage["voyage"] {
  const course = findProcess(ship, "voyage");
  if (!course) return null;
  const { leg, pace, remaining, markTenths } = course;
  const tenths = getRouteTenths(ship.route.legs);
  const left = remaining + (tenths - markTenths) * TENTH_OF_A_MILE;
  const secondsLeft = pace === 0 ? null : Math.ceil(left / pace);
  const milesPerDay = pace / RATE_PER_DAILY_MILE;
  return { miles: tenths / 10, leg, orders: {}, secondsLeft, consorts: [], milesPerDay };
}

function summarizeStranger(ship: Ship): Passage["stranger"] {
  const seen = findProcess(ship, "sighting") ?? findProcess(ship, "encounter");
  if (!seen?.vessel) return null;
  const { id: job, vessel, what, count: hands, yards } = seen;
  return {
    job,
    vessel: seen.linkedShip?.vessel ?? `${BOOK}/${vessel}`,
    ...(seen.linkedShip && { linkedShip: seen.linkedShip }),
    what,
    hands,
    yards,
    placed: seen.placedShips.length > 0,
  };
}

function getNotices(context: BhakashalView): Notice[] {
  const { ship } = context;
  const notices = getHealthNotices(context).map((notice): Notice => ({
    ...notice,
    provenance: "printed",
  }));
  notices.unshift(...getStarvationNotices(context));
  const addNotice = (kind: string, code: string): number =>
    notices.push({ kind, text: createMessage(code), steps: [], ...HOUSE });
  if (ship.mastBroken) addNotice("broken-mast", "mast-gone");
  if (
    getRemainingHitPoints(ship) <= getSinkingThresholds(ship).sinking &&
    !hasProcess(ship, "sinking")
  )
    addNotice("repairs", "kept-up");
  if (ship.way === "hove-to" && !hasProcess(ship, "storm-check") && hasProcess(ship, "voyage")) {
    notices.push({
      kind: "hove-to",
      text: createMessage("lying-to"),
      steps: [{ action: "get-under-way", inputs: {} }],
      ...HOUSE,
    });
  }
  return notices;
}

export function summarizeBhakashalShip(context: BhakashalView): BookSummary {
  const { ship } = context;
  const [mph, toPort, status, base] = [
    getCurrentMph(context),
    estimateDaysToPort(ship),
    getStatus(context),
    getVesselType(ship).mph,
  ];
  const [stores, milesPerDay] = [getBhakashalProvisions(context, toPort), (mph * DAY) / HOUR];
  return {
    ...summarizeRoute(ship, toPort),
    milesToAHex: HEX_MILES,
    voyage: summarizeVoyage(ship),
    stranger: summarizeStranger(ship),
    stores,
    purse: ship.purse?.coppers,
    notices: ship.sunk ? [] : [...getShortageNotices(ship, stores, toPort), ...getNotices(context)],
    status,
    hull: { value: getRemainingHitPoints(ship), max: ship.hull.max },
    hullMarks: Object.entries(getSinkingThresholds(ship)).map(([label, value]) => ({
      label,
      value,
    })),
    burning: hasProcess(ship, "fire"),
    leaking: false,
    awash: ship.sunk,
    speedFactor:
      countHandsAboard(context) === 0 ? 0 : ship.mastBroken ? Math.ceil(base / 2) / base : 1,
    speed: { text: createMessage("mph", { mph }), milesPerDay, reasons: getSpeedReasons(context) },
    stations: getProvisioningStations(context),
    engines: summarizeEngines(context),
    battery: [...getMagazineStats(context), ...getWeaponSpeeds(ship)],
    fitting: { hull: ship.hull.max },
  };
}
