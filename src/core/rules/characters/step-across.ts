/** Leaving a ship for one that is grappled to it, up to the moment that it sinks. House. */
import { type Action, createActionFactory } from "../../engine/action.ts";
import { SHIP_ID_INPUT, defineBooleanInput } from "../../engine/inputs.ts";
import {
  createForceableRefusal,
  createShipValue,
  createMessage,
  type Refusal,
  createRefusal,
} from "../../engine/message.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { findProcess, hasProcess, appendPersonalProcesses } from "../../engine/process.ts";
import type { SuggestedCommand } from "../../engine/summary.ts";
import { getTargetShip } from "../common/engagement.ts";
import { moveCharacterAboard } from "./embarkation.ts";
import { transferCrew } from "./boats.ts";
import { findBalancePrompt, getCharacterPrompts, isSinkingSave } from "./prompts.ts";
import { checkCapacity, countCrewAboard } from "./capacity.ts";
import {
  defineCharacterAction,
  createCharacterProcessFields,
  isAboard,
  NO_CHARACTER,
  type CharacterProcessRule,
  createCharacterStep,
  emitCharacterEvent,
} from "./character-queries.ts";
import type { Person } from "../../engine/character-state.ts";

const HOUSE_RULE = { provenance: "house" } as const;

/** Returns the ids of the ships that `ship` is grappled or Locked to, or was as it sank. */
export function getGrappledShipIds({ book, ship }: ShipView): string[] {
  const linkedIds = [...ship.processes, ...ship.personal].flatMap((process) =>
    (process.kind === "grappled" || process.kind === "escape-route") && "other" in process
      ? [String(process.other)]
      : [],
  );
  const lockedIds = book.getLockedShipIds?.(ship) ?? [];
  return [...new Set([...linkedIds, ...lockedIds])];
}

/** Call this as a ship sinks, before its processes are cleared: it preserves the grapples' ids. */
export function recordEscapeRoutes(context: ShipContext): void {
  const { ship } = context;
  for (const other of getGrappledShipIds(context)) {
    appendPersonalProcesses(ship, {
      kind: "escape-route",
      ...createCharacterProcessFields(ship, NO_CHARACTER, 0),
      other,
    });
  }
}

/** Ends each escape route once no save is owed or the ship at its other end has sunk. */
export function updateEscapeRoutes(context: ShipContext): void {
  const { ship } = context;
  const routes = ship.personal.filter((process) => process.kind === "escape-route");
  const isSaveOwed = hasProcess(ship, "saves") || getCharacterPrompts(ship).some(isSinkingSave);
  context.endProcesses(
    ...routes.filter(({ other }) => !isSaveOwed || context.getOtherShip(other)?.ship.sunk),
  );
}

export function getStepAcrossSteps(view: ShipView, who: number): SuggestedCommand[] {
  return getGrappledShipIds(view).map((target) =>
    createCharacterStep(who, "step-across", { target }),
  );
}

export const escapeRouteRule: CharacterProcessRule<"escape-route"> = {
  stage: "sinking",
  rate: () => 0,
  onExpire: (context, route) => context.endProcesses(route),
  getStatus: ({ ship }, { other }) => ({
    text: createMessage("can-step-across", createShipValue(other)),
    ...HOUSE_RULE,
    steps: hasProcess(ship, "saves")
      ? [{ action: "crew-steps-across", inputs: { target: other } }]
      : [],
  }),
};

function checkTarget(view: ShipView, targetId: string, addedCount: number): Refusal | undefined {
  const target = view.getOtherShip(targetId);
  if (!target || target.ship.sunk) return createRefusal("target-sunk");
  return getGrappledShipIds(view).includes(targetId)
    ? checkCapacity(target, addedCount, "deck-only")
    : createForceableRefusal("not-grappled-to-target", createShipValue(targetId));
}

function checkCharacter({ ship }: ShipView, person: Person): Refusal | undefined {
  const { name, place } = person;
  if (findBalancePrompt(ship, person)) return createRefusal("roll-first", { name });
  return isAboard(person) || place === "going-down"
    ? undefined
    : createRefusal("not-aboard", { name });
}

function moveCrewAcross(context: ShipContext, target: ShipContext, joinsCrew: boolean): void {
  const count = countCrewAboard(context);
  if (joinsCrew) transferCrew(context, target, count);
  context.ship.abandoned = true;
  context.endProcesses(findProcess(context.ship, "saves"));
  const kind = joinsCrew ? "crew-joins-other-crew" : "crew-stepped-across";
  context.emitEvent(kind, { count, ...createShipValue(target.id) }, HOUSE_RULE);
}

/** The unattended answer to a crew's saves. Returns whether a grappled ship took the crew. */
export function tryCrewEscape(context: ShipContext): boolean {
  const targetId = getGrappledShipIds(context).find(
    (id) => !checkTarget(context, id, countCrewAboard(context)),
  );
  if (targetId !== undefined) moveCrewAcross(context, getTargetShip(context, targetId), false);
  return targetId !== undefined;
}

export const STEP_ACROSS_ACTIONS: readonly Action[] = [
  defineCharacterAction({
    id: "step-across",
    inputs: { target: SHIP_ID_INPUT },
    checkInputs: (view, person, { target }) =>
      checkCharacter(view, person) ?? checkTarget(view, target, 1),
    resolve(context, person, { target }) {
      const saves = getCharacterPrompts(context.ship).filter(isSinkingSave);
      context.endProcesses(...saves.filter(({ who }) => who === person.number));
      person.place = "on-deck";
      emitCharacterEvent(context, person, "stepped-across", createShipValue(target), HOUSE_RULE);
      const targetContext = getTargetShip(context, target);
      emitCharacterEvent(targetContext, moveCharacterAboard(targetContext, person), "comes-aboard");
    },
  }),
  createActionFactory()({
    id: "crew-steps-across",
    group: "boats",
    gmOnly: true,
    allowedWhenSunk: true,
    inputs: { target: SHIP_ID_INPUT, joinsCrew: defineBooleanInput(false) },
    isVisible: (view) => getGrappledShipIds(view).length > 0,
    checkPreconditions: (view) =>
      countCrewAboard(view) === 0 || (view.ship.sunk && !hasProcess(view.ship, "saves"))
        ? createRefusal("no-crew-to-move")
        : undefined,
    checkInputs: (view, { target }) => checkTarget(view, target, countCrewAboard(view)),
    resolve: (context, { target, joinsCrew }) =>
      moveCrewAcross(context, getTargetShip(context, target), joinsCrew),
  }),
];
