/** Simulates one run of a forecast. */
import { getShipBook } from "../books/index.ts";
import { reconcileShip } from "../engine/scheduler.ts";
import type { ActionForecast } from "../engine/action.ts";
import { normalizeId } from "../engine/parse-inputs.ts";
import type { Dice } from "../engine/dice.ts";
import type { Event } from "../engine/events.ts";
import { CommandContext, type ShipContext, type ShipView } from "../engine/context.ts";
import type { OutcomeSummary } from "../engine/summary.ts";
import { countFit, HAND_ROLES } from "../engine/crew.ts";
import { getOwnProperty } from "../engine/ship.ts";
import { executeAction } from "../api/run-command.ts";
import { cloneFleet } from "../api/fleet-schema.ts";
import { createShipView } from "../api/ship-view.ts";
import { runToCompletion, summarizeOutcome } from "./run-to-completion.ts";
import type { SimulationSetup } from "./simulation-setup.ts";
import { redactSecrets } from "./redact-own-ship.ts";
import { createFailure, createSuccess, type Result } from "../engine/result.ts";

/** How one ship came out of a run. */
export interface ShipOutcome {
  sunk: boolean;
  disabled: boolean;
  hullLostTenths: number;
  handsLost: number;
}

export interface RunResult {
  ownShip: ShipOutcome;
  target: ShipOutcome | undefined;
  /** Time until the run ended or the ship was lost. */
  seconds: number;
  arrivedAfter: number | undefined;
  succeeded: boolean;
  outOfStores: boolean;
  hungry: boolean;
  scurvy: boolean;
}

function isOutOfStores({ stores, inPort }: OutcomeSummary): boolean {
  return !inPort && (stores?.days?.food === 0 || stores?.days?.water === 0);
}

interface ShipSnapshot {
  hullTenths: number;
  hands: number;
}

function createSnapshot(
  context: ShipView,
  { hull }: OutcomeSummary = summarizeOutcome(context),
): ShipSnapshot {
  const hullTenths = context.ship.sunk ? 0 : Math.round(10 * hull.value);
  return { hullTenths, hands: countFit(context.crew, HAND_ROLES) };
}

function getShipOutcome(
  context: ShipContext,
  previous: ShipSnapshot,
  summary: OutcomeSummary,
): ShipOutcome {
  const { sunk } = context.ship;
  const left = createSnapshot(context, summary);
  return {
    sunk,
    disabled: summary.status === "disabled",
    hullLostTenths: Math.max(0, previous.hullTenths - left.hullTenths),
    // The books differ on who survives a wreck, so count all hands as lost to the ship.
    handsLost: Math.max(0, previous.hands - (sunk ? 0 : left.hands)),
  };
}

function isSuccessEvent(forecast: ActionForecast, event: Event, shipId: string): boolean {
  if (event.ship !== shipId) return forecast.targetSuccessEvents?.includes(event.kind) ?? false;
  return (
    forecast.successEvents.includes(event.kind) && (forecast.isSuccess?.(event.values) ?? true)
  );
}

function getSuccessCriteria({ fleet, ship, orders }: SimulationSetup): ActionForecast[] {
  const actionIds = new Set(orders.map(({ action }) => normalizeId(action)));
  const { actions } = createShipView(fleet, ship).book;
  return actions.flatMap(({ id, forecast }) => (forecast && actionIds.has(id) ? [forecast] : []));
}

/** Returns a function that simulates one run per call. */
export function createRunSimulator(plan: SimulationSetup): (dice: Dice) => Result<RunResult> {
  const [ownSnapshot, targetSnapshot] = [plan.ship, plan.target].map((id) =>
    getOwnProperty(plan.fleet.ships, id)
      ? createSnapshot(createShipView(plan.fleet, String(id)))
      : undefined,
  );
  const successCriteria = getSuccessCriteria(plan);
  return (dice) => simulateRun(plan, dice, successCriteria, ownSnapshot, targetSnapshot);
}

function simulateRun(
  plan: SimulationSetup,
  dice: Dice,
  successCriteria: readonly ActionForecast[],
  ownSnapshot?: ShipSnapshot,
  targetSnapshot?: ShipSnapshot,
): Result<RunResult> {
  const fleet = cloneFleet(plan.fleet);
  if (successCriteria.some(({ ignoresPositions }) => ignoresPositions)) delete fleet.positions;
  const commandContext = new CommandContext(fleet, dice, getShipBook);
  commandContext.isRecorded = false;
  const [context, target] = [plan.ship, plan.target].map((id) => commandContext.getShip(id ?? ""));
  if (!context || !ownSnapshot) return createFailure("no-such-ship", { id: plan.ship });
  if (plan.forPlayer) commandContext.getShips().forEach(redactSecrets);
  const wasSunk = context.ship.sunk;

  for (const command of plan.orders) {
    const reason = executeAction(commandContext, command);
    if (reason) return { ok: false, reason };
    for (const shipContext of commandContext.getShips()) reconcileShip(shipContext);
  }
  const succeeded = successCriteria.some((criteria) =>
    commandContext.events.some((event) => isSuccessEvent(criteria, event, context.id)),
  );
  const ordered = summarizeOutcome(context);
  if (plan.until)
    runToCompletion(
      target ? [context, target] : [context],
      plan.until === "port" ? context : undefined,
    );

  const events = commandContext.events.filter(({ ship }) => ship === context.id);
  const findEvent = (kind: string): Event | undefined =>
    events.find((event) => event.kind === kind);
  const loss = context.ship.sunk ? events.findLast(({ weight }) => weight === "loss") : undefined;
  return createSuccess({
    ownShip: getShipOutcome(context, ownSnapshot, plan.until ? summarizeOutcome(context) : ordered),
    target:
      target && targetSnapshot && getShipOutcome(target, targetSnapshot, summarizeOutcome(target)),
    seconds: wasSunk ? 0 : (loss?.elapsed ?? commandContext.elapsed),
    arrivedAfter: findEvent("arrives")?.elapsed,
    succeeded,
    outOfStores:
      isOutOfStores(ordered) || (findEvent("food-gone") ?? findEvent("water-gone")) !== undefined,
    hungry: findEvent("first-short-day") !== undefined || context.crew.health.shortDays > 0,
    scurvy: findEvent("scurvy-begins") !== undefined || context.crew.health.scurvy.length > 0,
  });
}
