/** Archery against a crew. The text gives only the limit on archers; the rest is house. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { SHIP_ID_INPUT, defineBooleanInput, defineIntegerInput } from "../../engine/inputs.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import { createForceableRefusal, createRefusal } from "../../engine/message.ts";
import type { ShipContext } from "../../engine/context.ts";
import { filterProcesses } from "../../engine/process.ts";
import { HOUSE } from "../../engine/event-options.ts";
import { ROUND } from "../../engine/time-units.ts";
import { changeCrewCondition, countFit, HAND_ROLES, type Role } from "../../engine/crew.ts";
import { getTargetShip } from "../common/engagement.ts";
import { countFreeHands, countHandsAboard } from "../../engine/hand-allocation.ts";
import { getRangeFeet } from "../naval-combat/range.ts";
import { hasSurrendered } from "../common/surrendered.ts";
import { pickStrictestRefusal } from "./aiming.ts";
import { checkCover, COVER_INPUT, getCoverModifiers, woundInCover } from "./cover.ts";
import { deliverHit, openFire } from "./hit-resolution.ts";
import {
  defineGunneryAction,
  type Gunner,
  type GunneryProcessRule,
  type GunneryView,
} from "./state.ts";
import { checkLineOfFire } from "./line-of-fire.ts";

export const ARCHERY_ROLL = "archery";
/** THAC0 20 against AC 6, for a sailor behind a bulwark. */
const HITS_ON = 14;
/** The width of each of a long bow's three range bands. */
const BAND_FEET = 210;
const ARROW = createFormula(1, 6);
const KILLS_ON = 4;

/** The archers are busy for the round in which they shoot. */
export const archeryRule: GunneryProcessRule<"archery"> = {
  stage: "job",
  work: { duty: "shooting-bows", needs: (_context, { ordered }) => ordered ?? 0 },
  onExpire: (context, process) => context.endProcesses(process),
};

function countActiveArchers({ ship }: GunneryView): number {
  return filterProcesses(ship, "archery").reduce((sum, { hands }) => sum + hands, 0);
}

/** The archers in one round are limited to the size of the standard crew. */
function getMaxArchers(context: GunneryView): number {
  const room =
    countFit(context.book.getStandardCrew(context.ship), HAND_ROLES) - countActiveArchers(context);
  return Math.max(0, Math.min(room, countFreeHands(context)));
}

/**
 * Defaults to the marines or, if there are none, half the hands, so that the ship can still sail.
 */
function getDefaultArchers(context: GunneryView): number {
  const party = context.crew.muster.marines.fit || Math.ceil(countHandsAboard(context) / 2);
  return Math.min(getMaxArchers(context), Math.max(0, party - countActiveArchers(context)));
}

/** Each hit applies to the exposed role with the most fit members. */
function applyCasualties(
  other: ShipContext,
  hits: number,
  isFlaming: boolean,
  targetRoles?: readonly Role[],
): void {
  const { crew, book } = other;
  const roles = targetRoles ?? book.missileTarget?.rollExposedRoles(other) ?? HAND_ROLES;
  const struck = Math.min(hits, countHandsAboard(other), countFit(crew, roles));
  if (struck === 0) return;
  const fireBonus = createModifiers([
    "flaming-arrows",
    isFlaming && book.missileTarget?.flamingArrowBonus,
  ]);
  const wounded = other.countFailures("arrow-kills", { ...ARROW, count: struck }, KILLS_ON, {
    ...HOUSE,
    modifiers: fireBonus,
  });
  for (let index = 0; index < struck; index++) {
    const role = roles.reduce((a, b) => (crew.muster[b].fit > crew.muster[a].fit ? b : a));
    changeCrewCondition(crew, role, 1, "fit", index < wounded ? "wounded" : "dead");
  }
  other.emitEvent("arrows-fall", { dead: struck - wounded, wounded }, HOUSE);
}

export const shootBowsAction: Action<Gunner> = defineGunneryAction({
  id: "shoot-bows",
  quickSlots: { fight: 2 },
  allowedPosts: ["artillerist"],
  forecast: {
    successEvents: ["bows-shot"],
    targetSuccessEvents: ["hull-damaged", "hit-unpriced"],
    isSuccess: ({ hits }) => hits !== 0,
  },
  inputs: {
    target: SHIP_ID_INPUT,
    archers: defineIntegerInput(1, 1000, null),
    flaming: defineBooleanInput(false),
    targetCover: COVER_INPUT,
    feet: defineIntegerInput(0, 100_000, null),
  },
  checkInputs(context, { target, archers, targetCover, feet: declaredFeet }) {
    const other = context.getOtherShip(target);
    const [feet, max] = [
      declaredFeet ?? (other && getRangeFeet(context, other)) ?? 0,
      3 * BAND_FEET,
    ];
    const count = getMaxArchers(context);
    return pickStrictestRefusal([
      other?.ship.sunk && createRefusal("target-sunk"),
      other && checkCover(other, targetCover),
      hasSurrendered(context) && createForceableRefusal("colours-struck"),
      (archers ? count : getDefaultArchers(context)) === 0 && createRefusal("no-archers"),
      (archers ?? 0) > count &&
        createRefusal("too-many-archers", { count, input: { input: "archers" } }),
      feet > max && createForceableRefusal("too-far", { feet: Math.round(feet), most: max }),
      other && checkLineOfFire(context, other),
    ]);
  },
  resolve(context, { target, archers, flaming, targetCover, feet: declaredFeet }) {
    const other = getTargetShip(context, target);
    const [count, feet] = [
      archers ?? getDefaultArchers(context),
      declaredFeet ?? getRangeFeet(context, other) ?? 0,
    ];
    const range = createModifiers(
      feet > 2 * BAND_FEET ? ["long-range", -5] : ["medium-range", feet > BAND_FEET && -2],
    );
    const misses = context.countFailures(ARCHERY_ROLL, createFormula(count, 20), HITS_ON, {
      ...HOUSE,
      modifiers: [...range, ...getCoverModifiers(targetCover)],
    });
    const hits = count - misses;
    openFire(context, other);
    Object.assign(context.startProcess("archery", ROUND, {}), { ordered: count, hands: count });
    context.emitEvent(
      "bows-shot",
      { count, hits, other: { ship: target } },
      { ...HOUSE, logged: false },
    );
    // A ship is hard to miss, so every flaming arrow counts towards a fire.
    if (flaming)
      deliverHit(other, { weapon: "flaming-arrows", hull: 0, person: ARROW, arrows: count });
    // House: a crow's nest holds one person, who takes every arrow that hits.
    if (targetCover === "crows-nest") {
      if (hits > 0) woundInCover(other, targetCover, { ...ARROW, count: hits });
    } else applyCasualties(other, hits, flaming, targetCover ? ["marines"] : undefined);
    if (hits > 0)
      other.book.missileTarget?.takeArrowHits?.(other, { ...ARROW, count: hits }, flaming);
  },
});
