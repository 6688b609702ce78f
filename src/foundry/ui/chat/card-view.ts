/** Builds a card's template context for one user. */
import { formatDiceFormula, SEVERITIES } from "../../../core/internal.ts";
import type { Event, RollRecord } from "../../../core/index.ts";
import {
  formatNumber,
  formatValue,
  getProvenanceMark,
  localize,
  localizeEvent,
  formatDuration,
  localizeTerm,
  formatModifier,
  formatSignedNumber,
  type Mark,
} from "../../platform/localization.ts";
import {
  getVisibleEvents,
  hasPublicEvent,
  getVisibleShips,
} from "../../documents/cards/event-visibility.ts";
import { canChangeDice, type Card, type CardShipStats } from "../../documents/cards/card-schema.ts";
import { createShipNameResolver } from "../../documents/cards/card-names.ts";
import { formatRoll } from "./format-roll.ts";
import { getIncomingHits } from "./incoming-hits.ts";
import { getEventRank, findHeadline } from "../../documents/cards/event-rank.ts";
import { mergeMirroredEvents } from "./mirrored-events.ts";
import { isRoundCard, simplifyRoundEvents } from "./round-lines.ts";

const MAX_PREVIEW_ROLLS = 3;
const MAX_LINES = 12;
const MAX_SHIPS = 6;

/** Keeps the `MAX_LINES` highest-ranked events, preferring later ones. The rest are in the log. */
function selectTopEvents(events: readonly Event[]): Event[] {
  const kept = new Set(
    events.toSorted((a, b) => getEventRank(a) - getEventRank(b)).slice(-MAX_LINES),
  );
  return events.filter((event) => kept.has(event));
}

interface LineView {
  /** Whether the event is at time 0 and is listed under a later one. */
  isAtStart: boolean;
  text: string;
  when: string | false;
  secret: boolean;
  mark: Mark | undefined;
}

/** A line shows its elapsed time only if it differs from the previous line's. */
function buildLineView(
  event: Event,
  above: Event | undefined,
  resolveShipName: (shipUuid: string) => string,
): LineView {
  const timed = event.elapsed !== (above?.elapsed ?? 0) && !event.kind.startsWith("time-");
  return {
    text: localizeEvent(event, resolveShipName),
    when: timed && event.elapsed > 0 && formatDuration(event.elapsed),
    isAtStart: timed && event.elapsed === 0,
    secret: event.audience === "gm",
    mark: getProvenanceMark(event.provenance),
  };
}

function buildChangeViews(before: CardShipStats, after: CardShipStats): object[] {
  const formatStat = (
    figures: CardShipStats,
    key: Exclude<keyof CardShipStats, "gauges">,
  ): string => {
    const value = figures[key] ?? 0;
    if (typeof value === "string") return localizeTerm(value);
    if (key === "purse") return formatValue({ coppers: value });
    return key === "speed" ? localize("sheet.percent", { value }) : formatNumber(value);
  };
  const gauges = Object.entries(after.gauges)
    .filter(([id, value]) => before.gauges[id] !== value)
    .map(([id, value]) => ({
      label: localizeTerm(id),
      from: formatNumber(before.gauges[id] ?? 0),
      to: formatNumber(value),
    }));
  return (["status", "hull", "speed", "hands", "miles", "purse"] as const)
    .filter((key) => before[key] !== after[key])
    .map((key) => ({
      label: localize(`card.figure.${key}`),
      from: formatStat(before, key),
      to: formatStat(after, key),
    }))
    .concat(gauges);
}

function formatFormula({ faces, sides, plus }: RollRecord): string {
  return formatDiceFormula({ count: faces.length, sides, plus });
}

function buildRollView(roll: RollRecord, event: Event, card: Card): object {
  return {
    label: localizeTerm(roll.label),
    formula: formatFormula(roll),
    faces: roll.faces.map((face, position) => ({
      face,
      index: roll.index + position,
      set: card.setDice.includes(roll.index + position),
      locked: !canChangeDice(card),
    })),
    plus: roll.plus !== 0 && formatSignedNumber(roll.plus),
    modifiers: roll.modifiers.map(formatModifier),
    result: localize(`card.reading.${roll.reading}`, { total: roll.total }),
    secret: event.audience === "gm",
    mark: getProvenanceMark(roll.provenance),
  };
}

/** The log is collapsed, like the dice, and is formatted only when expanded. */
export function buildCardLogView(card: Card, user: User.Implementation): object[] {
  const resolveShipName = createShipNameResolver(card, [user]);
  return getVisibleEvents(user, card).map((event, position, all) => {
    const line = buildLineView(event, all[position - 1], resolveShipName);
    const shipName = resolveShipName(event.ship);
    const needsName = card.ships.length > 1 && !line.text.includes(shipName);
    return Object.assign(line, { ship: needsName && shipName });
  });
}

export function buildDiceView(card: Card, user: User.Implementation): object[] {
  return getVisibleEvents(user, card).flatMap((event) =>
    event.throws.map((roll) => buildRollView(roll, event, card)),
  );
}

function formatDicePreview(throws: readonly RollRecord[]): string {
  const count = throws.reduce((sum, { faces }) => sum + faces.length, 0);
  if (throws.length > MAX_PREVIEW_ROLLS || throws.some(({ reading }) => reading === "each")) {
    return localize("card.dice-count", { count });
  }
  return throws.map(formatRoll).join(" · ");
}

type CardShip = Card["ships"][number];

/** The content of a card that one user may see, grouped by ship. */
interface CardContent {
  events: Event[];
  headline: Event;
  /** By ship, the events that get a line. */
  lines: Map<string, Event[]>;
  observed: Set<string>;
  resolveShipName: (shipUuid: string) => string;
  /** The headline's ship first. If there are more than `MAX_SHIPS`, the rest are sorted by severity. */
  ships: CardShip[];
}

function getCardContent(card: Card, user: User.Implementation): CardContent | undefined {
  const visibleEvents = getVisibleEvents(user, card);
  const events = isRoundCard(card)
    ? simplifyRoundEvents(visibleEvents)
    : mergeMirroredEvents(visibleEvents);
  const headline = findHeadline(events);
  if (!headline) return undefined;
  // The headline already says how long after the start it happened.
  const isRedundant = ({ kind, elapsed }: Event): boolean =>
    kind === "time-passed" && elapsed === headline.elapsed;
  const observed = new Set(getVisibleShips(user, card).map(({ uuid }) => uuid));
  const lines = Map.groupBy(
    [...getIncomingHits(card.events, observed), ...events].filter(
      (event) => event !== headline && event.weight !== "routine" && !isRedundant(event),
    ),
    ({ ship }) => ship,
  );
  // A ship with no line and no change would be an empty heading.
  const ships = card.ships.filter(
    ({ uuid, before, after }) =>
      uuid === headline.ship ||
      lines.has(uuid) ||
      (observed.has(uuid) && buildChangeViews(before, after).length > 0),
  );
  const getShipPriority = ({ uuid }: CardShip): number => {
    if (uuid === headline.ship) return SEVERITIES.length;
    const worst = ships.length > MAX_SHIPS && findHeadline(lines.get(uuid) ?? []);
    return worst ? getEventRank(worst) : -1;
  };
  return {
    events,
    headline,
    lines,
    observed,
    resolveShipName: createShipNameResolver(card, [user]),
    ships: ships.toSorted((a, b) => getShipPriority(b) - getShipPriority(a)),
  };
}

function buildShipViews(card: Card, content: CardContent, ships: readonly CardShip[]): object[] {
  const { headline, lines, observed, resolveShipName } = content;
  const named = card.ships.length > 1 || hasPublicEvent(card);
  return ships.map(({ uuid, name, before, after }) => {
    const shipEvents = lines.get(uuid) ?? [];
    return {
      name: observed.has(uuid) ? named && name : resolveShipName(uuid),
      leads: uuid === headline.ship,
      lines: selectTopEvents(shipEvents).map((event, position, all) =>
        buildLineView(event, all[position - 1] ?? headline, resolveShipName),
      ),
      more:
        shipEvents.length > MAX_LINES &&
        localize("card.more", { count: shipEvents.length - MAX_LINES }),
      changes: observed.has(uuid) ? buildChangeViews(before, after) : [],
    };
  });
}

/** Returns the collapsed ships: those after the first `MAX_SHIPS`. */
export function buildMoreShipsView(card: Card, user: User.Implementation): object[] {
  const content = getCardContent(card, user);
  return content ? buildShipViews(card, content, content.ships.slice(MAX_SHIPS)) : [];
}

/** "After 9 rounds:" would misstate a longer command's duration, so that time follows the text. */
function buildHeadlineView({ headline, events, resolveShipName }: CardContent): object {
  const line = buildLineView(headline, undefined, resolveShipName);
  if (!line.when || events.every(({ elapsed }) => elapsed <= headline.elapsed)) return line;
  return { ...line, when: false, suffix: localize("card.happened-after", { span: line.when }) };
}

export function buildCardView(card: Card, user: User.Implementation): object | undefined {
  const content = getCardContent(card, user);
  if (!content) return undefined;
  const { events, headline, lines, ships } = content;
  const throws = events.flatMap((event) => event.throws);
  return {
    weight: headline.weight,
    headline: buildHeadlineView(content),
    ships: buildShipViews(card, content, ships.slice(0, MAX_SHIPS)),
    moreShips:
      ships.length > MAX_SHIPS && localize("card.more-ships", { count: ships.length - MAX_SHIPS }),
    hasLog:
      lines.values().some(({ length }) => length > MAX_LINES) ||
      events.some((event) => event !== headline && event.weight === "routine"),
    dice:
      throws.length > 0 &&
      (card.abridged ? localize("card.dice-abridged") : formatDicePreview(throws)),
    books: [...new Set(events.map(({ book }) => book))]
      .map((book) => localize(`book.${book}`))
      .join(" · "),
    abridged: card.abridged !== undefined,
    diceLocked: user.isGM && !canChangeDice(card),
    undone: card.undone,
  };
}
