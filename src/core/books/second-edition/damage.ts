/** Hull and crippling damage. All damage passes through this module, so that no threshold is missed. */
import type { Action } from "../../engine/action.ts";
import { defineBooleanInput, defineDecimalInput } from "../../engine/inputs.ts";
import { createRefusal } from "../../engine/message.ts";
import { type EventOptions, HOUSE } from "../../engine/event-options.ts";
import { creditRuleSource } from "../../rules/common/rule-source.ts";
import type { Hit } from "../../rules/gunnery/book-hooks.ts";
import { rollCritical } from "../../rules/hull-damage/criticals.ts";
import {
  getRemainingHull,
  isWrecked,
  MAX_HULL_POINTS,
} from "../../rules/hull-damage/book-hooks.ts";
import { scheduleImmediateSinking, startFoundering, removePatch, wreckShip } from "./foundering.ts";
import { closeEvent, recordDamage } from "./damage-history.ts";
import { countThirdsLeft } from "./penalties.ts";
import { getCheckThresholds, rollSeaworthinessCheck, getSeaworthiness } from "./seaworthiness.ts";
import {
  action,
  BOOK,
  type SecondEditionContext,
  SHARED_RULES_BOOK,
  type Part,
  type Ship,
} from "./state.ts";

/** Subtracts `points` from `part`, down to zero. Returns whether any points were lost. */
function subtractPoints(context: SecondEditionContext, part: Part, points: number): boolean {
  const pool = context.ship[part];
  const lost = Math.min(10 * pool.max - pool.lostTenths, Math.round(10 * points));
  if (lost === 0 || context.ship.sunk) return false;
  const before = countThirdsLeft(context);
  pool.lostTenths += lost;
  recordDamage(context, part, lost);
  const count = countThirdsLeft(context);
  if (count === before || isWrecked(context.ship)) return true;
  if (count === 0) context.emitEvent("dead-in-the-water", {}, { weight: "alarm" });
  else context.emitEvent("thirds-left", { count });
  return true;
}

/** Returns whether the check passed. */
function rollFounderingCheck(context: SecondEditionContext): boolean {
  const { passed, disastrous, values } = rollSeaworthinessCheck(context);
  const kind = passed ? "stays-afloat" : disastrous ? "opens-up" : "founders";
  context.emitEvent(kind, values, { weight: passed ? "news" : "loss" });
  if (disastrous) scheduleImmediateSinking(context);
  else if (!passed) startFoundering(context);
  return passed;
}

export const damageHull: (context: SecondEditionContext, points: number) => void = creditRuleSource(
  BOOK,
  (context: SecondEditionContext, points: number) => {
    const { ship } = context;
    const [hull, rating] = [getRemainingHull(ship), getSeaworthiness(ship)];
    if (!subtractPoints(context, "hull", points)) return;
    if (isWrecked(ship)) return wreckShip(context);
    if (getSeaworthiness(ship) < rating)
      context.emitEvent("less-seaworthy", { rating: getSeaworthiness(ship) });
    removePatch(context);
    // One check for each threshold that the damage crossed, until one fails.
    for (const mark of getCheckThresholds(ship)) {
      if (hull > mark && getRemainingHull(ship) <= mark && !rollFounderingCheck(context)) return;
    }
  },
);

/** Emits and applies damage. House: a boat with no crippling points takes them as hull damage. */
export function applyPartDamage(
  context: SecondEditionContext,
  part: Part,
  points: number,
  options?: EventOptions,
): void {
  if (part === "crippling" && context.ship.crippling.max > 0) {
    context.emitEvent("crippled", { points }, options);
    subtractPoints(context, part, points);
  } else {
    context.emitEvent(
      "hull-damaged",
      { points },
      { ...options, ...(part === "crippling" && HOUSE) },
    );
    damageHull(context, points);
  }
}

/** The text mentions criticals but has no table, so the first-edition table applies. */
export function applyCriticalHit(
  context: SecondEditionContext,
  blow: Pick<Hit, "person" | "hull">,
): void {
  creditRuleSource(SHARED_RULES_BOOK, rollCritical)(context, blow);
}

const POINTS = defineDecimalInput(0, MAX_HULL_POINTS, 1);
const separate = defineBooleanInput(false);

function applyDamageInput(
  context: SecondEditionContext,
  part: Part,
  points: number,
  isSeparate: boolean,
): void {
  if (isSeparate) closeEvent(context);
  applyPartDamage(context, part, points);
}

export const DAMAGE_ACTIONS: readonly Action<Ship>[] = [
  action({
    id: "damage",
    quickSlots: { port: 4, sea: 4, fight: 4, sinking: 4 },
    group: "strike",
    inlineInput: "points",
    inputs: { points: POINTS, separate },
    resolve: (context, inputs) => applyDamageInput(context, "hull", inputs.points, inputs.separate),
  }),
  action({
    id: "cripple",
    group: "strike",
    inlineInput: "crippling",
    inputs: { crippling: POINTS, separate },
    isVisible: ({ ship }) => ship.crippling.max > 0,
    resolve: (context, inputs) =>
      applyDamageInput(context, "crippling", inputs.crippling, inputs.separate),
  }),
  action({
    id: "check-seaworthiness",
    group: "hull",
    gmOnly: true,
    inputs: {},
    checkPreconditions: ({ ship }) =>
      isWrecked(ship) ? createRefusal("already-wrecked") : undefined,
    resolve: (context) => void rollFounderingCheck(context),
  }),
];
