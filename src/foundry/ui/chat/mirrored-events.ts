/** Gives one line to a fact that two ships report. The card's log still lists every event. */
import type { Event } from "../../../core/index.ts";

/** By event kind, the kind of the other ship's event that makes it redundant. */
const MIRROR_KINDS = new Map([
  ["is-grappled", "grapples"],
  ["grapples-cast-off", "casts-off-grapples"],
  ["hauled-in", "hooks-hold"],
  ["cuts-the-ropes", "hooks-fail"],
  ["cut-free", "ropes-part"],
  ["escapes-the-ram", "ram-misses"],
  ["escapes-the-shear", "shear-misses"],
  ["struck-by-ram", "rams"],
  ["ram-withdrawn", "backs-water"],
  ["ram-is-out", "paddles-clear"],
  ["boarders-cross", "boarders-come"],
  ["boarders-repelled", "repels-boarders"],
  ["melee-as-defenders", "melee-as-boarders"],
  ["taken-as-prize", "takes-prize"],
  ["prize-released", "releases-prize"],
  ["prize-sold", "sells-prize"],
  ["closed-on", "closes-on"],
  ["left-behind", "draws-off"],
  ["evades", "loses-her"],
]);

/** Both ships report these in the same words, so the first report is kept. */
const SYMMETRIC_KINDS = new Set([
  "hull-contact",
  "cut-free",
  "range-reached",
  "alongside",
  "out-of-sight",
  "chase-ends",
  "parts-company",
]);

export function getOtherShipId({ values: { other } }: Event): string {
  return typeof other === "object" && "ship" in other ? other.ship : "";
}

function createKey(kind: string, { elapsed }: Event, ...shipIds: string[]): string {
  return [kind, elapsed, ...shipIds].join(" ");
}

/** A surrender to several ships is one fact. It takes the weight of the ship's own report. */
function mergeSurrenders(events: readonly Event[]): Event[] {
  const findReport = (shipId: string, elapsed: number): Event | undefined =>
    events.find(
      (event) =>
        event.kind === "she-strikes" &&
        event.elapsed === elapsed &&
        getOtherShipId(event) === shipId,
    );
  return events.map((event): Event => {
    if (event.kind === "strikes-colours" && findReport(event.ship, event.elapsed))
      return { ...event, weight: "routine" };
    if (event.kind !== "she-strikes") return event;
    const isFirst = findReport(getOtherShipId(event), event.elapsed) === event;
    const ownReport = events.find(
      ({ kind, ship }) => kind === "strikes-colours" && ship === getOtherShipId(event),
    );
    return { ...event, weight: isFirst ? (ownReport ?? event).weight : "routine" };
  });
}

/**
 * Makes each repeated report routine, and joins the two reports of a round of melee.
 * `events` must be only those that the reader may see, so that no fact loses its only report.
 */
export function mergeMirroredEvents(events: readonly Event[]): Event[] {
  const indexesByKey = new Map(
    events.map((event, index) => [
      createKey(event.kind, event, event.ship, getOtherShipId(event)),
      index,
    ]),
  );
  const merged = events.map((event, index): Event => {
    const { kind, ship, values } = event;
    const findMirrorIndex = (mirrorKind: string): number =>
      indexesByKey.get(createKey(mirrorKind, event, getOtherShipId(event), ship)) ?? Infinity;
    const defence = kind === "melee-as-boarders" && events[findMirrorIndex("melee-as-defenders")];
    if (defence) {
      const { killed: defendersKilled = 0, wounded: defendersWounded = 0 } = defence.values;
      return {
        ...event,
        kind: "melee-round",
        values: { ...values, defendersKilled, defendersWounded },
      };
    }
    const mirrorKind = MIRROR_KINDS.get(kind);
    const isRedundant =
      (mirrorKind !== undefined && findMirrorIndex(mirrorKind) < Infinity) ||
      (SYMMETRIC_KINDS.has(kind) && findMirrorIndex(kind) < index);
    return isRedundant ? { ...event, weight: "routine" } : event;
  });
  return mergeSurrenders(merged);
}
