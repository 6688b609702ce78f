/**
 * The text has lost its table of boats. The small merchant is worked out from its example; every
 * other length, crew, speed, armour class and armament is house.
 */
import type { Outline } from "../../engine/book.ts";

export interface Kind {
  readonly form: Outline["form"];
  /** The miles an hour that oars add, at a steady stroke and at a hard one. */
  readonly oars?: readonly [steady: number, hard?: number];
  readonly poles?: boolean;
  readonly eels?: boolean;
  /** Can be towed by beasts on the bank. */
  readonly towed?: boolean;
  /** Seagoing: the wind adds to its speed, and it needs a command crew. */
  readonly ship?: boolean;
  /** Percentage points subtracted from the chance of each gale peril. */
  readonly stout?: number;
  /** The captain's base level, before adding 1 per ten crew. */
  readonly captain?: number;
}

const VESSEL_KINDS = {
  rowboat: { form: "boat", oars: [2], towed: true },
  longboat: { form: "longship", oars: [2], poles: true, eels: true, towed: true },
  barge: { form: "boat", oars: [2], poles: true, towed: true, captain: 1 },
  galley: { form: "galley", ship: true, stout: 2, captain: 2 },
  merchant: { form: "roundship", oars: [1, 2], ship: true, stout: 5, captain: 3 },
  warship: { form: "roundship", oars: [1, 2], ship: true, stout: 10, captain: 4 },
} satisfies Record<string, Kind>;

export interface VesselType extends Kind {
  readonly kind: keyof typeof VESSEL_KINDS;
  readonly outline: Outline;
  readonly mph: number;
  readonly armourClass: number;
  readonly hands: number;
  /** A rolled crew is a d8 times this. */
  readonly handsToAPip: number;
  readonly ballistae: number;
  readonly catapults: number;
  readonly printed: boolean;
}

type VesselStats = readonly [
  lengthFeet: number,
  beamFeet: number,
  masts: number,
  mph: number,
  armourClass: number,
  hands: number,
  ballistae: number,
  catapults: number,
];

export function getHandsPerPip(handCount: number): number {
  return Math.ceil(handCount * 0.24);
}

function defineVessel(
  kind: keyof typeof VESSEL_KINDS,
  stats: VesselStats,
  printed: boolean = false,
): VesselType {
  const [lengthFeet, beamFeet, masts, mph, armourClass, hands, ballistae, catapults] = stats;
  const { form } = VESSEL_KINDS[kind];
  const oarsASide = form === "roundship" ? 0 : Math.ceil(lengthFeet / (form === "boat" ? 10 : 5));
  return {
    ...VESSEL_KINDS[kind],
    kind,
    outline: { form, lengthFeet, beamFeet, masts, oarsASide },
    mph,
    armourClass,
    hands,
    handsToAPip: getHandsPerPip(hands),
    ballistae,
    catapults,
    printed,
  };
}

const SMALL_MERCHANT = defineVessel("merchant", [80, 20, 2, 5, 5, 50, 3, 1], true);

const TYPES = {
  "small-rowboat": defineVessel("rowboat", [10, 4, 0, 2, 8, 2, 0, 0]),
  "large-rowboat": defineVessel("rowboat", [20, 5, 0, 1, 8, 4, 0, 0]),
  "small-longboat": defineVessel("longboat", [60, 10, 1, 4, 7, 20, 0, 0]),
  "large-longboat": defineVessel("longboat", [80, 15, 1, 3, 7, 40, 1, 0]),
  "small-barge": defineVessel("barge", [20, 10, 0, 2, 7, 10, 0, 0]),
  "large-barge": defineVessel("barge", [40, 20, 0, 1, 7, 20, 1, 0]),
  "small-galley": defineVessel("galley", [80, 15, 1, 6, 6, 70, 2, 1]),
  "large-galley": defineVessel("galley", [140, 20, 1, 5, 6, 120, 3, 2]),
  "small-merchant": SMALL_MERCHANT,
  "large-merchant": defineVessel("merchant", [120, 30, 3, 4, 5, 75, 5, 1]),
  "small-warship": defineVessel("warship", [80, 20, 2, 5, 3, 60, 4, 2]),
  "large-warship": defineVessel("warship", [100, 25, 3, 4, 3, 100, 6, 2]),
  "chimera-of-gorme": { ...SMALL_MERCHANT, hands: 36 },
} satisfies Record<string, VesselType>;

export type VesselId = keyof typeof TYPES;
export const VESSELS: Readonly<Record<VesselId, VesselType>> = TYPES;

export function isVesselId(id: unknown): id is VesselId {
  return typeof id === "string" && Object.hasOwn(VESSELS, id);
}

/** Half the length is hold, and a cargo unit is a ten-foot cube. */
export function getCargoUnitCapacity({ outline }: VesselType): number {
  return Math.floor((outline.lengthFeet * outline.beamFeet) / 200);
}
