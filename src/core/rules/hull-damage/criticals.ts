import type { Action } from "../../engine/action.ts";
import { createFormula, type Formula } from "../../engine/dice.ts";
import {
  defineChoiceInput,
  defineConditionalInput,
  defineIntegerInput,
} from "../../engine/inputs.ts";
import { createMessage, createTermValue } from "../../engine/message.ts";
import { findProcess } from "../../engine/process.ts";
import { ROUND } from "../../engine/time-units.ts";
import { joinBattle } from "../naval-combat/battle.ts";
import { changeCrewCondition, ROLES } from "../../engine/crew.ts";
import { ARTILLERY } from "../gunnery/artillery.ts";
import { isStanding } from "../gunnery/engine-type.ts";
import { applyEngineDamage, pickEngine, woundExposedPerson } from "../gunnery/hit-resolution.ts";
import type { Hit } from "../gunnery/book-hooks.ts";
import { promptBalanceChecks } from "../characters/prompts.ts";
import { checkHullBurn } from "./fire-risk.ts";
import { addHole } from "./holes.ts";
import { springLeak } from "./leaks.ts";
import { action, type HullDamageContext, type HullDamageProcessRule, type Ship } from "./state.ts";
import { type Critical, CRITICAL_HITS } from "./tables.ts";
import { MAX_HULL_POINTS } from "./book-hooks.ts";

type HitDamage = Pick<Hit, "person" | "hull">;

/** A modifier can make every roll a 1, so rerolls must be bounded. */
const MAX_REROLLS = 10;

export function shakeShip(context: HullDamageContext): void {
  context.endProcesses(findProcess(context.ship, "shaken"));
  context.startProcess("shaken", ROUND, {});
  context.emitEvent("shaken");
  promptBalanceChecks(context);
}

export const shakenRule: HullDamageProcessRule<"shaken"> = {
  stage: "job",
  onExpire: (context, state) => context.endProcesses(state),
  getStatus: () => ({ text: createMessage("shaken"), clock: "public" }),
};

function damageEngine(context: HullDamageContext): void {
  const engine = pickEngine(context, context.ship.engines.filter(isStanding));
  if (engine) applyEngineDamage(context, engine, "damaged");
}

export function applyShear(context: HullDamageContext): void {
  const { ship, crew } = context;
  const oarsmen = context.book.hullDamage?.getRowerRequirement(ship);
  if (!oarsmen) return context.emitEvent("no-oars-to-shear");
  const rowing = ship.abandoned ? 0 : Math.min(oarsmen.needed, crew.muster[oarsmen.role].fit);
  const count = Math.floor(rowing / 4);
  changeCrewCondition(crew, oarsmen.role, count, "fit", "dead");
  ship.rig.timesSheared += 1;
  return context.emitEvent(ship.rig.timesSheared === 1 ? "sheared" : "sheared-again", { count });
}

/** A casualty takes the ship's damage, or the weapon's personal damage if the ship took none. */
function getCasualtyDamage({ hull, person }: HitDamage): Formula {
  return hull > 0 ? createFormula(0, 0, hull) : person;
}

const EFFECTS: Record<
  Exclude<Critical, "roll-twice">,
  (context: HullDamageContext, hit: HitDamage) => void
> = {
  "deck-casualty": (context, hit) => woundExposedPerson(context, getCasualtyDamage(hit)),
  "interior-casualty": (context, hit) => woundExposedPerson(context, getCasualtyDamage(hit), ROLES),
  "ship-shaken": shakeShip,
  "weapon-damaged": damageEngine,
  sheared: applyShear,
  "set-alight": (context) => checkHullBurn(context),
  "movement-lost"(context) {
    context.ship.rig.inchesLost += 1;
    context.emitEvent("movement-lost", { inches: context.ship.rig.inchesLost });
  },
  leaking: springLeak,
  "hull-holed": (context, hit) =>
    hit.hull > 0 ? addHole(context, "shot", hit.hull) : context.emitEvent("no-hole"),
};

function rollResult(context: HullDamageContext, rerolls: number): Critical {
  let row = context.rollOnTable(CRITICAL_HITS);
  for (let remaining = rerolls; remaining > 0 && row.result === "roll-twice"; remaining--) {
    row = context.rollOnTable(CRITICAL_HITS);
  }
  const { result, provenance } = row;
  context.emitEvent(
    "critical",
    { result: createTermValue(result) },
    { weight: "alarm", provenance },
  );
  return result;
}

export function rollCritical(context: HullDamageContext, hit: HitDamage): void {
  const applyResult = (result: Critical): void => {
    if (result !== "roll-twice") EFFECTS[result](context, hit);
  };
  const first = rollResult(context, 0);
  if (first !== "roll-twice") return applyResult(first);
  applyResult(rollResult(context, MAX_REROLLS));
  return applyResult(rollResult(context, MAX_REROLLS));
}

const criticalAction = action({
  id: "critical",
  quickSlots: { port: 6, sea: 6, fight: 6 },
  group: "strike",
  inputs: {
    weapon: defineChoiceInput([...ARTILLERY.map(({ id }) => id), "other-attack"], "light-catapult"),
    points: defineConditionalInput(
      "weapon",
      ["other-attack"],
      defineIntegerInput(0, MAX_HULL_POINTS, 4),
    ),
  },
  resolve(context, { weapon, points }) {
    const other = { person: createFormula(0, 0, points), hull: points };
    const engine = ARTILLERY.find(({ id }) => id === weapon);
    rollCritical(context, engine ?? other);
    if (engine) joinBattle(context);
  },
});

export const CRITICAL_ACTIONS: readonly Action<Ship>[] = [criticalAction];
