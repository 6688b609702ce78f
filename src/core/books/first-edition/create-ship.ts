/** Ship creation, and the GM's actions that edit a ship's quality and hull. */
import type { Action } from "../../engine/action.ts";
import { getMaxRoll } from "../../engine/dice.ts";
import { defineChoiceInput } from "../../engine/inputs.ts";
import { createRefusal } from "../../engine/message.ts";
import { countFit, type Crew, ROLES, createCrew } from "../../engine/crew.ts";
import { createShipFields } from "../../engine/ship.ts";
import { createGunneryFields } from "../../rules/gunnery/deck-positions.ts";
import { createHandiness } from "../../rules/hardpoints/state.ts";
import { refitAction } from "../../rules/hull-damage/refit.ts";
import { createPerilFields } from "../../rules/hull-damage/state.ts";
import { HULL_LIMITS } from "../../rules/hull-damage/book-hooks.ts";
import { createBuyEngineAction } from "../../rules/trade/buy-engine.ts";
import { getOfficersForHands } from "../../rules/voyage/officers.ts";
import { createVoyageShipFields, type SeaFields } from "../../rules/voyage/state.ts";
import { getVesselClass } from "./crew-suitability.ts";
import { createFightFields } from "./combat-state.ts";
import { setHullLoss } from "./hull.ts";
import { QUALITIES } from "./quality.ts";
import { action, BOOK, type Ship, getVesselType } from "./state.ts";
import { createUpkeepState } from "./upkeep.ts";
import { type VesselId, VESSELS } from "./vessels.ts";

type ShipModel = Pick<Ship, "vessel" | "design">;

/** Officers are in addition to the listed crew. */
export function createStandardCrew(ship: ShipModel): Crew {
  const { crew } = getVesselType(ship);
  const { lieutenants, mates } = getOfficersForHands(
    (crew.rowers ?? 0) + (crew.sailors ?? 0) + (crew.marines ?? 0),
  );
  return {
    ...createCrew({ ...crew, lieutenants, mates }),
    training: { vesselClass: getVesselClass(getVesselType(ship)), waters: "any-waters" },
  };
}

export function getBerthCount(ship: ShipModel): number {
  return Math.max(
    getVesselType(ship).smallCraftSeats ?? 0,
    countFit(createStandardCrew(ship), ROLES),
  );
}

/** The number of rations that the ship stores without using its hold. */
export function getRationCapacity(ship: ShipModel): number {
  return getVesselType(ship).daysOfStores * getBerthCount(ship);
}

/** The initial voyage, combat and upkeep fields: full stores and no overdue maintenance. */
export function createSeaFields(
  vessel: VesselId,
): SeaFields & ReturnType<typeof createFightFields> & Pick<Ship, "mastUnstepped" | "upkeep"> {
  const food = vessel === "lifeboat" ? "iron-rations" : "sea-rations";
  return {
    ...createVoyageShipFields(getRationCapacity({ vessel, design: null }), food),
    ...createFightFields(),
    mastUnstepped: false,
    upkeep: createUpkeepState(),
  };
}

export function createArmamentFields(
  vessel: VesselId,
): Pick<Ship, "engines" | "magazine" | "handiness"> {
  const { outline, engines, yare } = VESSELS[vessel];
  return { ...createGunneryFields(outline, engines), ...createHandiness(yare) };
}

export function createShip(vessel: VesselId, hull: number | undefined): Ship {
  const type = VESSELS[vessel];
  return {
    book: BOOK,
    vessel,
    ...createShipFields(createStandardCrew({ vessel, design: null })),
    ...createSeaFields(vessel),
    quality: "average",
    hull: { max: hull ?? getMaxRoll(type.hull), lostTenths: 0, burnedTenths: 0, hacked: 0 },
    ...createPerilFields(),
    ...createArmamentFields(vessel),
    processes: [],
  };
}

const fitOutAction = action({
  id: "fit-out",
  gmOnly: true,
  inputs: { quality: defineChoiceInput(QUALITIES, null), hull: HULL_LIMITS },
  resolve(context, { quality, hull }) {
    const { ship } = context;
    if (hull !== null && hull !== ship.hull.max) {
      const { lostTenths } = ship.hull;
      if (10 * hull <= lostTenths)
        return createRefusal("hull-below-damage", { points: lostTenths / 10 });
      setHullLoss(context, lostTenths, hull);
    }
    if (quality !== null && quality !== ship.quality) {
      ship.quality = quality;
      ship.upkeep.qualityLost = 0;
    }
    return undefined;
  },
});

export const FITTING_ACTIONS: readonly Action<Ship>[] = [
  fitOutAction,
  refitAction,
  createBuyEngineAction({
    ballista: [75, "printed"],
    "light-catapult": [150, "printed"],
    "heavy-catapult": [300, "house"],
  }),
];
