/** The second-edition implementation of the shared rules' hooks. */
import { createForceableRefusal, createRefusal, createTermValue } from "../../engine/message.ts";
import { hasAnyProcess, hasProcess } from "../../engine/process.ts";
import { creditRuleSource } from "../../rules/common/rule-source.ts";
import { applyGroundingDamage, groundShip } from "../../rules/hull-damage/collision.ts";
import { addHole } from "../../rules/hull-damage/holes.ts";
import type { HullDamageHooks } from "../../rules/hull-damage/book-hooks.ts";
import type { VoyageHooks } from "../../rules/voyage/book-hooks.ts";
import {
  chooseEncounterVessel,
  type EncounterVessels,
} from "../../rules/voyage/encounter-types.ts";
import { isBelowMinimum } from "./crew.ts";
import { damageHull } from "./damage.ts";
import { getRegister, getStowage } from "./create-ship.ts";
import { sinkShip } from "./foundering.ts";
import { getPace, getStoppageReason } from "./movement.ts";
import { BOOK, type Ship } from "./state.ts";
import { applyStormDay } from "./storms.ts";
import { WIND } from "./tables.ts";
import { getShipSize, getVesselType, type VesselId } from "./vessels.ts";

/** House. Three of each vessel have berths for the `maxCount` beside it. */
const VESSELS_MET: EncounterVessels<VesselId> = {
  merchant: [
    [120, "cargo-ship"],
    [180, "caravel"],
    [Infinity, "dromond"],
  ],
  buccaneer: [
    [180, "caravel"],
    [Infinity, "great-galley"],
  ],
  pirate: [
    [90, "sohar"],
    [180, "caravel"],
    [Infinity, "great-galley"],
  ],
  tribesmen: [[Infinity, "longship"]],
};

export const voyageHooks: VoyageHooks<Ship> = {
  getMilesPerDay: (context) => getPace(context).milesPerDay,
  getUsualMilesPerDay: (context, { by }) => getPace(context, by, true).milesPerDay,
  getMaxSpeedInches: (context) => getPace(context, "best").move,
  // House: one round per size category.
  getAccelerationRounds: (ship) => 1 + getShipSize(ship),
  getRegister,
  getRationCapacity: getStowage,
  sailsByNight: () => false,
  isUnseaworthy: (ship) => hasProcess(ship, "foundering"),
  isCrippled: isBelowMinimum,
  checkCanSail(context) {
    const why = hasAnyProcess(context.ship, "yard-repair", "construction")
      ? "work-in-hand"
      : (getStoppageReason(context) ?? (isBelowMinimum(context) && "below-minimum"));
    return why ? createForceableRefusal("cannot-move", { why: createTermValue(why) }) : undefined;
  },
  checkSailingOrders: (ship, { by }) =>
    by !== "best" && getVesselType(ship).move[by] === 0
      ? createRefusal(by === "oars" ? "has-no-oars" : "has-no-sails")
      : undefined,
  checkCanAnchor: ({ handiness }) =>
    handiness.winchLost ? createRefusal("winch-lost") : undefined,
  findVesselId(what, count) {
    const vessel = chooseEncounterVessel(VESSELS_MET, what, count);
    return vessel && `${BOOK}/${vessel}`;
  },
  getWindTable: () => WIND,
  onWindChanged() {},
  onWindEnded: creditRuleSource(BOOK, applyStormDay),
  onDayPassed() {},
  strikeHazard: applyGroundingDamage,
  damageHull,
  breachHull: (context) => addHole(context, "shot", 0),
  groundOnSand: (context) => groundShip(context, "sand"),
  breakUp: sinkShip,
};

export const hullDamageHooks: HullDamageHooks<Ship> = {
  getRowerRequirement(ship) {
    const { form, oarsASide } = getVesselType(ship).outline;
    if (form !== "galley" && form !== "longship") return undefined;
    return { role: form === "galley" ? "rowers" : "sailors", needed: 2 * oarsASide };
  },
};
