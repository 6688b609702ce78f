/** Bounds the stored size of a card. It calls no Foundry API. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { SEVERITIES, HIT_POINTS_CHANGE } from "../../../core/internal.ts";
import type { Event } from "../../../core/index.ts";
import type { RolledDie } from "../../platform/dice.ts";

/** Longer JSON is compressed. The margin below 100 KB allows for escaping and multi-byte text. */
const MAX_PLAIN_LENGTH = 32_000;
const COMPRESSED_PREFIX = "deflate:";
/** Characters of JSON, before compression. One ship's events fill this in about three months at sea. */
const MAX_EVENTS_LENGTH = 200_000;
const EVENTS_LENGTH_PER_SHIP = 2000;
const MAX_STORED_DICE = 25_000;

/** What a card keeps about the events that it omits. */
export interface Abridgement {
  /** The sides and then the face of each die, in the order rolled. */
  dice: number[];
  /** If `false`, `dice` holds only the first die, and the command cannot be replayed. */
  hasAllDice: boolean;
}

export function listDice(events: readonly Event[]): RolledDie[] {
  return events
    .flatMap(({ throws }) => throws)
    .flatMap(({ sides, faces }) => faces.map((face) => ({ sides, face })));
}

export function decodeDice({ dice }: Abridgement): RolledDie[] {
  return Array.from({ length: dice.length / 2 }, (_, index) => ({
    sides: dice[2 * index] ?? 0,
    face: dice[2 * index + 1] ?? 0,
  }));
}

/** Keeps the events that fit: the most severe first and, within one severity, the latest first. */
export function abridgeEvents(
  events: Event[],
  shipCount: number,
): { events: Event[]; abridged?: Abridgement } {
  let remainingLength = MAX_EVENTS_LENGTH + EVENTS_LENGTH_PER_SHIP * shipCount;
  // Undo reverses hit points from these events, so none may be omitted.
  const keptEvents = new Set(events.filter(({ kind }) => kind === HIT_POINTS_CHANGE));
  const byPriority = events
    .toReversed()
    .toSorted((a, b) => SEVERITIES.indexOf(b.weight) - SEVERITIES.indexOf(a.weight));
  for (const event of byPriority) {
    remainingLength -= JSON.stringify(event).length;
    if (remainingLength < 0) break;
    keptEvents.add(event);
  }
  if (keptEvents.size === events.length) return { events };
  // The last event of an advance gives its duration.
  const lastEvent = events.at(-1);
  const allDice = listDice(events);
  const hasAllDice = allDice.length <= MAX_STORED_DICE;
  const dice = (hasAllDice ? allDice : allDice.slice(0, 1)).flatMap(({ sides, face }) => [
    sides,
    face,
  ]);
  return {
    events: events.filter((event) => keptEvents.has(event) || event === lastEvent),
    abridged: { dice, hasAllDice },
  };
}

/** Returns `card` as one string, so that Foundry neither merges old keys in nor expands dotted ones. */
export function serializeCard(card: object): string {
  const json = JSON.stringify(card);
  if (json.length <= MAX_PLAIN_LENGTH) return json;
  // A low level, because the card waits for this.
  return COMPRESSED_PREFIX + btoa(strFromU8(deflateSync(strToU8(json), { level: 2 }), true));
}

/** Returns the unvalidated value that `storedText` holds, or `undefined` if it is corrupt. */
export function deserializeCard(storedText: string): unknown {
  try {
    if (!storedText.startsWith(COMPRESSED_PREFIX)) return JSON.parse(storedText);
    const bytes = strToU8(atob(storedText.slice(COMPRESSED_PREFIX.length)), true);
    return JSON.parse(strFromU8(inflateSync(bytes)));
  } catch {
    return undefined;
  }
}
