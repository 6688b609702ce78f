/** Ship creation, and the GM actions that change a ship's stats. */
import type { Action } from "../../engine/action.ts";
import { formatDiceFormula } from "../../engine/dice.ts";
import { defineDecimalInput, defineIntegerInput } from "../../engine/inputs.ts";
import { createRefusal } from "../../engine/message.ts";
import { createStat, type Stat } from "../../engine/summary.ts";
import { createNavalCombatFields } from "../../rules/naval-combat/state.ts";
import { countFit, type Crew, ROLES, createCrew } from "../../engine/crew.ts";
import { createShipFields } from "../../engine/ship.ts";
import {
  createMountPair,
  type Mount,
  createGunneryFields,
} from "../../rules/gunnery/deck-positions.ts";
import { createHandiness } from "../../rules/hardpoints/state.ts";
import { refitAction, createRestoreHullAction } from "../../rules/hull-damage/refit.ts";
import { createPerilFields } from "../../rules/hull-damage/state.ts";
import { HULL_LIMITS, MAX_HULL_POINTS } from "../../rules/hull-damage/book-hooks.ts";
import { createBuyEngineAction } from "../../rules/trade/buy-engine.ts";
import type { ShipRegister } from "../../rules/voyage/book-hooks.ts";
import { getOfficersForHands } from "../../rules/voyage/officers.ts";
import { createVoyageShipFields } from "../../rules/voyage/state.ts";
import { scaleStoresToDesign } from "../../rules/voyage/stores-capacity.ts";
import { WEAPONS } from "./engines.ts";
import { restorePoints } from "./repair.ts";
import { action, BOOK, type SecondEditionContext, type Ship } from "./state.ts";
import {
  countLengthSteps,
  getPassengerCapacity,
  type ShipModel,
  getVesselType,
  type VesselId,
} from "./vessels.ts";
import type { VesselType } from "./vessel-type.ts";

/** The text gives no stores, engines or muster. All values here are house, except the average crew. */
const DAYS_OF_STORES = { raft: 3, boat: 3, galley: 7, longship: 14, roundship: 60 } as const;
const MAX_MARINES = 20;

function getMounts(ship: ShipModel): Mount[] {
  const { outline, size } = getVesselType(ship);
  if (outline.form !== "galley" && outline.form !== "roundship") return [];
  if (size < 3 && ship.vessel !== "caravel") return [[WEAPONS.ballista, 0.7, 0]];
  return [[WEAPONS.catapult, 0.7, 0], ...createMountPair(WEAPONS.ballista, 0)];
}

/**
 * The average crew plus 10%, up to the maximum crew, so that one casualty does not leave a skeleton
 * crew. Officers are additional, and so are marines if the ship has engines.
 */
export function createStandardCrew(ship: ShipModel): Crew {
  const { crew, outline, marines: room } = getVesselType(ship);
  const marines = getMounts(ship).length > 0 ? Math.min(room, MAX_MARINES) : 0;
  const seamen = Math.min(crew.max, crew.average + Math.ceil(crew.average / 10));
  const rowers = outline.form === "galley" ? Math.min(seamen, 2 * outline.oarsASide) : 0;
  return createCrew({
    rowers,
    sailors: seamen - rowers,
    marines,
    ...getOfficersForHands(seamen + marines),
  });
}

export function getStowage(ship: ShipModel): number {
  return (
    DAYS_OF_STORES[getVesselType(ship).outline.form] * countFit(createStandardCrew(ship), ROLES)
  );
}

/** One ton is one load. The maximum crew, its officers and the passengers use no cargo capacity. */
export function getRegister(ship: Ship): ShipRegister {
  const { tons, gold, crew, marines } = getVesselType(ship);
  const hands = crew.max + Math.max(getPassengerCapacity(ship), marines);
  const { captain, lieutenants, mates } = getOfficersForHands(hands);
  const berths = hands + captain + lieutenants + mates;
  const [coins, mounts] = [Math.round(20_000 * tons), getMounts(ship)];
  return { hull: ship.hull.max, coins, berths, mounts, gold, askingGold: gold };
}

export function createSecondEditionShip(vessel: VesselId, hull: number | undefined): Ship {
  const model = { vessel, design: null };
  const type = getVesselType(model);
  const max = hull ?? type.hull;
  return {
    book: BOOK,
    vessel,
    ...createShipFields(createStandardCrew(model)),
    ...createVoyageShipFields(getStowage(model), "sea-rations"),
    ...createNavalCombatFields(),
    ...createGunneryFields(type.outline, getMounts(model)),
    ...createHandiness(),
    ...createPerilFields(),
    lengthFeet: type.outline.lengthFeet,
    hull: { max, lostTenths: 0, burnedTenths: 0 },
    crippling: { max: type.hasCrippling ? max : 0, lostTenths: 0 },
    ledger: [],
    processes: [],
  };
}

/** Keeps the stored length, which sets a barge's, raft's or canoe's size, equal to a changed design length. */
export function handleRedesign(
  context: SecondEditionContext,
  previousDesign: Ship["design"],
): void {
  const { ship } = context;
  const { lengthFeet } = getVesselType(ship).outline;
  if (lengthFeet !== getVesselType({ ...ship, design: previousDesign }).outline.lengthFeet) {
    ship.lengthFeet = Math.round(lengthFeet);
  }
  scaleStoresToDesign(context, previousDesign);
}

/** Returns the stats of the vessel's catalog entry. */
export function getVesselStats(vesselType: VesselType): Stat[] {
  const { outline, move, manoeuvre, crew, ramFactor, ...type } = vesselType;
  const createEntryStat = (label: string, values: Parameters<typeof createStat>[1]): Stat =>
    createStat(label, values, "reconstructed");
  const drives = move.sail === 0 ? "move-rowed" : move.oars === 0 ? "move-sailed" : "move-both";
  return [
    createEntryStat("hull-points", {
      hull: type.hull,
      crippling: type.hasCrippling ? type.hull : 0,
    }),
    createEntryStat(type.standardFeet ? "usual-length" : "length", { feet: outline.lengthFeet }),
    createEntryStat("beam", { feet: outline.beamFeet }),
    createEntryStat("draft", { feet: type.draftFeet }),
    createEntryStat(drives, move),
    createEntryStat("seaworthiness", { value: type.seaworthiness }),
    createEntryStat("manoeuvre", {
      dice: [...new Set(Object.values(manoeuvre).map(formatDiceFormula))].join(" / "),
    }),
    createEntryStat("pursuit", { dice: formatDiceFormula(type.pursuit) }),
    createEntryStat("crew-sizes", { most: crew.max, average: crew.average, least: crew.min }),
    createEntryStat("passengers", { count: type.passengers, marines: type.marines }),
    createEntryStat("burden", { pounds: 2000 * type.tons }),
    ...(ramFactor === null ? [] : [createEntryStat("ram-factor", { value: ramFactor })]),
    createStat("stores", { count: DAYS_OF_STORES[outline.form] }, "house"),
    createEntryStat("cost", { gold: type.gold }),
    createEntryStat("building", { count: type.daysToBuild }),
  ];
}

const fitOutAction = action({
  id: "fit-out",
  gmOnly: true,
  inputs: {
    hull: HULL_LIMITS,
    cripplingMax: defineIntegerInput(0, MAX_HULL_POINTS, null),
    lengthFeet: defineIntegerInput(5, 200, null),
  },
  resolve({ ship }, inputs) {
    const lengthFeet = inputs.lengthFeet ?? ship.lengthFeet;
    if (lengthFeet !== ship.lengthFeet && !getVesselType(ship).standardFeet)
      return createRefusal("one-length");
    const gained = countLengthSteps({ ...ship, lengthFeet }) - countLengthSteps(ship);
    const hull = inputs.hull ?? Math.max(1, ship.hull.max + gained);
    // Maximum crippling points track maximum hull points while the two are equal.
    const crippling =
      inputs.cripplingMax ?? (ship.crippling.max === ship.hull.max ? hull : ship.crippling.max);
    const { lostTenths } = ship.hull;
    if (hull !== ship.hull.max && lostTenths >= 10 * ship.hull.max)
      return createRefusal("already-wrecked");
    if (hull !== ship.hull.max && 10 * hull <= lostTenths)
      return createRefusal("hull-below-damage", { points: lostTenths / 10 });
    if (10 * crippling < ship.crippling.lostTenths) {
      return createRefusal("crippling-below-damage", { points: ship.crippling.lostTenths / 10 });
    }
    [ship.lengthFeet, ship.hull.max, ship.crippling.max] = [lengthFeet, hull, crippling];
    return undefined;
  },
});

const restoreCripplingAction = action({
  id: "restore-crippling",
  group: "gm",
  gmOnly: true,
  inlineInput: "crippling",
  inputs: { crippling: defineDecimalInput(0, MAX_HULL_POINTS, 1) },
  isVisible: ({ ship }) => ship.crippling.max > 0,
  checkPreconditions: ({ ship }) =>
    ship.crippling.lostTenths === 0 ? createRefusal("nothing-to-mend") : undefined,
  resolve(context, { crippling }) {
    const restored = Math.min(context.ship.crippling.lostTenths, Math.round(10 * crippling));
    context.emitEvent("crippling-restored", { points: restored / 10 });
    restorePoints(context, "crippling", restored);
  },
});

export const FITTING_ACTIONS: readonly Action<Ship>[] = [
  fitOutAction,
  createRestoreHullAction((context: SecondEditionContext, restored) =>
    restorePoints(context, "hull", restored),
  ),
  restoreCripplingAction,
  refitAction,
  createBuyEngineAction({
    "light-ballista": [400, "reconstructed"],
    "medium-ballista": [600, "reconstructed"],
    "heavy-ballista": [800, "reconstructed"],
    "light-catapult": [500, "reconstructed"],
    "medium-catapult": [700, "reconstructed"],
    "heavy-catapult": [1000, "reconstructed"],
    trebuchet: [1500, "reconstructed"],
  }),
];
