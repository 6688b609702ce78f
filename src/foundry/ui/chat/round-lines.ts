/** Shortens the card of a round for several ships. The card's log still lists every event. */
import type { Event } from "../../../core/index.ts";
import type { Card } from "../../documents/cards/card-schema.ts";
import { getOtherShipId, mergeMirroredEvents } from "./mirrored-events.ts";

/** Details that a round has too many of. */
const DETAIL_KINDS = new Set([
  "laid",
  "laid-unmeasured",
  "laid-on-hex",
  "laid-on-hex-unmeasured",
  "shot-effect",
  "engine-loaded",
  "engine-trained",
  "training-begins",
  "wins-manoeuvre",
  "wind",
]);

/** Whether the card passed time, and moved a ship or a boarding party, or has over two ships on a scene. */
export function isRoundCard({ events, moved, ships, positions = {} }: Card): boolean {
  const isCrowded = ships.filter(({ uuid }) => uuid in positions).length > 2;
  const hasBoarding = events.some(({ kind, elapsed }) => kind === "boarders-cross" && elapsed > 0);
  return (
    (moved.length > 0 || isCrowded || hasBoarding) && events.some(({ elapsed }) => elapsed > 0)
  );
}

/** The key is the same whichever of the two ships has the event. */
function createPairKey(event: Event): string {
  return [event.elapsed, ...[event.ship, getOtherShipId(event)].toSorted()].join(" ");
}

/** A contact between hulls is a detail if the ships then grapple. */
function demoteDetails(events: readonly Event[]): Event[] {
  const grappledPairs = new Set(
    events.filter(({ kind }) => kind === "grapples").map(createPairKey),
  );
  return events.map((event) => {
    const isDetail =
      DETAIL_KINDS.has(event.kind) ||
      (event.kind === "hull-contact" && grappledPairs.has(createPairKey(event)));
    return isDetail ? { ...event, weight: "routine" } : event;
  });
}

/** Adds the casualties of each later `arrows-fall` on a ship to its first. */
function mergeArrowCasualties(events: readonly Event[]): Event[] {
  const arrowEventsByShip = Map.groupBy(
    events.filter(({ kind }) => kind === "arrows-fall"),
    ({ ship }) => ship,
  );
  return events.map((event) => {
    const group = event.kind === "arrows-fall" ? (arrowEventsByShip.get(event.ship) ?? []) : [];
    if (group.length < 2) return event;
    if (event !== group[0]) return { ...event, weight: "routine" };
    const sumValues = (name: string): number =>
      group.reduce((sum, { values }) => sum + Number(values[name]), 0);
    const totals = { dead: sumValues("dead"), wounded: sumValues("wounded") };
    return { ...event, values: { ...event.values, ...totals } };
  });
}

/**
 * Makes details and repeated facts routine. A ship that has no line then gets its last move as one.
 * `events` must be only those that the reader may see, so that no fact loses its only report.
 */
export function simplifyRoundEvents(events: readonly Event[]): Event[] {
  const simplified = mergeArrowCasualties(demoteDetails(mergeMirroredEvents(events)));
  const reportedShipIds = new Set(
    simplified
      .filter(({ kind, weight }) => weight !== "routine" && !kind.startsWith("time-"))
      .map(({ ship }) => ship),
  );
  const lastMoves = new Map(
    simplified.filter(({ kind }) => kind === "ship-moves").map((event) => [event.ship, event]),
  );
  return simplified.map((event) =>
    lastMoves.get(event.ship) === event && !reportedShipIds.has(event.ship)
      ? { ...event, weight: "news" }
      : event,
  );
}
