import type { Event } from "../../../core/index.ts";
import { MODULE } from "../../platform/ids.ts";
import { localize, localizeEvent } from "../../platform/localization.ts";
import { getVisibleEvents, hasPublicEvent } from "./event-visibility.ts";
import { createShipNameResolver } from "./card-names.ts";
import { serializeCard } from "./card-storage.ts";
import type { Card } from "./card-schema.ts";
import { findHeadline } from "./event-rank.ts";

/** A month at sea rolls hundreds of dice. The card lists them all; only this many are attached as rolls. */
const MAX_DICE_THROWN = 30;

interface DiceSoNice {
  showForRoll(roll: Roll.Any, user: User.Implementation, shared: boolean, to: string[]): unknown;
}

interface CardAudience {
  readers: User.Implementation[];
  /** The events that every reader may see. */
  common: Event[];
}

function getCardAudience(card: Card): CardAudience {
  const eventsByUser = new Map(
    game.users.map((user) => [user, new Set(getVisibleEvents(user, card))]),
  );
  const { shown = [], others = [] } = Object.groupBy(eventsByUser, ([, events]) =>
    events.size > 0 ? "shown" : "others",
  );
  // An empty `whisper` is public, so a card with nothing for its only reader goes to the GMs.
  const readers = shown.length > 0 ? shown : others.filter(([user]) => user.isGM);
  return {
    readers: readers.map(([user]) => user),
    common: card.events.filter(
      (event) =>
        event.audience !== "gm" && readers.every(([, visibleEvents]) => visibleEvents.has(event)),
    ),
  };
}

function createRolls(events: readonly Event[]): Roll.Any[] {
  let remainingDiceCount = MAX_DICE_THROWN;
  return events
    .flatMap(({ throws }) => throws)
    .filter(({ faces }) => (remainingDiceCount -= faces.length) >= 0)
    .map(({ sides, faces }) => {
      const results = faces.map((result) => ({ result, active: true }));
      const die = new foundry.dice.terms.Die({ number: faces.length, faces: sides, results });
      return Roll.fromTerms([die]);
    });
}

/** Others see a stub of any whisper that has rolls, so one for the GMs alone has none. */
function isGmOnly({ readers }: CardAudience): boolean {
  return readers.length < game.users.size && readers.every(({ isGM }) => isGM);
}

/** The parts of the message that anyone it reaches may read, with or without this module. */
export function getMessageData(card: Card, storedText: string = serializeCard(card)): object {
  const cardAudience = getCardAudience(card);
  const { readers, common } = cardAudience;
  const resolveShipName = createShipNameResolver(card, readers);
  const headline = findHeadline(common);
  const text =
    headline && !card.undone ? localizeEvent(headline, resolveShipName) : localize("card.title");
  const [firstShip, secondShip] = card.ships;
  const isPublic = readers.length === game.users.size && (card.chatMode ?? "public") === "public";
  return {
    content: `<p>${foundry.utils.escapeHTML(text)}</p>`,
    speaker: {
      alias:
        firstShip && !secondShip && !hasPublicEvent(card)
          ? resolveShipName(firstShip.uuid)
          : localize("card.title"),
    },
    whisper: isPublic ? [] : readers.map(({ id }) => id),
    // With no GM online the player is the author, who could otherwise read it.
    blind: card.chatMode === "blind",
    rolls: isGmOnly(cardAudience) ? [] : createRolls(common).map((roll) => JSON.stringify(roll)),
    flags: {
      [MODULE]: {
        card: storedText,
        ...(card.labels?.length && { labels: JSON.stringify(card.labels) }),
      },
    },
  };
}

/** Only a GM can name another user as the author. */
export async function postCard(id: string, card: Card, authorId: string): Promise<void> {
  const data = { _id: id, ...getMessageData(card), ...(game.user.isGM && { author: authorId }) };
  await ChatMessage.implementation.create(data, { keepId: true });
  // Foundry may drop a message that a hook vetoes, and still resolve.
  if (!game.messages.has(id)) throw new Error(localize("sequel.no-card"));
  showPrivateDice(card);
}

export function showPrivateDice(card: Card): void {
  const cardAudience = getCardAudience(card);
  if (!isGmOnly(cardAudience)) return;
  // Dice So Nice animates a message's attached rolls automatically. This message has none.
  const dice3d = Reflect.get(game, "dice3d") as DiceSoNice | undefined;
  const gms = cardAudience.readers.map((user) => user.id ?? "");
  for (const roll of dice3d ? createRolls(cardAudience.common) : []) {
    dice3d?.showForRoll(roll, game.user, true, gms);
  }
}

export async function repostCard(message: ChatMessage.Implementation, card: Card): Promise<void> {
  await message.update(getMessageData(card));
}
