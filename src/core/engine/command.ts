/** The checks that every command passes before its action runs. */
import type { Action } from "./action.ts";
import type { Book } from "./book.ts";
import type { ShipView } from "./context.ts";
import { defineBooleanInput } from "./inputs.ts";
import { createRefusal, quoteInput, type Refusal } from "./message.ts";
import { type CleanInputs, normalizeId, parseInputs } from "./parse-inputs.ts";
import { createFailure, createSuccess, type Result } from "./result.ts";

/** An action, who takes it, and its inputs. A crew with no `ship` is named by `crew`. */
export interface Command {
  action: string;
  ship?: string;
  force?: boolean;
  [input: string]: unknown;
}

export function checkActionAvailable(context: ShipView, action: Action): Refusal | undefined {
  return context.ship.sunk && !action.allowedWhenSunk
    ? createRefusal("sunk")
    : action.checkPreconditions?.(context);
}

const actionsByBook = new WeakMap<Book, Map<string | undefined, Action>>();

function getActionsById(book: Book): ReadonlyMap<string | undefined, Action> {
  const known =
    actionsByBook.get(book) ?? new Map(book.actions.map((action) => [action.id, action]));
  actionsByBook.set(book, known);
  return known;
}

export function findAction(book: Book, id: string): Action | undefined {
  return getActionsById(book).get(id);
}

export function validateCommand(
  context: ShipView,
  { action: id, ship: _context, force, ...rawInputs }: Command,
): Result<{ action: Action; inputs: CleanInputs }> {
  const requested = normalizeId(id);
  const action = getActionsById(context.book).get(requested);
  if (!action) return createFailure("unknown-action", { id: quoteInput(id) });
  const read = parseInputs(
    { ...action.inputs, force: defineBooleanInput(false) },
    { ...rawInputs, force },
  );
  if (!read.ok) return read;
  const { force: forced, ...inputs } = read.value;
  const applyForce = (refusal: Refusal | undefined): Refusal | undefined =>
    refusal?.forceable && forced ? undefined : refusal;
  const reason =
    applyForce(checkActionAvailable(context, action)) ??
    checkTarget(context, inputs["target"]) ??
    applyForce(action.checkInputs?.(context, inputs));
  return reason ? { ok: false, reason } : createSuccess({ action, inputs });
}

function checkTarget(context: ShipView, target: unknown): Refusal | undefined {
  if (typeof target !== "string") return undefined;
  if (target === context.id) return createRefusal("targets-herself");
  return context.getOtherShip(target)
    ? undefined
    : createRefusal("no-such-ship", { id: quoteInput(target) });
}
