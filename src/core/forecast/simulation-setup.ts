/** What every run of a forecast starts from. */
import { quoteInput, type Refusal, createRefusal } from "../engine/message.ts";
import { normalizeId } from "../engine/parse-inputs.ts";
import { getOwnProperty } from "../engine/ship.ts";
import { checkOptions } from "../api/rule-options.ts";
import { findDescriptor, type ActionDescriptor } from "../api/queries.ts";
import type { Command } from "../api/run-command.ts";
import { validateState, type Fleet, FleetSchema } from "../api/fleet-schema.ts";
import { redactUnobservedShips } from "./redact-other-ships.ts";
import { createFailure, createSuccess, type Result } from "../engine/result.ts";

/** A no-op action id that forecasts the ship's current state. */
export const CARRY_ON = "carry-on";
const ENDS = ["port", "safe"] as const;

export interface SimulationOptions {
  /** `port` runs to the end of the voyage; `safe` stops once the ship is out of danger. */
  until?: (typeof ENDS)[number] | undefined;
  /** The ships that a player observes. With this, the forecast uses none of the GM's secrets. */
  observed?: readonly string[] | undefined;
}

export interface SimulationSetup {
  fleet: Fleet;
  orders: Command[];
  ship: string;
  target: string | undefined;
  /** If `undefined`, no time passes after the last command. */
  until: SimulationOptions["until"];
  forPlayer: boolean;
}

function findActionDescriptor(
  fleet: Fleet,
  { action, ship }: Command,
): ActionDescriptor | undefined {
  if (ship === undefined || !getOwnProperty(fleet.ships, ship)) return undefined;
  return findDescriptor(fleet, ship, action);
}

/** A GM-only command may roll against a secret value, as a loyalty check does. */
function checkPlayerCommand(
  fleet: Fleet,
  command: Command,
  observed: readonly string[],
): Refusal | undefined {
  if (!observed.includes(command.ship ?? "")) return createRefusal("not-observed");
  return findActionDescriptor(fleet, command)?.gmOnly ? createRefusal("gm-only") : undefined;
}

function normalizeCommand(command: Command): Command[] {
  const id = normalizeId(command.action);
  if (id === "advance") return [{ unattended: true, ...command }];
  return id === CARRY_ON ? [] : [command];
}

export function createSimulationSetup(
  rawInputs: Fleet,
  orders: readonly Command[],
  { until, observed }: SimulationOptions,
): Result<SimulationSetup> {
  const last = orders.at(-1);
  const invalidIndex = orders.findIndex(
    (command) => typeof command !== "object" || command === null,
  );
  if (!last || invalidIndex >= 0)
    return createFailure("unknown-action", { id: quoteInput(orders[invalidIndex]) });
  if (until !== undefined && !ENDS.includes(until)) {
    const values = { given: quoteInput(until), options: ENDS.join(", ") };
    return createFailure("not-an-option", { ...values, input: { input: "until" } });
  }
  if (observed !== undefined && !Array.isArray(observed)) {
    return createFailure("not-a-list", { input: { input: "observed" } });
  }
  const checked = validateState(FleetSchema, rawInputs);
  if (!checked.ok) return checked;
  const { value: state } = checked;
  const { ship = "" } = last;
  if (!getOwnProperty(state.ships, ship))
    return createFailure("no-such-ship", { id: quoteInput(last.ship) });
  const reason =
    (state.rules && checkOptions(state.rules)) ??
    orders.map((command) => observed && checkPlayerCommand(state, command, observed)).find(Boolean);
  if (reason) return { ok: false, reason };

  const target = typeof last["target"] === "string" ? last["target"] : undefined;
  const fleet = observed
    ? redactUnobservedShips(state, observed, target === undefined ? [] : [target])
    : state;
  // No rule reads a log, and every run would have to copy it.
  for (const fleetShip of Object.values(fleet.ships))
    Object.assign(fleetShip, { log: [], filed: 0 });
  const usual = target === undefined ? "port" : "safe";
  return createSuccess({
    fleet,
    orders: orders.flatMap(normalizeCommand),
    ship,
    target,
    until: until ?? (findActionDescriptor(fleet, last)?.passesTime ? undefined : usual),
    forPlayer: observed !== undefined,
  });
}
