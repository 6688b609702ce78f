/** Ship creation and catalog stats. */
import { mergeInputs } from "../../engine/inputs.ts";
import { createStat, type Stat } from "../../engine/summary.ts";
import { countFit, type Crew, ROLES, createCrew } from "../../engine/crew.ts";
import { createShipFields } from "../../engine/ship.ts";
import { createGunneryFields } from "../../rules/gunnery/deck-positions.ts";
import { createPortFields } from "../../rules/accounts/state.ts";
import { createNavalCombatFields } from "../../rules/naval-combat/state.ts";
import { createRouteFields } from "../../rules/voyage/state.ts";
import { BOOK, CUBIC_FOOT, type BhakashalContext, type Ship, getVesselType } from "./state.ts";
import { getBarrelledStores } from "./stores.ts";
import { getCargoUnitCapacity, type VesselId, VESSELS, type VesselType } from "./vessels.ts";
import { getDefaultMounts } from "./weapons.ts";

/** House. */
const [SHIP_DAYS, BOAT_DAYS, BASE_LOYALTY] = [30, 7, 50];

export function getDefaultStoreDays(type: VesselType): number {
  return type.ship ? SHIP_DAYS : BOAT_DAYS;
}

/** The three mates are the pilot, the navigator and the boatswain. */
export function createBhakashalCrew(
  model: Pick<Ship, "vessel" | "design">,
  sailors: number = getVesselType(model).hands,
): Crew {
  const { captain, ship } = getVesselType(model);
  const crew = createCrew({ sailors, captain: captain ? 1 : 0, mates: ship ? 3 : 0 });
  if (model.vessel === "chimera-of-gorme") crew.names.captain = "Norgak Gemil";
  return crew;
}

export function createEmptyTrades(): Ship["trades"] {
  return {
    handlers: 0,
    chefs: 0,
    fishermen: 0,
    gamblers: 0,
    hunters: 0,
    jugglers: 0,
    musicians: 0,
    traders: 0,
  };
}

/** Applies the last stat block of the author's own ship. */
function applyChimeraStats(ship: Ship): Ship {
  return {
    ...ship,
    cargo: { light: 4, medium: 0, heavy: 2, supplies: 1 },
    stores: { food: 40 * CUBIC_FOOT, water: 60 * CUBIC_FOOT, wood: 0 },
    command: mergeInputs(ship.command, {
      captainLevel: 6,
      pilotSkill: 1,
      crewPeople: "Malu",
      captainPeople: "Saan",
      officersPeople: "Saan",
      casterPeople: "Rakasta",
      casterClass: "Phantasmist",
    }),
    loyalty: { ...ship.loyalty, captainLoyalty: 10, casterLoyalty: 4 },
    trades: { ...ship.trades, hunters: 2 },
  };
}

export function createBhakashalShip(vessel: VesselId, hull: number | undefined): Ship {
  const [type, crew] = [VESSELS[vessel], createBhakashalCrew({ vessel, design: null })];
  const goesToSea = type.ship ?? false;
  const mouths = countFit(crew, ROLES) + Number(goesToSea);
  const ship: Ship = {
    book: BOOK,
    vessel,
    ...createShipFields(crew),
    ...createRouteFields(),
    ...createNavalCombatFields(),
    ...createPortFields(),
    ...createGunneryFields(type.outline, getDefaultMounts(type)),
    hull: { max: hull ?? type.outline.lengthFeet, lost: 0 },
    mastBroken: false,
    sky: null,
    pilotedOn: 0,
    orders: {
      oars: type.outline.masts === 0 ? "steady-oars" : "oars-in",
      poles: false,
      eels: 0,
      beastMph: 0,
      inland: type.kind === "barge",
      toPort: true,
      pilotDaily: false,
    },
    cargo: { light: 0, medium: 0, heavy: 0, supplies: Number(goesToSea) },
    stores: { ...getBarrelledStores(mouths, getDefaultStoreDays(type)), wood: 0 },
    fare: {
      passengers: 0,
      waterLevels: 0,
      foodLevels: 0,
      foodAsWater: false,
      fishHours: 0,
      runGoralupe: true,
    },
    goralupe: null,
    command: {
      captainClass: "mercenary",
      captainLevel: null,
      pilotSkill: 0,
      pilotWits: 1,
      shipwright: 0,
      crewPeople: "",
      captainPeople: "",
      officersPeople: "",
      casterPeople: "",
      casterClass: "",
      casterLevel: goesToSea ? 3 : 0,
    },
    minority: null,
    loyalty: { baseLoyalty: BASE_LOYALTY, captainLoyalty: 0, casterLoyalty: 0 },
    trades: createEmptyTrades(),
    processes: [],
  };
  return vessel === "chimera-of-gorme" ? applyChimeraStats(ship) : ship;
}

/** A ship has one hit point per foot, so an undamaged default hull follows a changed length. */
export function handleRedesign({ ship }: BhakashalContext, previousDesign: Ship["design"]): void {
  const getDefaultHull = (design: Ship["design"]): number =>
    Math.round(getVesselType({ ...ship, design }).outline.lengthFeet);
  if (ship.hull.lost === 0 && ship.hull.max === getDefaultHull(previousDesign)) {
    ship.hull.max = getDefaultHull(ship.design);
  }
}

export function getVesselStats(type: VesselType): Stat[] {
  const { outline, mph, armourClass, hands, ballistae, catapults } = type;
  const source = type.printed ? "printed" : "house";
  return [
    createStat("length", { feet: outline.lengthFeet }, source),
    createStat("beam", { feet: outline.beamFeet }, source),
    createStat("base-speed", { mph }, source),
    createStat("armour-class", { armourClass }, source),
    createStat("complement", { count: hands }, source),
    createStat("cargo-units", { count: getCargoUnitCapacity(type) }, source),
    createStat("armament", { ballistae, catapults }, source),
  ];
}
