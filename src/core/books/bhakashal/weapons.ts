/** The ballista and the catapult, and what any book's missile does to a ship of this one. */
import type { Action } from "../../engine/action.ts";
import { createFormula, type Formula } from "../../engine/dice.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import { createRefusal, createTermValue } from "../../engine/message.ts";
import type { ShipView } from "../../engine/context.ts";
import { createStat, type Stat } from "../../engine/summary.ts";
import { HOUSE } from "../../engine/event-options.ts";
import { strikeRandomPerson } from "../../rules/characters/crew-casualties.ts";
import { HAND_ROLES } from "../../engine/crew.ts";
import { BALLISTA, LIGHT_CATAPULT, type Artillery } from "../../rules/gunnery/artillery.ts";
import {
  createMountPair,
  type Mount,
  createFullMagazine,
} from "../../rules/gunnery/deck-positions.ts";
import type { EngineType } from "../../rules/gunnery/engine-type.ts";
import {
  getEngineType,
  type GunneryHooks,
  type MissileTargetHooks,
} from "../../rules/gunnery/book-hooks.ts";
import { deliverHit } from "../../rules/gunnery/hit-resolution.ts";
import { createGunneryActions } from "../../rules/gunnery/index.ts";
import { checkInPort } from "../../rules/voyage/voyage-progress.ts";
import { getPrivationModifiers } from "./checks.ts";
import { resolveRamHit } from "./grapple-and-ram.ts";
import { rollArrowFireSaves, rollFireSaves } from "./fire.ts";
import { damageHull } from "./hull.ts";
import { FIRE_DAMAGE_PER_DIE, takeArrowHits, weaponHitAction } from "./regular-weapons.ts";
import { getCurrentMph, INCHES_PER_MPH } from "./speed.ts";
import { action, isBhakashalShip, type Ship, getVesselType } from "./state.ts";
import type { VesselType } from "./vessels.ts";
import { joinBattle } from "../../rules/naval-combat/battle.ts";

const DAMAGE: Readonly<Record<string, Formula>> = {
  ballista: createFormula(4, 4),
  catapult: createFormula(5, 6),
};
const WEAPON_SPEEDS = { ballista: 8, catapult: 10 } as const;
/** Ranges are in tens of yards. */
const FEET_PER_RANGE_UNIT = 30;
/** Reconstructed. */
const BANDS: Readonly<Record<string, number>> = {
  "short-range": 0,
  "medium-range": -2,
  "long-range": -5,
};
/**
 * House: the armour class of another book's ship, and the number of flaming arrows that a fiery
 * bolt counts as against it.
 */
const [FOREIGN_ARMOUR, ARROWS_PER_BOLT] = [5, 10];

function getArmourClass(other: ShipView): number {
  return isBhakashalShip(other) ? getVesselType(other.ship).armourClass : FOREIGN_ARMOUR;
}

/**
 * The text gives no crew, rate or arc. Crew, rate and effect on another book's ships are copied
 * from `baseEngine`.
 */
function defineEngine(
  id: string,
  baseEngine: Artillery,
  leather: number,
  reach: readonly number[],
): EngineType {
  const { missile, weightCoins, crew, rounds, hull, defence } = baseEngine;
  const person = DAMAGE[id] ?? baseEngine.person;
  const bands = Object.keys(BANDS).map((label, index) => ({
    label,
    fromFeet: (reach[index - 1] ?? 0) * FEET_PER_RANGE_UNIT,
    toFeet: (reach[index] ?? 0) * FEET_PER_RANGE_UNIT,
  }));
  return {
    id,
    missile,
    weightCoins,
    crew,
    rounds,
    defence,
    arc: 120,
    person,
    large: person,
    aims: ["hull"],
    throwsPitch: true,
    lightsShot: true,
    criticalFrom: Infinity,
    getRangeBands: () => bands,
    getAttackerModifiers: getPrivationModifiers,
    getTargetDefense: ({ other, band }) => ({
      armourClass: getArmourClass(other),
      modifiers: createModifiers(["against-leather", leather], [band, BANDS[band]]),
    }),
    applyAttackResult(_context, other, { pitch }, result) {
      const arrows = pitch && missile === "bolts" ? ARROWS_PER_BOLT : 0;
      if (result === "hit") deliverHit(other, { weapon: id, hull, person, pitch, arrows });
    },
  };
}

const BOLTS = defineEngine("ballista", BALLISTA, 4, [16, 24, 32]);
const STONES = defineEngine("catapult", LIGHT_CATAPULT, 6, [18, 27, 36]);

/** As on the Chimera: an odd ballista in the bow, the rest along the sides, and a catapult aft. */
export function getDefaultMounts({ ballistae, catapults }: VesselType): Mount[] {
  const pairs = Math.floor(ballistae / 2);
  const sides = Array.from({ length: pairs }, (_, index) =>
    createMountPair(BOLTS, 0.3 * ((pairs - 1) / 2 - index)),
  );
  const bow: Mount[] = ballistae % 2 === 1 ? [[BOLTS, 0.75, 0]] : [];
  const heavy: Mount[] = [
    [STONES, -0.7, 180],
    [STONES, 0.55, 0],
  ];
  return [...bow, ...sides.flat(), ...heavy.slice(0, catapults)];
}

/** Returns the weapon speed of each kind of engine that `ship` mounts. Initiative is rolled outside the module. */
export function getWeaponSpeeds(ship: Ship): Stat[] {
  return Object.entries(WEAPON_SPEEDS)
    .filter(([kind]) => ship.engines.some((mounted) => mounted.kind === kind))
    .map(([kind, speed]) => createStat(`${kind}-speed`, { speed }));
}

export const gunnery: GunneryHooks<Ship> = {
  engines: [BOLTS, STONES],
  isWreck: ({ sunk }) => sunk,
  canRepair: () => true,
};

export const missileTarget: MissileTargetHooks<Ship> = {
  getSpeedInches: (context) => INCHES_PER_MPH * getCurrentMph(context),
  rollExposedRoles: () => HAND_ROLES,
  damageCrewMember: strikeRandomPerson,
  joinBattle,
  takeArrowHits,
  flamingArrowBonus: FIRE_DAMAGE_PER_DIE,
  takeHit(context, { weapon, pitch, arrows = 0 }) {
    if (weapon === "flaming-arrows") return rollArrowFireSaves(context, arrows);
    if (weapon === "ram") return void resolveRamHit(context);
    // Another book's engines are ballistae and catapults too, whatever their weight or mounting.
    const dice = DAMAGE[weapon.split("-").at(-1) ?? ""];
    if (!dice)
      return context.emitEvent(
        "hit-unpriced",
        { weapon: createTermValue(weapon) },
        { weight: "alarm" },
      );
    const fiery = createModifiers(["fiery-shot", pitch && dice.count]);
    damageHull(context, "hull-damaged", context.roll("hull-damage", dice, { modifiers: fiery }));
    return pitch && !context.ship.sunk ? rollFireSaves(context, 1) : undefined;
  },
};

const restockAction = action({
  id: "stock-shot",
  group: "armoury",
  inputs: {},
  isVisible: ({ ship }) => ship.engines.length > 0,
  checkPreconditions: checkInPort,
  resolve(context) {
    const { magazine, engines } = context.ship;
    const { bolts, stones } = createFullMagazine(
      engines.map((mounted) => getEngineType(context, mounted)),
    );
    if (magazine.bolts >= bolts && magazine.stones >= stones) return createRefusal("magazine-full");
    Object.assign(magazine, {
      bolts: Math.max(bolts, magazine.bolts),
      stones: Math.max(stones, magazine.stones),
    });
    return context.emitEvent("magazine-filled", {}, HOUSE);
  },
});

/** This book has no pots of pitch, no prices for shot, no ship hexes and no broadsides. */
export const WEAPON_ACTIONS: readonly Action<Ship>[] = [
  ...createGunneryActions(gunnery.engines)
    .filter(({ id }) => id !== "heat-pitch" && id !== restockAction.id)
    .map((definition) => {
      const { aim: _aim, hex: _hex, broadside: _broadside, ...inputs } = definition.inputs;
      return definition.id === "shoot" ? { ...definition, inputs } : definition;
    }),
  restockAction,
  weaponHitAction,
];
