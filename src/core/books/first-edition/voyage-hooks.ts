/** The first-edition implementation of `VoyageHooks`. */
import { createForceableRefusal, createRefusal, createTermValue } from "../../engine/message.ts";
import { applyGroundingDamage, groundShip } from "../../rules/hull-damage/collision.ts";
import { sinkHull } from "../../rules/hull-damage/sinking.ts";
import { addHole } from "../../rules/hull-damage/holes.ts";
import type { VoyageHooks } from "../../rules/voyage/book-hooks.ts";
import {
  chooseEncounterVessel,
  type EncounterVessels,
} from "../../rules/voyage/encounter-types.ts";
import { getSpeedReasons } from "../../rules/voyage/speed-factors.ts";
import { checkCrewSuitability, hasUnsuitedCrew } from "./crew-suitability.ts";
import { getBerthCount, getRationCapacity } from "./create-ship.ts";
import { damageHull } from "./hull.ts";
import { QUALITY_RULES } from "./quality.ts";
import { findActiveWork } from "./active-work.ts";
import {
  countWorkingHands,
  isCrippled,
  getPace,
  getTopSpeedInches,
  getUsualMilesPerDay,
} from "./speed.ts";
import { BOOK, type Ship, getVesselType } from "./state.ts";
import { scheduleStormChecks, applyDailyStormDamage } from "./storms.ts";
import { advanceUpkeepDay } from "./upkeep.ts";
import type { VesselId } from "./vessels.ts";

/** House. Three of each vessel have berths for the `maxCount` beside it. */
const ENCOUNTER_VESSELS: EncounterVessels<VesselId> = {
  merchant: [
    [60, "large-sailing-ship"],
    [Infinity, "troop-transport"],
  ],
  buccaneer: [
    [100, "warship"],
    [Infinity, "troop-transport"],
  ],
  pirate: [
    [100, "warship"],
    [Infinity, "troop-transport"],
  ],
  tribesmen: [
    [220, "longship"],
    [Infinity, "large-galley"],
  ],
};

export const voyageHooks: VoyageHooks<Ship> = {
  getMilesPerDay: (context) => getPace(context).milesPerDay,
  getUsualMilesPerDay,
  getMaxSpeedInches: getTopSpeedInches,
  getAccelerationRounds: (ship) => getVesselType(ship).roundsToGatherWay,
  getRationCapacity,
  getRegister(ship) {
    const { capacityCoins: coins, engines: mounts, costGold: gold } = getVesselType(ship);
    const { price } = QUALITY_RULES[ship.quality];
    const askingGold = price && Math.round(price * gold);
    return { hull: ship.hull.max, coins, berths: getBerthCount(ship), mounts, gold, askingGold };
  },
  setWorn(ship, worn) {
    if (worn || ship.quality === "unseaworthy") ship.quality = worn ? "unseaworthy" : "average";
    ship.upkeep.qualityLost = 0;
  },
  sailsByNight: (ship) => getVesselType(ship).sailsByNight ?? false,
  isUnseaworthy: ({ quality }) => quality === "unseaworthy",
  isCrippled: (context) => isCrippled(context.ship, countWorkingHands(context)),
  hasUnsuitedCrew,
  checkCanSail(context) {
    const { condition, shares } = getPace(context);
    const reason = findActiveWork(context.ship)
      ? "work-in-hand"
      : condition === 0 && getSpeedReasons(shares).find(({ share }) => share === 0)?.label;
    return reason
      ? createForceableRefusal("cannot-move", { why: createTermValue(reason) })
      : checkCrewSuitability(context);
  },
  checkSailingOrders(ship, { by, night }) {
    const { oars, sailsByNight } = getVesselType(ship);
    if (by === "oars" && oars.normal === 0) return createRefusal("has-no-oars");
    return night && !sailsByNight ? createRefusal("beaches-at-night") : undefined;
  },
  checkCanAnchor: ({ handiness }) =>
    handiness.winchLost ? createRefusal("winch-lost") : undefined,
  findVesselId(encounterKind, count) {
    const vessel = chooseEncounterVessel(ENCOUNTER_VESSELS, encounterKind, count);
    return vessel && `${BOOK}/${vessel}`;
  },
  onWindChanged: scheduleStormChecks,
  onWindEnded: applyDailyStormDamage,
  onDayPassed: advanceUpkeepDay,
  strikeHazard: applyGroundingDamage,
  damageHull,
  breachHull: (context) => addHole(context, "shot", 0),
  groundOnSand: (context) => groundShip(context, "sand"),
  breakUp: (context) => sinkHull(context, "sinks"),
};
