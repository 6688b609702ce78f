/** Artillery. The stats are reconstructed; missing ones come from the equivalent first-edition engine. */
import { createFormula, type Formula } from "../../engine/dice.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import {
  type Artillery,
  defineArtillery,
  BALLISTA,
  HEAVY_CATAPULT,
  LIGHT_CATAPULT,
} from "../../rules/gunnery/artillery.ts";
import type { EngineType } from "../../rules/gunnery/engine-type.ts";
import { ARMOUR_AGAINST } from "../../rules/gunnery/shooting.ts";
import { HARDPOINT_ENGINES } from "../../rules/hardpoints/engines.ts";

export interface Weapon extends EngineType {
  /** `damage` applies to a second-edition ship. `bonus` is added to the effect roll. */
  readonly damage: Formula;
  readonly bonus: number;
}

const FEET_PER_RANGE_UNIT = 30;
const RANGES = [
  ["short-range", 0],
  ["medium-range", -2],
  ["long-range", -5],
] as const;

/** `reach` holds the minimum range and the end of each band, in tens of yards. */
function defineWeapon(
  id: string,
  baseEngine: Artillery,
  reach: readonly number[],
  damage: Formula,
  [crew, rounds, thac0, bonus]: readonly [number, number, number, number],
): Weapon {
  const { missile, hull, person, large, arc, defence, weightCoins, throwsPitch } = baseEngine;
  const getRangeFeet = (index: number): number => FEET_PER_RANGE_UNIT * (reach[index] ?? 0);
  // House: a catapult has one range band, with no penalty.
  const labels = reach.length > 2 ? RANGES.map(([label]) => label) : ["in-range"];
  const bands = labels.map((label, index) => ({
    label,
    fromFeet: getRangeFeet(index),
    toFeet: getRangeFeet(index + 1),
  }));
  const stats = { id, missile, hull, person, large, arc, defence, weightCoins, throwsPitch };
  return {
    ...defineArtillery({ ...stats, crew: [crew, crew], inches: [0, 0] }),
    rounds: [rounds, rounds],
    aims: damage.count > 0 ? ["hull", "crew", "engines"] : ["crew", "engines"],
    thac0,
    damage,
    bonus,
    // Criticals come from the effect roll.
    criticalFrom: Infinity,
    getRangeBands: () => bands,
    getAttackerModifiers: () => [],
    getTargetDefense: ({ band }) => ({
      armourClass: ARMOUR_AGAINST[missile],
      modifiers: createModifiers(...RANGES.filter(([label]) => label === band)),
    }),
  };
}

export const WEAPONS = {
  lightBallista: defineWeapon(
    "light-ballista",
    BALLISTA,
    [0, 8, 16, 24],
    createFormula(0, 0),
    [1, 2, 12, 0],
  ),
  ballista: defineWeapon(
    "medium-ballista",
    BALLISTA,
    [1, 10, 20, 30],
    createFormula(1, 3),
    [2, 3, 14, 0],
  ),
  heavyBallista: defineWeapon(
    "heavy-ballista",
    BALLISTA,
    [2, 12, 24, 36],
    createFormula(1, 4, 2),
    [4, 4, 17, 1],
  ),
  lightCatapult: defineWeapon(
    "light-catapult",
    LIGHT_CATAPULT,
    [15, 32],
    createFormula(1, 2),
    [1, 2, 14, 1],
  ),
  catapult: defineWeapon(
    "medium-catapult",
    LIGHT_CATAPULT,
    [15, 32],
    createFormula(1, 3, 1),
    [3, 3, 15, 2],
  ),
  heavyCatapult: defineWeapon(
    "heavy-catapult",
    HEAVY_CATAPULT,
    [18, 36],
    createFormula(2, 4),
    [5, 4, 16, 3],
  ),
  trebuchet: defineWeapon(
    "trebuchet",
    { ...HEAVY_CATAPULT, hull: 8 },
    [24, 48],
    createFormula(4, 4),
    [8, 4, 17, 4],
  ),
};

export const ENGINES: readonly EngineType[] = [
  ...Object.values(WEAPONS),
  ...Object.values(HARDPOINT_ENGINES),
];

/** Maps another book's engine to the weapon of the same name. A name with no weight class means medium. */
export function findWeaponByName(name: string): Weapon | undefined {
  return Object.values(WEAPONS).find(({ id }) => id === name || id === `medium-${name}`);
}
