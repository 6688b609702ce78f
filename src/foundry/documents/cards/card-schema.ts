/** What a card stores: the events of one command. Each client localizes them for its user. */
import * as v from "valibot";
import { EventSchema, PositionsSchema } from "../../../core/internal.ts";
import { type Event, type Fleet, summarize } from "../../../core/index.ts";
import { getStoredLinks } from "../actors/read-state.ts";
import { findActorByUuid } from "../../platform/actor-lookup.ts";
import { getMovedShipIds } from "../tokens/battle-movement.ts";
import { getHiddenShipUuids } from "../tokens/positions.ts";
import { concealHiddenShips } from "./hidden-ship-events.ts";
import { ChangeSchema } from "../actors/state-diff.ts";
import type { RolledDie } from "../../platform/dice.ts";
import { CommandSchema } from "./command-schema.ts";
import { getDisplayStatus } from "../actors/display-status.ts";
import { MODULE } from "../../platform/ids.ts";
import { getWitnessIds } from "../actors/alongside.ts";
import { ownsCharacter } from "../actors/characters.ts";
import { abridgeEvents, decodeDice, deserializeCard, listDice } from "./card-storage.ts";
import { getShipName, ShipLabelSchema } from "../../platform/ship-names.ts";
import { createShipLabels } from "./card-labels.ts";
import { ChatModeSchema } from "../../platform/chat-mode.ts";

const ShipStatsSchema = v.object({
  status: v.string(),
  hull: v.number(),
  hands: v.number(),
  miles: v.number(),
  speed: v.number(),
  purse: v.optional(v.number()),
  /** Point pools other than the hull, by term id. */
  gauges: v.optional(v.record(v.string(), v.number()), {}),
});
export type CardShipStats = v.InferOutput<typeof ShipStatsSchema>;

export const CardSchema = v.object({
  command: CommandSchema,
  /** The id of the user who gave the command. */
  by: v.string(),
  /** That user's chat mode. It can only narrow the audience. Absent means public. */
  chatMode: v.optional(ChatModeSchema),
  events: v.array(EventSchema),
  /** Present if `events` omits some of the command's events. */
  abridged: v.optional(v.object({ dice: v.array(v.number()), hasAllDice: v.boolean() })),
  ships: v.array(
    v.object({
      uuid: v.string(),
      name: v.string(),
      before: ShipStatsSchema,
      after: ShipStatsSchema,
      /** The players who observed the ship before or after the command. */
      observerIds: v.optional(v.array(v.string())),
    }),
  ),
  /** The labels of the ships whose names some reader does not know. */
  labels: v.optional(v.array(ShipLabelSchema)),
  changes: v.array(ChangeSchema),
  /** The ships that the request named to advance together, as the fleet panel does. */
  company: v.optional(v.array(v.string())),
  /** Where the ships were, so that changing a die measures as the command did. */
  positions: v.optional(PositionsSchema),
  bounds: v.optional(
    v.object({ left: v.number(), top: v.number(), right: v.number(), bottom: v.number() }),
  ),
  /** The scene that those are on, and the ships that the command moved from there. */
  scene: v.optional(v.string()),
  moved: v.optional(v.array(v.string()), []),
  /** By token UUID, where each token that the command moved was before. */
  previousPoses: v.optional(
    v.record(v.string(), v.object({ x: v.number(), y: v.number(), rotation: v.number() })),
  ),
  /** By port UUID, each stored market that the command changed. */
  marketChanges: v.optional(
    v.record(v.string(), v.object({ before: v.string(), after: v.string() })),
  ),
  /** The UUIDs of the documents that were created for the command. */
  newActors: v.optional(v.array(v.string())),
  newTokens: v.optional(v.array(v.string())),
  /** The indexes of the dice whose faces the GM has chosen. */
  setDice: v.array(v.number()),
  undone: v.boolean(),
  /** How far it moved the world's time, or `null` if it does not affect it. */
  worldSeconds: v.optional(v.nullable(v.number()), null),
});
export type Card = v.InferOutput<typeof CardSchema>;

/** A card of format 2 does not list the boat that was created for it. */
function migrateCard(card: Card): Card {
  const { action, target } = card.command;
  if (card.previousPoses || action !== "take-to-boat" || typeof target !== "string") return card;
  return { ...card, newActors: [target] };
}

const StoredCardSchema = v.pipe(
  v.string(),
  v.transform(deserializeCard),
  CardSchema,
  v.transform(migrateCard),
);

export function parseCard(storedText: string): Card | undefined {
  const parsed = v.safeParse(StoredCardSchema, storedText);
  return parsed.success ? parsed.output : undefined;
}

export function readCard(message: ChatMessage.Implementation): Card | undefined {
  const storedText = message.getFlag(MODULE, "card");
  return storedText === undefined ? undefined : parseCard(storedText);
}

function getShipStats(fleet: Fleet, uuid: string): CardShipStats {
  const summary = summarize(fleet, uuid);
  const { hull, hands, milesSailed, speedFactor, purse, gauges = [] } = summary;
  return {
    status: getDisplayStatus(summary),
    hull: hull.value,
    hands,
    purse,
    miles: milesSailed,
    // `speedFactor` covers only damage and crew, but a repair or an anchor also stops the ship.
    speed: summary.speed.reasons.some(({ share, text }) => share === 0 && !text)
      ? 0
      : Math.round(100 * speedFactor),
    gauges: Object.fromEntries(gauges.map(({ label, value }) => [label, value])),
  };
}

/** Reads who is aboard from `fleets`, because the actors may not have been written yet. */
function getObserverIds(shipUuid: string, fleets: readonly Fleet[]): string[] {
  const ship = findActorByUuid(shipUuid);
  const characterIds = fleets.flatMap(({ ships }) =>
    getWitnessIds(shipUuid, (uuid) => ships[uuid] ?? getStoredLinks(uuid)),
  );
  const canObserve = (user: User.Implementation): boolean =>
    ship?.testUserPermission(user, "OBSERVER") === true ||
    characterIds.some((id) => ownsCharacter(user, id));
  return game.users.filter((user) => !user.isGM && canObserve(user)).map(({ id }) => id);
}

const DEPARTURE_KINDS = new Set(["sets-sail", "sets-out", "joins-company"]);

/** A new voyage resets the miles, so its card counts them from 0. */
function getStatsPair(
  fleetBefore: Fleet,
  fleetAfter: Fleet,
  shipUuid: string,
  hasDeparted: boolean,
): { before: CardShipStats; after: CardShipStats } {
  const [before, after] = [getShipStats(fleetBefore, shipUuid), getShipStats(fleetAfter, shipUuid)];
  const isReset = after.miles === 0 || (hasDeparted && after.miles < before.miles);
  return { before: isReset ? { ...before, miles: 0 } : before, after };
}

function findShipName(shipUuid: string): string {
  const ship = findActorByUuid(shipUuid);
  return ship ? getShipName(ship) : "";
}

export function createCard(
  origin: Pick<
    Card,
    | "command"
    | "by"
    | "chatMode"
    | "changes"
    | "worldSeconds"
    | "company"
    | "scene"
    | "previousPoses"
    | "marketChanges"
    | "newActors"
    | "newTokens"
  >,
  before: Fleet,
  { fleet, events }: { fleet: Fleet; events: Event[] },
): Card {
  const eventShipIds = new Set(events.map(({ ship }) => ship));
  const departedUuids = new Set(
    events.filter(({ kind }) => DEPARTURE_KINDS.has(kind)).map(({ ship }) => ship),
  );
  const ships = Object.keys(fleet.ships)
    .map((uuid) => ({
      uuid,
      name: findShipName(uuid),
      ...getStatsPair(before, fleet, uuid, departedUuids.has(uuid)),
    }))
    .filter(
      (cardShip) =>
        eventShipIds.has(cardShip.uuid) || cardShip.before.miles !== cardShip.after.miles,
    )
    .map((cardShip) =>
      Object.assign(cardShip, { observerIds: getObserverIds(cardShip.uuid, [before, fleet]) }),
    );
  return {
    ...origin,
    ...abridgeEvents(
      concealHiddenShips(events, fleet, getHiddenShipUuids(origin.scene)),
      ships.length,
    ),
    ships,
    labels: createShipLabels(fleet, events, ships),
    positions: before.positions,
    bounds: before.bounds,
    moved: getMovedShipIds(before, fleet),
    setDice: [],
    undone: false,
  };
}

/** Every die that the command rolled, in order. If `canChangeDice` is false, only the first. */
export function getCardDice({ events, abridged }: Card): RolledDie[] {
  return abridged ? decodeDice(abridged) : listDice(events);
}

/** Changing a die replays the command, which needs all of its dice. */
export function canChangeDice({ abridged }: Card): boolean {
  return abridged?.hasAllDice ?? true;
}
