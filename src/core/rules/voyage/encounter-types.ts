/** Sea encounter types. Numbers and speeds are reconstructed unless marked house. */
import { createFormula, type Formula } from "../../engine/dice.ts";

export interface Creature {
  readonly number: Formula;
  readonly times?: number;
  readonly inches?: number | undefined;
  /** Where it appears (house): water breathers come from beneath. */
  readonly met: "surface" | "beneath" | "ship";
  /** Fire drives it off, and food distracts it. */
  readonly mindless?: boolean;
  readonly house?: boolean;
}

const ONE = createFormula(0, 0, 1);
const COMPANY: Creature = { number: createFormula(5, 6), times: 10, met: "ship" };
const TRIBE: Creature = { number: createFormula(1, 20), times: 10, met: "beneath" };
const WHALE: Creature = { number: createFormula(1, 8), inches: 24, met: "surface", mindless: true };

function createBeast(number: Formula, met: Creature["met"], inches?: number): Creature {
  return { number, met, inches, mindless: true };
}

const CREATURE_DEFINITIONS = {
  "aquatic-elf": TRIBE,
  archelon: createBeast(createFormula(1, 4), "surface"),
  buccaneer: COMPANY,
  dinichthys: createBeast(createFormula(1, 4), "beneath"),
  dolphin: { number: createFormula(2, 10), inches: 30, met: "surface" },
  "dragon-turtle": { number: ONE, inches: 9, met: "surface" },
  elasmosaurus: createBeast(createFormula(1, 2), "surface"),
  "giant-crocodile": { ...createBeast(createFormula(1, 2), "surface"), house: true },
  "giant-octopus": createBeast(createFormula(1, 3), "beneath", 12),
  "giant-sea-turtle": createBeast(createFormula(1, 3), "surface"),
  "giant-shark": createBeast(createFormula(1, 3), "beneath", 18),
  "giant-squid": createBeast(ONE, "beneath", 18),
  ixitxachitl: { number: createFormula(10, 10), met: "beneath" },
  koalinth: TRIBE,
  kopoacinth: { number: createFormula(2, 8), met: "beneath" },
  lacedon: { number: createFormula(2, 12), met: "beneath" },
  "large-carnivorous-whale": WHALE,
  "large-whale": WHALE,
  locathah: { ...TRIBE, inches: 12 },
  "medium-carnivorous-whale": WHALE,
  "medium-whale": WHALE,
  merchant: COMPANY,
  merman: { ...TRIBE, inches: 18 },
  mosasaurus: createBeast(createFormula(1, 3), "surface"),
  nymph: { number: ONE, met: "surface", house: true },
  pirate: COMPANY,
  plesiosaurus: createBeast(createFormula(1, 3), "surface"),
  sahuagin: { number: createFormula(1, 4), times: 20, inches: 24, met: "beneath" },
  "sea-snake": createBeast(createFormula(1, 8), "surface"),
  "small-carnivorous-whale": WHALE,
  "small-whale": WHALE,
  tribesmen: COMPANY,
  triton: { number: createFormula(1, 6), times: 10, met: "beneath" },
  "other-sight": { number: ONE, met: "surface", house: true },
} satisfies Record<string, Creature>;

export const SEA_HAZARDS = [
  "floating-seaweed",
  "seaweed-bed",
  "ice",
  "reef",
  "sand-bar",
  "shoals",
  "shallows",
  "island",
  "whirlpool",
  "maelstrom",
  "omen",
  "ghost-ship",
  "sunken-ship",
] as const;
export type SeaHazard = (typeof SEA_HAZARDS)[number];
export type Sight = keyof typeof CREATURE_DEFINITIONS | SeaHazard;

/** A hazard has no entry. */
export const CREATURES: Readonly<Partial<Record<Sight, Creature>>> = CREATURE_DEFINITIONS;

export const SIGHTS: readonly Sight[] = [
  ...Object.keys(CREATURE_DEFINITIONS).filter(
    (id): id is keyof typeof CREATURE_DEFINITIONS => id in CREATURE_DEFINITIONS,
  ),
  ...SEA_HAZARDS,
];

export function isHazard(id: string): id is SeaHazard {
  return SEA_HAZARDS.some((hazard) => hazard === id);
}

/** For each group that travels by ship, its vessels in ascending order of size. */
export type EncounterVessels<VesselId extends string> = Readonly<
  Partial<Record<Sight, readonly (readonly [maxCount: number, vessel: VesselId])[]>>
>;

export function chooseEncounterVessel<VesselId extends string>(
  vessels: EncounterVessels<VesselId>,
  what: Sight,
  count: number,
): VesselId | undefined {
  return vessels[what]?.find(([maxCount]) => count <= maxCount)?.[1];
}
