/** The text's ship tables are missing. Every entry is reconstructed, except where marked house. */
import type { Outline } from "../../engine/book.ts";
import { createFormula, type Formula } from "../../engine/dice.ts";
import type { ShipBase } from "../../engine/ship.ts";
import { DESIGN } from "./design.ts";
import type { Size, VesselType } from "./vessel-type.ts";

export const SIZES = ["size-small", "size-medium", "size-large", "size-very-large"] as const;

interface SizeRules {
  /** Seaworthiness decreases by `lost` for every full `per` hull points lost. */
  readonly reduction: readonly [lost: number, per: number];
  /** The rounds to sink at 0 hull points. */
  readonly sinking: Formula;
  /** The shipyard's cost and time per point. */
  readonly gold: number;
  readonly days: number;
}

export const BY_SIZE: Readonly<Record<Size, SizeRules>> = {
  0: { reduction: [2, 1], sinking: createFormula(0, 0, 1), gold: 10, days: 0.5 },
  1: { reduction: [2, 3], sinking: createFormula(1, 8), gold: 15, days: 1 },
  2: { reduction: [1, 3], sinking: createFormula(1, 10), gold: 150, days: 3 },
  3: { reduction: [1, 4], sinking: createFormula(1, 12), gold: 300, days: 4 },
};

export function getSizeForLength(lengthFeet: number): Size {
  return lengthFeet < 20 ? 0 : lengthFeet < 60 ? 1 : lengthFeet <= 100 ? 2 : 3;
}

type Entry = readonly [
  feet: readonly [length: number, beam: number, draft: number],
  /** House. */
  build: readonly [form: Outline["form"], masts: number, oarsASide: number],
  size: Size,
  /** Where the entry has one figure, whether it is for sail or for oars is house. */
  move: readonly [both: number, sail: number, oars: number],
  seaworthiness: number,
  /** Bonuses to a d6. With no manoeuvre bonus, the roll is a d3. */
  dice: readonly [pursuit: number, manoeuvre?: number, manoeuvreRowed?: number],
  crew: readonly [max: number, average: number, min: number],
  carries: readonly [passengers: number, marines: number, tons: number],
  /** `null` if the vessel cannot ram. */
  ramFactor: number | null,
  hull: number,
  cost: readonly [gold: number, daysToBuild: number],
];

// prettier-ignore
const ENTRIES = {
  barge: [[20, 10, 0.5], ["raft", 0, 1], 1, [3, 0, 3], 6, [1], [4, 3, 2], [2, 2, 8], null, 9, [500, 7]],
  canoe: [[10, 5, 0.5], ["boat", 0, 1], 0, [6, 0, 6], 10, [2, 6], [2, 1, 1], [0, 0, 0.25], null, 5, [30, 3]],
  caravel: [[70, 20, 5], ["roundship", 3, 0], 2, [12, 12, 0], 18, [4, 1], [40, 20, 10], [20, 20, 200], 0, 54, [30_000, 150]],
  "cargo-ship": [[70, 25, 4], ["roundship", 1, 0], 2, [6, 6, 0], 12, [2, 0], [30, 10, 5], [10, 10, 100], 0, 36, [12_000, 90]],
  cog: [[90, 20, 4.5], ["roundship", 1, 0], 2, [9, 9, 0], 17, [3, 0], [20, 8, 4], [5, 5, 150], 0, 51, [20_000, 120]],
  curragh: [[20, 5, 1], ["boat", 1, 3], 0, [6, 3, 3], 10, [2, 4, 5], [8, 6, 4], [0, 0, 5], null, 5, [60, 7]],
  drakkar: [[100, 15, 2], ["longship", 1, 30], 2, [15, 3, 12], 12, [5, 3, 4], [80, 60, 20], [160, 160, 0], 1, 36, [25_000, 60]],
  dromond: [[175, 15, 4], ["galley", 2, 35], 3, [18, 6, 12], 8, [6, 1, 2], [200, 85, 31], [0, 100, 100], 3, 32, [20_000, 120]],
  "fishing-boat": [[30, 6, 1], ["boat", 1, 0], 1, [6, 6, 0], 14, [2, 2], [2, 1, 1], [5, 5, 0.5], 0, 21, [350, 21]],
  "great-galley": [[130, 20, 4.5], ["galley", 3, 40], 3, [18, 6, 12], 9, [6, 2, 3], [150, 95, 41], [0, 50, 150], 4, 36, [25_000, 120]],
  keelboat: [[20, 6, 1], ["boat", 0, 1], 0, [6, 0, 6], 8, [2, 1], [1, 1, 1], [6, 6, 0.25], null, 4, [250, 14]],
  knarr: [[75, 15, 2], ["longship", 1, 4], 2, [12, 6, 6], 16, [4, 1, 2], [12, 8, 6], [8, 8, 50], 1, 48, [6000, 30]],
  longship: [[75, 15, 2], ["longship", 1, 20], 2, [15, 3, 12], 16, [5, 3, 4], [50, 40, 16], [150, 150, 10], 1, 48, [15_000, 30]],
  manta: [[200, 75, 10], ["roundship", 3, 0], 3, [18, 18, 0], 18, [6, 4], [400, 200, 100], [200, 200, 0], 4, 72, [5000, 14]],
  outrigger: [[30, 16, 0.5], ["boat", 1, 1], 1, [6, 3, 3], 14, [2, 3, 4], [6, 3, 1], [0, 0, 0.25], null, 21, [75, 7]],
  pentekonter: [[60, 15, 2], ["galley", 1, 18], 2, [18, 6, 12], 8, [6, 4, 5], [85, 42, 31], [0, 50, 10], 2, 24, [20_000, 90]],
  raft: [[10, 10, 0.5], ["raft", 0, 1], 0, [3, 0, 3], 6, [1], [1, 1, 1], [0, 0, 3], null, 3, [50, 7]],
  skiff: [[16, 5, 1], ["boat", 0, 1], 0, [6, 0, 6], 10, [2, 5], [4, 1, 1], [0, 0, 0.25], null, 5, [100, 7]],
  sohar: [[90, 25, 4], ["roundship", 3, 0], 2, [15, 15, 0], 15, [5, 2], [20, 8, 4], [0, 10, 100], 0, 45, [17_000, 120]],
  trireme: [[135, 15, 3], ["galley", 1, 50], 3, [21, 6, 15], 8, [7, 2, 3], [170, 120, 71], [0, 30, 0], 3, 32, [20_000, 120]],
} as const satisfies Record<string, Entry>;

export type VesselId = keyof typeof ENTRIES;

export function isVesselId(id: unknown): id is VesselId {
  return typeof id === "string" && Object.hasOwn(ENTRIES, id);
}

export const VESSEL_IDS: readonly VesselId[] = Object.keys(ENTRIES).filter(isVesselId);

/** The text's two footnotes refer to missing rows. Applying the second to the raft and canoe is house. */
const STANDARD_FEET: Partial<Record<VesselId, number>> = { barge: 20, raft: 5, canoe: 5 };

function getManoeuvreDie(plus: number | undefined): Formula {
  return plus === undefined ? createFormula(1, 3) : createFormula(1, 6, plus);
}

function parseEntry(id: VesselId): VesselType {
  const entry: Entry = ENTRIES[id];
  const [feet, build, size, move, seaworthiness, dice, crew, carries, ramFactor, hull, cost] =
    entry;
  const [[lengthFeet, beamFeet, draftFeet], [form, masts, oarsASide]] = [feet, build];
  return {
    outline: { form, lengthFeet, beamFeet, masts, oarsASide },
    draftFeet,
    size,
    move: { both: move[0], sail: move[1], oars: move[2] },
    seaworthiness,
    pursuit: createFormula(1, 6, dice[0]),
    manoeuvre: { sail: getManoeuvreDie(dice[1]), oars: getManoeuvreDie(dice[2] ?? dice[1]) },
    crew: { max: crew[0], average: crew[1], min: crew[2] },
    passengers: carries[0],
    marines: carries[1],
    tons: carries[2],
    ramFactor,
    hull,
    gold: cost[0],
    daysToBuild: cost[1],
    hasCrippling: id !== "canoe" && id !== "skiff",
    standardFeet: STANDARD_FEET[id],
  };
}

const TYPES = new Map(VESSEL_IDS.map((id) => [id, parseEntry(id)]));

export interface ShipModel {
  vessel: VesselId;
  design: ShipBase["design"];
}

/** The only accessor for a ship's stats: its catalog entry with its design applied. */
export function getVesselType({ vessel, design }: ShipModel): VesselType {
  return DESIGN.applyDesign(TYPES.get(vessel) ?? parseEntry(vessel), design);
}

interface SizedShipModel extends ShipModel {
  lengthFeet: number;
}

/** The full tens of feet over the standard length. Negative only for a barge. */
export function countLengthSteps(ship: SizedShipModel): number {
  const steps = Math.trunc(
    (ship.lengthFeet - (getVesselType(ship).standardFeet ?? ship.lengthFeet)) / 10,
  );
  return ship.vessel === "barge" ? steps : Math.max(0, steps);
}

export function getPassengerCapacity(ship: SizedShipModel): number {
  return getVesselType(ship).passengers + (ship.vessel === "barge" ? countLengthSteps(ship) : 0);
}

export function getShipSize(ship: SizedShipModel): Size {
  const { size, standardFeet } = getVesselType(ship);
  return standardFeet ? getSizeForLength(ship.lengthFeet) : size;
}
