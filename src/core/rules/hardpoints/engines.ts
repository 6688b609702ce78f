/** The four engines that stand on hardpoints, and what a hit from one does. */
import { createFormula } from "../../engine/dice.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import { createForceableRefusal, createTermValue } from "../../engine/message.ts";
import type { ShipContext } from "../../engine/context.ts";
import type { EngineType, Shot } from "../gunnery/engine-type.ts";
import { deliverHit, woundExposedPerson } from "../gunnery/hit-resolution.ts";
import { ENGINE_STATES, type GunneryView } from "../gunnery/state.ts";
import { getVoyageHooks } from "../voyage/book-hooks.ts";
import { getWeather } from "../voyage/shared-wind.ts";
import { isGale } from "../voyage/wind.ts";
import { strikeCrewAloft } from "./crew-aloft.ts";
import { CRITICALS, hitHardpoint } from "./criticals.ts";
import { BOOK, HARDPOINTS } from "./state.ts";
import { CRITICAL_HITS, HALVES, STANDARD_HITS } from "./tables.ts";
import { damageRigging } from "./yare.ts";
import { hasModule } from "../../engine/rule-module.ts";
import { VOYAGE } from "../voyage/state.ts";

const HEX_FEET = 5;
const ARMOUR = { hull: 3, rigging: 0 } as const;
const RANGES = [
  ["short-range", 0],
  ["medium-range", -2],
  ["long-range", -5],
] as const;
/** Where Beaufort's forces 7 and 8 end. */
const NEAR_GALE_MPH = 38;
const GALE_MPH = 46;

/** Returns the wind's label and attack modifier, which is `undefined` above force 8 (no firing). */
function getWindModifier(context: GunneryView): readonly [string, number | undefined] {
  const { force = "calm", mph = 0 } =
    (hasModule(context, VOYAGE) && getWeather(context.ship)) || {};
  if (!isGale(force)) return [force, force === "strong-breeze" ? -2 : 0];
  return mph <= NEAR_GALE_MPH ? ["near-gale", -3] : [force, mph <= GALE_MPH ? -5 : undefined];
}

function getTargetPart({ aim }: Shot): "hull" | "rigging" {
  return aim === "rigging" ? aim : "hull";
}

/** `step` is the index in `ENGINE_STATES` of the state that a hardpoint hit causes. */
function resolveHit(
  context: ShipContext,
  shot: Shot,
  isCritical: boolean,
  adjustHalves: number,
  step: number,
): void {
  const { id: weapon, person } = shot.type;
  const part = getTargetPart(shot);
  const options = { book: BOOK, provenance: "house" } as const;
  if (!hasModule(context, HARDPOINTS)) {
    return deliverHit(context, {
      weapon,
      hull: (2 + adjustHalves) / 2,
      person,
      critical: isCritical,
    });
  }
  const standard = context.rollOnTable(STANDARD_HITS[part]).result;
  const critical = isCritical ? context.rollOnTable(CRITICAL_HITS[part]).result : undefined;
  if (critical)
    context.emitEvent(
      "critical",
      { result: createTermValue(critical) },
      { ...options, weight: "alarm" },
    );
  const escalates = critical === "escalated-effect";
  if (standard === "crew-hit") {
    if (part === "rigging") strikeCrewAloft(context, person);
    else woundExposedPerson(context, person);
  } else if (standard !== "hardpoint-hit") {
    const halves =
      Math.max(0, HALVES[standard] + adjustHalves) * (critical === "double-damage" ? 2 : 1);
    const [points, { missileTarget }] = [halves / 2, context.book];
    if (halves === 0) context.emitEvent("glances-off", { points }, options);
    else if (part === "hull") {
      context.emitEvent("hull-damaged", { points }, options);
      getVoyageHooks(context).damageHull(context, points);
    } else if (missileTarget?.damageRigging) missileTarget.damageRigging(context, points, options);
    else {
      context.emitEvent("rigging-damaged", { points }, options);
      damageRigging(context, halves);
    }
  }
  if (standard === "hardpoint-hit" || escalates) {
    hitHardpoint(context, shot.hex, ENGINE_STATES[step + Number(escalates)] ?? "destroyed");
  }
  return critical && CRITICALS[critical]?.(context, shot);
}

/** One row of the Ship's Weapon table. `hexes` holds the minimum range and the end of each band. */
function createHardpointEngine(
  name: string,
  pounds: number,
  crew: number,
  rounds: number,
  hexes: readonly [number, number, number, number],
  sides: number,
  adjustHalves: number,
  step: number,
): EngineType {
  const getRangeFeet = (index: number): number => HEX_FEET * (hexes[index] ?? 0);
  return {
    id: `hardpoint-${name}`,
    book: BOOK,
    missile: name.endsWith("ballista") ? "bolts" : "stones",
    arc: 30,
    weightCoins: 10 * pounds,
    crew: [crew, crew],
    rounds: [rounds, rounds],
    person: createFormula(3, sides),
    large: createFormula(3, sides),
    aims: ["hull", "rigging"],
    fixed: true,
    misfires: true,
    criticalFrom: 20,
    getRangeBands: () =>
      RANGES.map(([label], index) => ({
        label,
        fromFeet: getRangeFeet(index),
        toFeet: getRangeFeet(index + 1),
      })),
    checkCanOperate: (context) =>
      getWindModifier(context)[1] === undefined
        ? createForceableRefusal("wind-too-high")
        : undefined,
    getAttackerModifiers: (context) =>
      createModifiers(
        ["anchored", hasModule(context, VOYAGE) && context.ship.way === "anchored" && 2],
        getWindModifier(context),
      ),
    getTargetDefense: (shot) => ({
      armourClass: ARMOUR[getTargetPart(shot)],
      modifiers: createModifiers(
        ["broadside", shot.broadside && 1],
        ...RANGES.filter(([label]) => label === shot.band),
      ),
    }),
    applyAttackResult(_context, other, shot, result) {
      if (result === "miss" || result === "misfire") return;
      resolveHit(other, shot, result === "critical", adjustHalves, step);
    },
  };
}

export const HARDPOINT_ENGINES = {
  lightBallista: createHardpointEngine("light-ballista", 250, 3, 3, [2, 15, 32, 70], 6, -1, 1),
  heavyBallista: createHardpointEngine("heavy-ballista", 500, 4, 4, [4, 14, 28, 61], 8, 0, 2),
  lightCatapult: createHardpointEngine("light-catapult", 600, 2, 4, [6, 13, 24, 52], 10, 0, 3),
  heavyCatapult: createHardpointEngine("heavy-catapult", 1500, 3, 5, [9, 16, 30, 64], 12, 1, 4),
};
