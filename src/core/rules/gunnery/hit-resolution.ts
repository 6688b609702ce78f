/** The effects of a missile hit that are common to all books. */
import { createFormula, type Formula } from "../../engine/dice.ts";
import { createTermValue } from "../../engine/message.ts";
import type { ShipContext } from "../../engine/context.ts";
import type { Role } from "../../engine/crew.ts";
import { engageInCombat } from "../common/combat-link.ts";
import { createEngineValues } from "./engine-type.ts";
import type { Hit } from "./book-hooks.ts";
import { startEngineWork, REPAIR_SECONDS, getEngineWork } from "./engine-crew.ts";
import {
  type Engine,
  ENGINE_STATES,
  type EngineState,
  type GunneryContext,
  GUNNERY,
} from "./state.ts";
import { hasModule } from "../../engine/rule-module.ts";

export function hasEngines(context: ShipContext): context is GunneryContext {
  return hasModule(context, GUNNERY);
}

export function openFire(context: ShipContext, other: ShipContext): void {
  engageInCombat(context, other);
  for (const participant of [context, other])
    participant.book.missileTarget?.joinBattle?.(participant);
}

/** Applies `hit`. If the book has no `missileTarget` hooks, emits an event for the GM to resolve. */
export function deliverHit(context: ShipContext, hit: Hit): void {
  const { missileTarget } = context.book;
  if (missileTarget) missileTarget.takeHit(context, hit);
  else
    context.emitEvent("hit-unpriced", { weapon: createTermValue(hit.weapon) }, { weight: "alarm" });
}

/** Damages one person in the roles `among`, by default those exposed on deck. */
export function woundExposedPerson(
  context: ShipContext,
  damage: Formula,
  among?: readonly Role[],
): void {
  const { missileTarget } = context.book;
  const rollDamage = (): number => context.roll("wound", damage);
  if (missileTarget)
    missileTarget.damageCrewMember(
      context,
      among ?? missileTarget.rollExposedRoles(context),
      rollDamage,
    );
  else context.emitEvent("wound-unpriced", { damage: rollDamage() }, { weight: "alarm" });
}

/** Picks a random engine from `among`. Emits an event if it is empty. */
export function pickEngine(context: ShipContext, among: readonly Engine[]): Engine | undefined {
  const engine =
    among[among.length > 1 ? context.roll("which-engine", createFormula(1, among.length)) - 1 : 0];
  if (!engine) context.emitEvent("no-engine-to-damage");
  return engine;
}

/**
 * Keeps the worse of the current state and `state`, and cancels any repair. An offset engine starts
 * its repair automatically.
 */
export function applyEngineDamage(
  context: GunneryContext,
  engine: Engine,
  state: EngineState,
): void {
  if (ENGINE_STATES.indexOf(state) > ENGINE_STATES.indexOf(engine.state)) engine.state = state;
  const isLost = engine.state === "destroyed";
  context.endProcesses(
    ...getEngineWork(context.ship, engine).filter(({ task }) => isLost || task !== "loading"),
  );
  if (engine.state === "offset")
    startEngineWork(context, engine, "under-repair", REPAIR_SECONDS.offset);
  if (engine.state === "damaged") context.emitEvent("engine-damaged", createEngineValues(engine));
  else
    context.emitEvent("engine-harmed", {
      ...createEngineValues(engine),
      state: createTermValue(engine.state),
    });
}
