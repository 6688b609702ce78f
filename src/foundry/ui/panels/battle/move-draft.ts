/** This user's unsubmitted move command for one ship, and its preview. */
import { getShipOutline, createShipView } from "../../../../core/internal.ts";
import { type Input, type ActionDescriptor, previewOf, whyNot } from "../../../../core/index.ts";
import type { ModuleActor } from "../../../platform/actor-lookup.ts";
import type { MovePlan } from "../../canvas/move-preview.ts";
import { getSelectedShipUuids } from "../../../documents/tokens/tokens.ts";
import type { FormValues } from "../../common/form.ts";
import { buildSelectOptions } from "../../sheets/muster-view.ts";
import { localize, localizeForBook, localizeRefusal } from "../../../platform/localization.ts";
import { type Combatant, localizeMessages } from "./combatants.ts";

/** A choice with no more options than this is a row of buttons. */
const MAX_IN_A_ROW = 3;

export interface MoveDraft {
  actor: ModuleActor;
  command: FormValues & { action: string };
  plan: MovePlan | undefined;
  view: object;
}

/** The ship and action that the user requested. They stay selected until the ship moves. */
let requestedMove: { uuid: string; action: string } | undefined;
let draft: { uuid: string; inputs: FormValues } = { uuid: "", inputs: {} };

export function startMoveDraft(requested: typeof requestedMove): void {
  requestedMove = requested;
  draft = { uuid: "", inputs: {} };
}

/** Clears only this ship's draft: the user may have started another while the move was pending. */
export function clearMoveDraft({ uuid }: ModuleActor): void {
  if (requestedMove?.uuid === uuid) requestedMove = undefined;
  if (draft.uuid === uuid) draft.inputs = {};
}

export function setMoveInput(name: string, value: unknown): void {
  draft.inputs[name] = value === "" ? undefined : value;
}

/** Returns the requested ship, or else one that the user may move now, preferring a selected one. */
function findActiveCombatant(all: readonly Combatant[]): [Combatant, ActionDescriptor] | undefined {
  const selected = getSelectedShipUuids();
  const moves = all.flatMap((combatant) => {
    const isRequested = combatant.actor.uuid === requestedMove?.uuid;
    const ids = [
      ...combatant.battle.steps,
      ...(isRequested && requestedMove && game.user.isGM ? [requestedMove] : []),
    ];
    const descriptor = ids
      .map(({ action }) => combatant.buttons.offer(action))
      .find((offer) => offer?.previewed);
    return descriptor
      ? [
          {
            each: combatant,
            offer: descriptor,
            rank: 2 * Number(isRequested) + Number(selected.has(combatant.actor.uuid)),
          },
        ]
      : [];
  });
  const [best] = moves.toSorted((a, b) => b.rank - a.rank);
  return best && [best.each, best.offer];
}

function buildFieldView(book: string, input: Input): object {
  const { name, kind } = input;
  const value = draft.inputs[name] ?? input.default;
  const options = input.kind === "choice" ? buildSelectOptions(input.options, value) : undefined;
  const inARow = options && options.length <= MAX_IN_A_ROW;
  return {
    name,
    label: localizeForBook(book, `input.${name}`),
    value,
    options,
    inARow,
    flag: kind === "flag",
  };
}

export function getMoveDraft(all: readonly Combatant[]): MoveDraft | undefined {
  const [combatant, descriptor] = findActiveCombatant(all) ?? [];
  if (!combatant || !descriptor) {
    startMoveDraft(undefined);
    return undefined;
  }
  const { actor, name, fleet, battle } = combatant;
  const ship = actor.uuid;
  if (draft.uuid !== ship) draft = { uuid: ship, inputs: {} };
  const rawInputs = { ...draft.inputs, action: descriptor.id };
  const reason = whyNot(fleet, { ...rawInputs, ship });
  const force = game.user.isGM && reason?.forceable === true;
  const preview = previewOf(fleet, { ...rawInputs, ship, force });
  const context = createShipView(fleet, ship);
  return {
    actor,
    command: { ...rawInputs, force },
    plan: preview &&
      context.position && {
        ...preview,
        outline: getShipOutline(context),
        windFrom: battle.wind?.bearing,
      },
    view: {
      title: localize("battle.helm", { name }),
      fields: descriptor.inputs
        .filter(({ gmOnly }) => game.user.isGM || !gmOnly)
        .map((input) => buildFieldView(descriptor.book, input)),
      problem: reason && localizeRefusal(reason),
      tracks: preview?.tracks.map(({ text }) => localizeMessages(...text)),
      confirm: force
        ? localize("dialog.force")
        : localizeForBook(descriptor.book, `action.${descriptor.id}.label`),
    },
  };
}
