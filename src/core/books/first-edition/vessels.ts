import type { Outline } from "../../engine/book.ts";
import { createFormula, type Formula } from "../../engine/dice.ts";
import type { Provenance } from "../../engine/events.ts";
import { BALLISTA, LIGHT_CATAPULT } from "../../rules/gunnery/artillery.ts";
import { createMountPair, type Mount } from "../../rules/gunnery/deck-positions.ts";
import { HARDPOINT_ENGINES } from "../../rules/hardpoints/engines.ts";
import type { Yare } from "../../rules/hardpoints/state.ts";

/** Speeds in game inches (10 yards a round), and the miles of a day's travel. */
export interface Speeds {
  readonly normal: number;
  readonly maximum: number;
  readonly milesPerDay: number;
}

interface VesselOutline extends Outline {
  readonly length: FeetRange;
  readonly beam: FeetRange;
}

/** `entry` covers the speeds, capacity, seaworthiness and cost. */
export type Figure =
  | "hull"
  | "length"
  | "beam"
  | "draft"
  | "masts"
  | "crew"
  | "seats"
  | "stores"
  | "entry";

export interface VesselType {
  readonly hull: Formula;
  readonly outline: VesselOutline;
  readonly draftFeet?: string;
  readonly crew: { rowers?: number; sailors?: number; marines?: number; captain?: number };
  /** The hands needed to work the ship, excluding marines. */
  readonly complement: number;
  /** The role that rows and the count needed for full speed. Absent unless built to be rowed. */
  readonly oarsmen?: { readonly role: "rowers" | "sailors"; readonly needed: number };
  readonly sail: Speeds;
  readonly oars: Speeds;
  readonly sailsByNight?: boolean;
  /** The mount positions are house. */
  readonly engines: readonly Mount[];
  readonly yare?: Yare;
  /** The seat count of a raft or a boat. Such vessels float when capsized. */
  readonly smallCraftSeats?: number;
  /** Whether the vessel sinks at zero hull without lying awash. */
  readonly sinksInRounds?: boolean;
  /** A deck covers the rowers. */
  readonly coveredOars?: boolean;
  /** The rounds to accelerate from rest to normal speed. */
  readonly roundsToGatherWay: number;
  /** Days of rations for the standard crew or, in a raft or a boat, for every seat. */
  readonly daysOfStores: number;
  readonly capacityCoins: number;
  readonly seaworthy: string;
  readonly costGold: number;
  /** The figures that are not printed in the text. */
  readonly unprinted: Readonly<Partial<Record<Figure, Provenance>>>;
}

function createSpeeds(normal: number, maximum: number, milesPerDay: number): Speeds {
  return { normal, maximum, milesPerDay };
}

type FeetRange = readonly [min: number, max: number];

/** The drawn size is the midpoint of the `length` and `beam` ranges. */
function createOutline(
  form: Outline["form"],
  length: FeetRange,
  beam: FeetRange,
  masts: number,
  oarsASide: number = 0,
): VesselOutline {
  const getMidpoint = ([min, max]: FeetRange): number => (min + max) / 2;
  return {
    form,
    length,
    beam,
    lengthFeet: getMidpoint(length),
    beamFeet: getMidpoint(beam),
    masts,
    oarsASide,
  };
}

const R: Provenance = "reconstructed";

const FORE_AND_AFT: readonly Mount[] = [
  [LIGHT_CATAPULT, 0.7, 0],
  [LIGHT_CATAPULT, -0.7, 180],
];

const ROWBOAT: VesselType = {
  hull: createFormula(1, 4),
  outline: createOutline("boat", [8, 20], [2, 4], 1, 2),
  crew: { rowers: 4 },
  complement: 2,
  oarsmen: { role: "rowers", needed: 2 },
  sail: createSpeeds(6, 9, 18),
  oars: createSpeeds(3, 6, 9),
  engines: [],
  smallCraftSeats: 4,
  sinksInRounds: true,
  roundsToGatherWay: 1,
  daysOfStores: 1,
  capacityCoins: 4000,
  seaworthy: "35",
  costGold: 75,
  unprinted: { stores: "house", crew: "house", masts: "house" },
};

const COG: VesselType = {
  hull: createFormula(12, 4),
  outline: createOutline("roundship", [100, 150], [25, 30], 3),
  draftFeet: "10–12",
  crew: { sailors: 20, captain: 1 },
  complement: 20,
  sail: createSpeeds(9, 15, 35),
  oars: createSpeeds(1, 2, 15),
  sailsByNight: true,
  engines: createMountPair(BALLISTA, 0),
  roundsToGatherWay: 10,
  daysOfStores: 90,
  capacityCoins: 300_000,
  seaworthy: "65–70",
  costGold: 15_000,
  unprinted: { stores: R, hull: R, length: R, draft: R },
};

const { lightBallista, heavyBallista, lightCatapult, heavyCatapult } = HARDPOINT_ENGINES;

/**
 * A vessel of the hardpoint rules, which the book lacks. Length, tons, minimum crew and hardpoints
 * are reconstructed. The marine count is the total crew of `engines`.
 */
function createHardpointVessel(
  [length, beam, masts]: readonly [number, number, number],
  tons: number,
  sailors: number,
  hull: Formula,
  sail: Speeds,
  yare: Yare,
  engines: readonly Mount[],
): VesselType {
  const marines = engines.reduce((sum, [{ crew }]) => sum + crew[0], 0);
  const H = "house";
  return {
    hull,
    outline: createOutline("roundship", [length, length], [beam, beam], masts),
    crew: { sailors: 2 * sailors, marines, captain: 1 },
    complement: sailors,
    sail,
    oars: createSpeeds(0, 0, 0),
    sailsByNight: true,
    engines,
    yare,
    roundsToGatherWay: 10,
    daysOfStores: 60,
    capacityCoins: 1000 * tons,
    seaworthy: "65",
    costGold: 100 * tons,
    unprinted: { hull: H, length: R, beam: H, masts: H, crew: R, stores: H, entry: H },
  };
}

const TYPES = {
  raft: {
    hull: createFormula(0, 0, 5),
    outline: createOutline("raft", [10, 10], [10, 10], 1),
    crew: { rowers: 1 },
    complement: 1,
    oarsmen: { role: "rowers", needed: 1 },
    sail: createSpeeds(3, 3, 12),
    oars: createSpeeds(3, 3, 12),
    engines: [],
    smallCraftSeats: 4,
    sinksInRounds: true,
    roundsToGatherWay: 1,
    daysOfStores: 1,
    capacityCoins: 10_000,
    seaworthy: "30",
    costGold: 50,
    unprinted: { stores: "house", length: R, beam: R, masts: "house", seats: "house" },
  },
  rowboat: ROWBOAT,
  lifeboat: {
    ...ROWBOAT,
    outline: createOutline("boat", [20, 20], [4, 5], 1, 3),
    draftFeet: "1–2",
    smallCraftSeats: 10,
    sinksInRounds: false,
    roundsToGatherWay: 2,
    daysOfStores: 7,
    capacityCoins: 15_000,
    seaworthy: "55",
    costGold: 150,
    unprinted: { crew: "house", seats: R },
  },
  "small-galley": {
    hull: createFormula(2, 6),
    outline: createOutline("galley", [60, 100], [10, 15], 1, 15),
    draftFeet: "2–3",
    crew: { rowers: 60, sailors: 10, marines: 20, captain: 1 },
    complement: 70,
    oarsmen: { role: "rowers", needed: 60 },
    sail: createSpeeds(18, 27, 50),
    oars: createSpeeds(15, 24, 30),
    engines: FORE_AND_AFT,
    roundsToGatherWay: 3,
    daysOfStores: 7,
    capacityCoins: 20_000,
    seaworthy: "40",
    costGold: 10_000,
    unprinted: { stores: "house", length: R, masts: "house" },
  },
  "large-galley": {
    hull: createFormula(4, 4),
    outline: createOutline("galley", [120, 150], [15, 20], 1, 25),
    draftFeet: "3",
    crew: { rowers: 180, sailors: 20, marines: 50, captain: 1 },
    complement: 200,
    oarsmen: { role: "rowers", needed: 180 },
    sail: createSpeeds(12, 21, 50),
    oars: createSpeeds(12, 24, 30),
    sailsByNight: true,
    engines: FORE_AND_AFT,
    roundsToGatherWay: 6,
    daysOfStores: 7,
    capacityCoins: 40_000,
    seaworthy: "45",
    costGold: 25_000,
    unprinted: { stores: "house", length: R },
  },
  "war-galley": {
    hull: createFormula(4, 4, 8),
    outline: createOutline("galley", [120, 150], [20, 30], 2, 30),
    draftFeet: "4–6",
    crew: { rowers: 300, sailors: 30, marines: 75, captain: 1 },
    complement: 330,
    oarsmen: { role: "rowers", needed: 300 },
    sail: createSpeeds(12, 12, 36),
    oars: createSpeeds(6, 6, 12),
    sailsByNight: true,
    engines: [[LIGHT_CATAPULT, 0.7, 0], ...createMountPair(LIGHT_CATAPULT, 0)],
    coveredOars: true,
    roundsToGatherWay: 6,
    daysOfStores: 7,
    capacityCoins: 60_000,
    seaworthy: "45",
    costGold: 50_000,
    unprinted: { stores: "house", length: R },
  },
  longship: {
    hull: createFormula(2, 8),
    outline: createOutline("longship", [60, 80], [10, 15], 1, 16),
    draftFeet: "2–3",
    crew: { sailors: 75, captain: 1 },
    complement: 50,
    oarsmen: { role: "sailors", needed: 50 },
    sail: createSpeeds(15, 15, 45),
    oars: createSpeeds(9, 18, 18),
    sailsByNight: true,
    engines: [],
    roundsToGatherWay: 3,
    daysOfStores: 14,
    capacityCoins: 40_000,
    seaworthy: "60",
    costGold: 15_000,
    unprinted: { stores: "house", hull: R },
  },
  "sailing-boat": {
    hull: createFormula(3, 8),
    outline: createOutline("boat", [15, 45], [5, 15], 1),
    draftFeet: "3–8",
    crew: { sailors: 1 },
    complement: 1,
    sail: createSpeeds(15, 21, 60),
    oars: createSpeeds(2, 3, 10),
    sailsByNight: true,
    engines: [],
    smallCraftSeats: 8,
    roundsToGatherWay: 2,
    daysOfStores: 3,
    capacityCoins: 20_000,
    seaworthy: "70",
    costGold: 2000,
    unprinted: { stores: "house", hull: R, seats: "house" },
  },
  "small-sailing-ship": {
    hull: createFormula(6, 6),
    outline: createOutline("roundship", [60, 80], [20, 30], 1),
    draftFeet: "5–8",
    crew: { sailors: 10, captain: 1 },
    complement: 10,
    sail: createSpeeds(15, 21, 50),
    oars: createSpeeds(2, 3, 20),
    sailsByNight: true,
    engines: [[BALLISTA, -0.7, 180]],
    roundsToGatherWay: 5,
    daysOfStores: 30,
    capacityCoins: 100_000,
    seaworthy: "65",
    costGold: 5000,
    unprinted: { hull: R },
  },
  "large-sailing-ship": COG,
  "troop-transport": {
    ...COG,
    hull: createFormula(4, 10, 12),
    crew: { sailors: 20, marines: 100, captain: 1 },
    sail: createSpeeds(12, 15, 50),
    oars: createSpeeds(0, 0, 0),
    engines: [],
    roundsToGatherWay: 10,
    daysOfStores: 60,
    capacityCoins: 600_000,
    seaworthy: "60",
    costGold: 22_500,
    unprinted: { ...COG.unprinted, stores: "house" },
  },
  warship: {
    hull: createFormula(7, 6),
    outline: createOutline("roundship", [70, 100], [15, 25], 3),
    draftFeet: "12",
    // The text gives only the engines' crews. The sailor count is that of the most similar ship.
    crew: { sailors: 20, marines: 14, captain: 1 },
    complement: 20,
    sail: createSpeeds(12, 18, 50),
    oars: createSpeeds(2, 3, 20),
    sailsByNight: true,
    engines: [[BALLISTA, 0.7, 0], [BALLISTA, -0.7, 180], ...createMountPair(LIGHT_CATAPULT, 0)],
    roundsToGatherWay: 10,
    daysOfStores: 30,
    capacityCoins: 100_000,
    seaworthy: "60",
    costGold: 20_000,
    unprinted: { stores: "house", hull: R, length: R, crew: "house" },
  },
  "hardpoint-caravel": createHardpointVessel(
    [76, 22, 2],
    138,
    5,
    createFormula(5, 6),
    createSpeeds(15, 21, 50),
    "yare-b",
    [
      ...createMountPair(lightBallista, 0.45, 60),
      ...createMountPair(heavyBallista, 0.1),
      ...createMountPair(lightCatapult, -0.35),
    ],
  ),
  "hardpoint-carrack": createHardpointVessel(
    [115, 32, 3],
    234,
    9,
    createFormula(8, 6),
    createSpeeds(12, 18, 45),
    "yare-c",
    [
      ...createMountPair(lightBallista, 0.5, 60),
      ...createMountPair(heavyCatapult, 0.15),
      ...createMountPair(lightCatapult, -0.15),
      ...createMountPair(heavyBallista, -0.5, 120),
    ],
  ),
  "hardpoint-frigate": createHardpointVessel(
    [158, 38, 3],
    443,
    19,
    createFormula(10, 6),
    createSpeeds(12, 18, 50),
    "yare-b",
    [
      ...createMountPair(lightBallista, 0.5, 60),
      ...createMountPair(heavyBallista, 0.25),
      ...createMountPair(heavyCatapult, 0),
      ...createMountPair(heavyCatapult, -0.25),
      ...createMountPair(lightCatapult, -0.5, 120),
    ],
  ),
} satisfies Record<string, VesselType>;

export type VesselId = keyof typeof TYPES;
export const VESSELS: Readonly<Record<VesselId, VesselType>> = TYPES;

export function isVesselId(id: unknown): id is VesselId {
  return typeof id === "string" && Object.hasOwn(VESSELS, id);
}
