import { BUILT_IN_LIBRARY } from "../books/index.ts";
import type { Preview } from "../engine/battle-view.ts";
import { reconcileShip } from "../engine/scheduler.ts";
import type { Dice } from "../engine/dice.ts";
import type { Event } from "../engine/events.ts";
import { type LogEntry, readEntry } from "../engine/log.ts";
import { quoteInput, type Refusal, createRefusal } from "../engine/message.ts";
import { CommandContext } from "../engine/context.ts";
import { normalizeId, parseInputs } from "../engine/parse-inputs.ts";
import { updateCrewSnapshots } from "../rules/common/crew-snapshot.ts";
import { CREW_EDITS } from "../rules/common/muster.ts";
import { getOwnProperty, type ShipBase } from "../engine/ship.ts";
import { checkOptions } from "./rule-options.ts";
import { validateState, type Fleet } from "./fleet-schema.ts";
import { createShipView } from "./ship-view.ts";
import type { BookLibrary, LibraryFleet } from "../engine/book-library.ts";
import { type Command, validateCommand } from "../engine/command.ts";

export type { Command };

export interface Resolved<State = Fleet> {
  ok: true;
  fleet: State;
  events: Event[];
  /** The seconds that passed. */
  elapsed: number;
  /** Log entries for the caller to archive, produced by log overflow or by `file-log`. */
  filed: { ship: string; entries: LogEntry[] }[];
}

export type Outcome<State = Fleet> = Resolved<State> | { ok: false; reason: Refusal };

/** Resolves one command on a copy of the fleet. Bad input is refused, never thrown. */
export function run(fleet: Fleet, command: Command, dice: Dice): Outcome {
  return runCommand(BUILT_IN_LIBRARY, fleet, command, dice);
}

export function runCommand<Ship extends ShipBase>(
  library: BookLibrary<Ship>,
  fleet: LibraryFleet<Ship>,
  command: Command,
  dice: Dice,
): Outcome<LibraryFleet<Ship>> {
  if (typeof command !== "object" || command === null) {
    return { ok: false, reason: createRefusal("unknown-action", { id: quoteInput(command) }) };
  }
  const draft = validateState(library.fleetSchema, fleet);
  if (!draft.ok) return draft;
  const commandContext = new CommandContext(draft.value, dice, library.getShipBook);
  const forCrew = command.ship === undefined && command["crew"] !== undefined;
  const { rules } = draft.value;
  const reason =
    (rules && checkOptions(rules, library)) ??
    (forCrew ? editCrew : executeAction)(commandContext, command);
  if (reason) return { ok: false, reason };
  for (const context of commandContext.getShips()) reconcileShip(context);
  updateCrewSnapshots(draft.value);
  if (rules?.calendar)
    rules.calendar.elapsed = (rules.calendar.elapsed ?? 0) + commandContext.elapsed;
  const filed = [...commandContext.filed].map(([ship, stored]) => ({
    ship,
    entries: stored.map(readEntry),
  }));
  return {
    ok: true,
    fleet: draft.value,
    events: commandContext.events,
    elapsed: commandContext.elapsed,
    filed,
  };
}

/** Returns the refusal that `command` would get before any roll, if any. Does not mutate `fleet`. */
export function whyNot(fleet: Fleet, command: Command): Refusal | undefined {
  if (!getOwnProperty(fleet.ships, command.ship))
    return createRefusal("no-such-ship", { id: quoteInput(command.ship) });
  const validated = validateCommand(createShipView(fleet, String(command.ship)), command);
  return validated.ok ? undefined : validated.reason;
}

/** Returns the path of a movement command, or `undefined` if it has no preview or is refused. */
export function previewOf(fleet: Fleet, command: Command): Preview | undefined {
  if (!getOwnProperty(fleet.ships, command.ship)) return undefined;
  const context = createShipView(fleet, String(command.ship));
  const validated = validateCommand(context, command);
  return validated.ok
    ? validated.value.action.preview?.(context, validated.value.inputs)
    : undefined;
}

export function executeAction(commandContext: CommandContext, command: Command): Refusal | void {
  const context = commandContext.getShip(command.ship ?? "");
  if (!context) return createRefusal("no-such-ship", { id: quoteInput(command.ship) });
  const validated = validateCommand(context, command);
  if (!validated.ok) return validated.reason;
  return validated.value.action.resolve(context, validated.value.inputs);
}

function editCrew(
  commandContext: CommandContext,
  { action: id, crew: crewId, ship: _none, ...rawInputs }: Command,
): Refusal | void {
  const crew = getOwnProperty(commandContext.fleet.crews, crewId);
  if (!crew) return createRefusal("no-such-crew", { id: quoteInput(crewId) });
  const edit = CREW_EDITS.find((candidate) => candidate.id === normalizeId(id));
  if (!edit) return createRefusal("unknown-action", { id: quoteInput(id) });
  const read = parseInputs(edit.inputs, rawInputs);
  return read.ok ? edit.apply(crew, read.value) : read.reason;
}
