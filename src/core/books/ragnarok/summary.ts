import { createMessage, createTermValue, type Values } from "../../engine/message.ts";
import type { BookSummary, Notice, Status } from "../../engine/summary.ts";
import {
  countLongshipHands,
  hasSkipper,
  isRudderless,
  countOarsmen,
  countSteersmen,
} from "./crew.ts";
import { isBroken, isKeptAfloat } from "./hull.ts";
import { isSinking, getVesselType, type RagnarokView } from "./state.ts";
import {
  getSnappedHeading,
  getSpeedPenalties,
  getSpeedInches,
  getSpeedsOnHeading,
  getSailingZone,
} from "./wind.ts";

function getStatus(context: RagnarokView): Status {
  if (context.ship.sunk) return "sunk";
  if (isSinking(context.ship)) return "sinking";
  return isBroken(context.ship) || countLongshipHands(context) === 0 ? "disabled" : "afloat";
}

export function getProfileSpeeds(context: RagnarokView): {
  speed: number;
  reaching: number;
  running: number;
} {
  return {
    speed: getSpeedInches(context, "oars", undefined),
    reaching: getSpeedInches(context, "sail", "beam-reach"),
    running: getSpeedInches(context, "sail", "running"),
  };
}

function getNotices(context: RagnarokView): Notice[] {
  const { ship } = context;
  const { held, readied } = ship.turn;
  const count = held.count + Number(held.steersman) + Number(held.skipper);
  const notices: Notice[] = [];
  const addNotice = (kind: string, code: string, values?: Values, action?: string): number =>
    notices.push({
      kind,
      text: createMessage(code, values),
      provenance: "printed",
      steps: action ? [{ action, inputs: {} }] : [],
    });
  if (isSinking(ship) && isKeptAfloat(context))
    addNotice("sinking", "kept-afloat", { at: 2 * ship.hull.max, lost: ship.hull.lost });
  else if (isSinking(ship))
    addNotice("sinking", "filling", { at: 2 * ship.hull.max, lost: ship.hull.lost });
  else if (isBroken(ship)) addNotice("broken", "wallows");
  for (const id of ship.locked) addNotice("roped-together", "locked-to", { other: { ship: id } });
  if (ship.prize)
    addNotice("taken", "prize-of", { other: { ship: ship.prize.of }, count: ship.prize.hands });
  else if (!hasSkipper(context)) addNotice("skipper", "no-skipper", {}, "new-skipper");
  if (ship.surrendered) addNotice("surrendered", "awaits-her-captor");
  if (isRudderless(context)) addNotice("rudderless", "slides-double");
  if (ship.sailLost) addNotice("sail-blown-out", "oars-only");
  if (count > 0) addNotice("missiles", "held-casualties", { count });
  if (readied > 0) addNotice("bonus-dice", "dice-readied", { count: readied });
  return notices;
}

export function summarizeRagnarokShip(context: RagnarokView): BookSummary {
  const { ship } = context;
  const [speeds, zone, status] = [
    getProfileSpeeds(context),
    getSailingZone(context),
    getStatus(context),
  ];
  const sumInches = (inches: readonly number[]): number => inches.reduce((a, b) => a + b);
  const reasons = getSpeedPenalties(context, "oars", zone).map(([label, inches, provenance]) => ({
    label,
    share: 1,
    cap: false,
    text: createMessage("inches-off", { why: createTermValue(label), inches }),
    provenance,
  }));
  return {
    status,
    notices: ship.sunk ? [] : getNotices(context),
    hull: {
      value: ship.sunk ? 0 : Math.max(0, ship.hull.max - ship.hull.lost),
      max: ship.hull.max,
    },
    hullMarks: [],
    burning: false,
    leaking: false,
    awash: ship.sunk || isSinking(ship),
    speedFactor: sumInches(Object.values(speeds)) / sumInches(getVesselType(ship).speeds),
    speed: {
      text: zone
        ? createMessage("sail-or-oars", getSpeedsOnHeading(context, getSnappedHeading(context)))
        : createMessage("three-speeds", speeds),
      reasons,
    },
    stations: {
      "at-the-steering-oar": countSteersmen(context),
      "working-oars": countOarsmen(context),
    },
    engines: [],
    battery: [],
    fitting: { hull: ship.hull.max, oars: ship.oars, shipDice: ship.shipDice },
  };
}
