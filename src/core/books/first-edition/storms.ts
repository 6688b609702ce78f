import { createFormula } from "../../engine/dice.ts";
import { sumModifiers, getActiveModifiers } from "../../engine/modifiers.ts";
import type { Modifier, Provenance } from "../../engine/events.ts";
import { createMessage, createTermValue } from "../../engine/message.ts";
import type { EventOptions } from "../../engine/event-options.ts";
import { findProcess, hasProcess } from "../../engine/process.ts";
import { getOptionValue } from "../../engine/rule-options.ts";
import { getResultPercent } from "../../engine/table.ts";
import { DAY, HOUR } from "../../engine/time-units.ts";
import { pickVictim } from "../../rules/characters/crew-casualties.ts";
import { trySweepCharacterOverboard } from "../../rules/characters/hazard-exposure.ts";
import { changeCrewCondition } from "../../engine/crew.ts";
import { springLeak } from "../../rules/hull-damage/leaks.ts";
import { RANK } from "../../rules/hull-damage/state.ts";
import { applyDamageWithEvent } from "../../rules/hull-damage/book-hooks.ts";
import { isSheltering } from "../../rules/voyage/heavy-weather.ts";
import { STORM_CHECKS } from "../../rules/voyage/options.ts";
import {
  HOVE_TO_STORM_MODIFIER,
  STORM_ODDS,
  STORM_PERILS,
  type StormPeril,
} from "../../rules/voyage/storm-tables.ts";
import { type GaleForce, isGale, isStorm } from "../../rules/voyage/wind.ts";
import { getBoatCapsizeOdds, capsizeShip, isSmallCraft } from "./capsizing.ts";
import { getExposedRoles } from "./casualties.ts";
import { isStrained } from "./hull.ts";
import { QUALITY_RULES } from "./quality.ts";
import { getPace } from "./speed.ts";
import {
  type FirstEditionContext,
  type FirstEditionProcessRule,
  type Ship,
  type ProcessState,
  getVesselType,
  type FirstEditionView,
} from "./state.ts";

function getStormCheckIntervalSeconds(context: FirstEditionView): number {
  return getOptionValue(context, STORM_CHECKS) === "each-day" ? DAY : 6 * HOUR;
}

const SAILMAKERS = 5;
/** In hand-seconds. */
const MENDING_WORK = SAILMAKERS * 2 * HOUR;

/** The table gives the perils and their chances. Their effects are house. */
const HOUSE: EventOptions = { weight: "alarm", provenance: "house" };

function hasMast(ship: Ship): boolean {
  return !ship.mastUnstepped && ship.rig.mastsLost < getVesselType(ship).outline.masts;
}

const PERILS: Record<
  StormPeril,
  { threatens(ship: Ship): boolean; strike(context: FirstEditionContext): void }
> = {
  capsizing: { threatens: () => true, strike: (context) => capsizeShip(context) },
  "broken-mast": {
    threatens: hasMast,
    strike(context) {
      context.ship.rig.mastsLost += 1;
      if (!hasMast(context.ship)) context.endProcesses(findProcess(context.ship, "torn-sail"));
      context.emitEvent(hasMast(context.ship) ? "mast-breaks" : "dismasted", {}, HOUSE);
    },
  },
  "broken-beams": {
    threatens: () => true,
    strike(context) {
      context.emitEvent("beams-break", {}, HOUSE);
      springLeak(context);
    },
  },
  "torn-sail": {
    threatens: (ship) => hasMast(ship) && !hasProcess(ship, "torn-sail"),
    strike(context) {
      context.startProcess("torn-sail", MENDING_WORK, {});
      context.emitEvent("sail-tears", {}, { provenance: "house" });
    },
  },
  "man-overboard": {
    threatens: (ship) => !ship.abandoned,
    strike(context) {
      if (trySweepCharacterOverboard(context, getExposedRoles(context))) return;
      const role = pickVictim(context, getExposedRoles(context));
      if (!role) return;
      changeCrewCondition(context.crew, role, 1, "fit", "missing");
      context.emitEvent("man-overboard", { who: createTermValue(`one-of-${role}`) }, HOUSE);
    },
  },
};

interface Odds {
  base: number;
  modifiers: Modifier[];
  provenance: Provenance;
}

function getTotalPercent({ base, modifiers }: Odds): number {
  return base + sumModifiers(modifiers);
}

function getPerilOdds(context: FirstEditionContext, peril: StormPeril, force: GaleForce): Odds {
  const { ship } = context;
  const { windDamage, capsize: capsizeChances } = QUALITY_RULES[ship.quality];
  const table = context.table(STORM_ODDS[peril][force]);
  const base = getResultPercent(table, peril);
  const value =
    peril === "capsizing" && capsizeChances
      ? Math.min(0, capsizeChances[force] - base)
      : windDamage;
  const modifiers: Modifier[] =
    value === 0 ? [] : [{ label: createTermValue(ship.quality), value }];
  if (ship.way !== "under-way")
    modifiers.push({ label: createTermValue("riding-it-out"), value: HOVE_TO_STORM_MODIFIER });
  const odds = { base, modifiers, provenance: table.rows[0].provenance };
  if (peril !== "capsizing" || !isSmallCraft(ship)) return odds;
  // A boat uses its printed capsize chance, or a ship's chance if that is higher.
  const underSail = ship.way === "under-way" && getPace(context).drive === "sail";
  const mph = findProcess(ship, "weather")?.mph ?? 0;
  const smallCraftOdds: Odds = {
    ...getBoatCapsizeOdds(ship, mph, underSail, context.crew.boaters),
    provenance: "printed",
  };
  return getTotalPercent(smallCraftOdds) > getTotalPercent(odds) ? smallCraftOdds : odds;
}

function rollPeril(context: FirstEditionContext, peril: StormPeril, force: GaleForce): boolean {
  const odds = getPerilOdds(context, peril, force);
  if (getTotalPercent(odds) <= 0 && getActiveModifiers(context.ship, peril).length === 0)
    return false;
  return context.rollChance(peril, odds.base, odds);
}

/** Check intervals are measured from the start of each day's weather. */
export function scheduleStormChecks(
  context: FirstEditionContext,
  { force, remaining }: ProcessState<"weather">,
): void {
  context.endProcesses(findProcess(context.ship, "storm-check"));
  if (!isGale(force)) return;
  const intervalSeconds = getStormCheckIntervalSeconds(context);
  context.startProcess("storm-check", remaining % intervalSeconds || intervalSeconds, {});
}

export const stormCheckRule: FirstEditionProcessRule<"storm-check"> = {
  isRoutine: true,
  stage: "damage",
  skipsReconcile: true,
  onExpire(context, check) {
    const { ship, commandContext } = context;
    const force = findProcess(ship, "weather")?.force;
    if (!isGale(force)) return context.endProcesses(check);
    check.remaining = getStormCheckIntervalSeconds(context);
    if (isSheltering(ship)) return undefined;
    const previousEventCount = commandContext.events.length;
    for (const peril of STORM_PERILS) {
      if (ship.sunk || hasProcess(ship, "capsized")) return undefined;
      if (PERILS[peril].threatens(ship) && rollPeril(context, peril, force))
        PERILS[peril].strike(context);
    }
    const kind =
      commandContext.events.length === previousEventCount ? "storm-weathered" : "storm-check-ends";
    return context.emitEvent(kind, { force: createTermValue(force) }, { weight: "routine" });
  },
  getStatus(context) {
    const { ship } = context;
    if (isSheltering(ship)) return undefined;
    const isDaily = getStormCheckIntervalSeconds(context) === DAY;
    const canHeaveTo = ship.way === "under-way" && !hasProcess(ship, "handling");
    return {
      text: createMessage(isDaily ? "storm-check-daily" : "storm-check"),
      clock: "public",
      provenance: "reconstructed",
      steps: canHeaveTo ? [{ action: "heave-to", inputs: {} }] : [],
    };
  },
};

/** Applies a full day's heavy-weather damage to a ship that is unseaworthy or 90% damaged. */
export function applyDailyStormDamage(
  context: FirstEditionContext,
  { force, conditions }: ProcessState<"weather">,
): void {
  const { ship } = context;
  context.endProcesses(findProcess(ship, "storm-check"));
  if (isSheltering(ship)) return;
  const weakened = isStrained(ship) && (isStorm(force) || conditions === "squalls");
  const sides = isGale(force) && QUALITY_RULES[ship.quality].strainDie?.[force];
  if (sides)
    applyDamageWithEvent(
      context,
      "timbers-work",
      context.roll("hull-damage", createFormula(1, sides)),
    );
  if (!weakened) return;
  applyDamageWithEvent(
    context,
    "waves-break-her",
    force === "hurricane" ? context.roll("hull-damage", createFormula(1, 2)) : 1,
  );
}

export const tornSailRule: FirstEditionProcessRule<"torn-sail"> = {
  stage: "job",
  rate: (_context, { hands }) => Math.min(hands, SAILMAKERS),
  work: {
    duty: "mending",
    rank: RANK.mending,
    needs: () => SAILMAKERS,
    getUsefulHandCount: (spare) => spare,
  },
  onExpire(context, job) {
    context.endProcesses(job);
    context.emitEvent("sail-mended", {}, { provenance: "house" });
  },
  getStatus: (_context, { hands }) => ({
    text: createMessage("torn-sail"),
    provenance: "house",
    ...(hands > 0 && { clock: "public" }),
  }),
};
