/** The buttons that this user gets for a ship's actions. */
import { getShipBook, type Book, ROUND, TURN } from "../../../core/internal.ts";
import {
  actions,
  type ProcessStatusRow,
  type Fleet,
  type Notice,
  type ActionDescriptor,
  type SuggestedCommand,
  type Summary,
} from "../../../core/index.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { canActForCharacter, isActionOffered } from "../../commands/authorize.ts";
import { localize, localizeForBook, localizeRefusal } from "../../platform/localization.ts";
import { createPrincipal } from "../../commands/principal.ts";

export interface Button {
  subject: string;
  action: string;
  /** JSON. */
  inputs: string;
  /** Unique on the sheet, so that focus is restored after a render. */
  key: string;
  label: string;
  /** The action's description, or the refusal reason. */
  hint: string;
  refused: boolean;
  /** Its odds can be forecast. */
  hasOdds: boolean;
}

export interface GroupButton extends Button {
  typed: { name: string; label: string; value: unknown } | undefined;
  hasOptions: boolean;
}

export interface Buttons {
  book: Book;
  /** The button for one action, unless this user may not take it. */
  getButton(
    action: string,
    inputs?: SuggestedCommand["inputs"],
    label?: string,
  ): Button | undefined;
  inGroup(group: string, typed: ReadonlyMap<string, string>): GroupButton[];
  /** The button for `offer`, with its inline input and options. */
  createGroupButton(offer: ActionDescriptor, typed: ReadonlyMap<string, string>): GroupButton;
  /** The button for one of the scene's tools, if it is for this user. By default it is the GM's. */
  getToolButtons(id: string, allowed?: boolean): Button[];
  forConcern(row: Notice & Partial<ProcessStatusRow>): Button[];
  /** One button for each of the book's time steps in [`start`, `end`), plus the wait button. */
  forTime(start?: number, end?: number): Button[];
  offer(action: string): ActionDescriptor | undefined;
  offers: readonly ActionDescriptor[];
}

export function getVisibleStatusRows({ concerns }: Summary): ProcessStatusRow[] {
  return concerns.filter(({ secret }) => game.user.isGM || !secret);
}

export function createActionButtons(ship: ModuleActor, fleet: Fleet, summary: Summary): Buttons {
  const [book, { stranger }] = [getShipBook(summary), summary];
  const party = fleet.ships[ship.uuid]?.party ?? [];
  const principal = createPrincipal(game.user);
  const offers = (
    ship.pack || (!ship.isOwner && party.length === 0) ? [] : actions(fleet, ship.uuid)
  ).filter((descriptor) => isActionOffered(principal, { uuid: ship.uuid, party }, descriptor));
  // A book without time steps still needs them for swimmer and boat processes.
  const untimed = Object.keys(book.spans).length === 0 && summary.busy;
  const timeSteps = untimed ? { round: ROUND, turn: TURN } : book.spans;
  const findDescriptor = (action: string): ActionDescriptor | undefined =>
    offers.find(({ id }) => id === action);

  const createButton = (
    { id, refusal, isAttempt = false }: ActionDescriptor,
    inputs: SuggestedCommand["inputs"] = {},
    label?: string,
  ): Button => ({
    subject: ship.uuid,
    action: id,
    inputs: JSON.stringify(inputs),
    key: [id, ...Object.values(inputs)].join("-").replaceAll(".", "-"),
    label: label ?? localizeForBook(book.id, `action.${id}.label`),
    hint: refusal ? localizeRefusal(refusal) : localizeForBook(book.id, `action.${id}.hint`),
    refused: refusal !== undefined,
    hasOdds: id === "set-sail" || isAttempt,
  });

  const getButton: Buttons["getButton"] = (action, inputs, label) => {
    const found = findDescriptor(action);
    const allowed = found && canActForCharacter(principal, party, found, inputs?.["who"]);
    return allowed ? createButton(found, inputs, label) : undefined;
  };

  const getToolButtons: Buttons["getToolButtons"] = (id, allowed = game.user.isGM) =>
    allowed && !ship.pack ? [createButton({ id, book: book.id, inputs: [] })] : [];

  const createGroupButton: Buttons["createGroupButton"] = (offer, typed) => {
    const input = offer.inputs.find(({ name }) => name === offer.inlineInput);
    return {
      ...createButton(offer),
      typed: input && {
        name: input.name,
        label: localizeForBook(book.id, `input.${input.name}`),
        value: typed.get(offer.id) ?? input.default,
      },
      hasOptions:
        !offer.opensDialog && !offer.previewed && offer.inputs.some((other) => other !== input),
    };
  };

  return {
    book,
    getButton,
    getToolButtons,
    offer: findDescriptor,
    offers,
    createGroupButton,
    inGroup: (group, typed) =>
      offers
        .filter((offer) => offer.group === group)
        .map((offer) => createGroupButton(offer, typed)),
    forConcern: ({ kind, job, steps, work }) => [
      ...(stranger && stranger.job === job && !stranger.placed
        ? [
            ...getToolButtons("place-stranger"),
            ...(findDescriptor("sight-ship") ? getToolButtons("chase-stranger") : []),
          ]
        : []),
      ...steps.flatMap(({ action, inputs }) => {
        const label =
          action === "assign" ? localize("sheet.send", { count: work?.needed ?? 0 }) : undefined;
        return getButton(action, inputs, label) ?? [];
      }),
      // A ship with no characters offers the scene only while it boards, so that a card seldom has two.
      ...((party.length > 0 ? ["grappled", "rammed"] : ["boarding"]).includes(kind)
        ? getToolButtons("open-boarding-scene")
        : []),
    ],
    forTime: (start, end) =>
      [
        ...Object.entries(timeSteps)
          .slice(start, end)
          .map(([unit, seconds]) => getButton("advance", { seconds }, localize(`time.${unit}`))),
        Object.keys(timeSteps).length > 0 ? getButton("wait") : undefined,
      ].filter((button) => button !== undefined),
  };
}
