/** The four ships. Speeds are in inches, and an inch is five feet. */
import type { Outline } from "../../engine/book.ts";
import { createStat, type Stat } from "../../engine/summary.ts";

export const VESSEL_IDS = ["skiff", "knarr", "karve", "snekkja"] as const;
export type VesselId = (typeof VESSEL_IDS)[number];

export interface VesselType {
  readonly outline: Outline;
  readonly health: number;
  readonly damage: number;
  readonly defense: number;
  /** The first serves for oars and for sailing close-hauled. */
  readonly speeds: readonly [speed: number, reaching: number, running: number];
  readonly seafaring: number;
  /** The target number for staying afloat in a storm, if it differs from `seafaring`. */
  readonly afloat?: number;
  readonly shipDice: number;
  /** The steersman, and any other crew without an oar. */
  readonly sailors: number;
  /** The stats for which the text gives only a range or no value. */
  readonly house: readonly string[];
}

function createOutline(lengthFeet: number, beamFeet: number, oarsASide: number): Outline {
  return { form: "longship", lengthFeet, beamFeet, masts: 1, oarsASide };
}

export const VESSELS: Readonly<Record<VesselId, VesselType>> = {
  skiff: {
    outline: createOutline(30, 6, 6),
    health: 3,
    damage: 0,
    defense: 14,
    speeds: [8, 10, 12],
    seafaring: 11,
    shipDice: 0,
    sailors: 1,
    house: ["beam"],
  },
  knarr: {
    outline: createOutline(55, 15, 4),
    health: 10,
    damage: 1,
    defense: 16,
    speeds: [4, 8, 8],
    seafaring: 13,
    afloat: 10,
    shipDice: 0,
    sailors: 12,
    house: ["oars"],
  },
  karve: {
    outline: createOutline(55, 12, 14),
    health: 8,
    damage: 2,
    defense: 14,
    speeds: [6, 8, 10],
    seafaring: 11,
    shipDice: 0,
    sailors: 1,
    house: ["length", "beam", "oars"],
  },
  snekkja: {
    outline: createOutline(60, 8, 20),
    health: 7,
    damage: 2,
    defense: 15,
    speeds: [10, 12, 14],
    seafaring: 9,
    shipDice: 1,
    sailors: 1,
    house: [],
  },
};

export function getVesselStats(type: VesselType): Stat[] {
  const { outline, damage, defense, seafaring, afloat } = type;
  const [speed, reaching, running] = type.speeds;
  const stats = {
    length: { feet: outline.lengthFeet },
    beam: { feet: outline.beamFeet },
    oars: { count: 2 * outline.oarsASide },
    "clash-damage": { damage },
    defense: { defense },
    speeds: { speed, reaching, running },
    seafaring: { target: seafaring },
    ...(afloat && { "staying-afloat": { target: afloat } }),
  };
  return Object.entries(stats).map(([label, values]) =>
    createStat(label, values, type.house.includes(label) ? "house" : "printed"),
  );
}
