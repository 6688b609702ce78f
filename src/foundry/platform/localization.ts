/** Formats the core's messages and values with the language file. All results are plain text. */
import { type Values, DAY, HOUR, UNITS, GOLD } from "../../core/internal.ts";
import type { LocalizableMessage, Modifier, Provenance, Refusal, Value } from "../../core/index.ts";
import { findActorByUuid } from "./actor-lookup.ts";
import { convertLength, convertRanges, getSceneRangeUnit, type RangeUnit } from "./distances.ts";
import { PLURAL_SELECTORS } from "./plural-selectors.ts";
import { findShipLabel, getShipName, type ShipLabel } from "./ship-names.ts";

interface Formats {
  lang: string;
  number: Intl.NumberFormat;
  plural: Intl.PluralRules;
  /** By key, the strings that were localized without values. */
  texts: Map<string, string>;
}
let cached: Formats | undefined;

function getFormats(): Formats {
  const { lang } = game.i18n;
  if (cached?.lang !== lang) {
    const number = new Intl.NumberFormat(lang, { maximumFractionDigits: 1 });
    cached = { lang, number, plural: new Intl.PluralRules(lang), texts: new Map() };
  }
  return cached;
}

export function formatNumber(value: number): string {
  return getFormats().number.format(value);
}

export function formatSignedNumber(value: number): string {
  return `${value < 0 ? "−" : "+"}${formatNumber(Math.abs(value))}`;
}

export function formatModifier({ label, value }: Modifier): string {
  return `${formatValue(label)} ${formatSignedNumber(value)}`;
}

function formatRange(count: number, unit: RangeUnit): string {
  return localize(`range-unit.${unit}`, { count });
}

/** Such as "150–300 yd", in the unit of the viewed scene. */
export function formatRangeInterval(fromFeet: number, toFeet: number): string {
  const unit = getSceneRangeUnit();
  const [from, to] = [convertLength(fromFeet, "feet", unit), convertLength(toFeet, "feet", unit)];
  return localize(`range-interval.${unit}`, { from, to });
}

function formatString(key: string, values: Values): string {
  const path = `BLUEWATER.${key}`;
  const count = values[PLURAL_SELECTORS.get(key) ?? "count"];
  const hasPluralForms = game.i18n.has(`${path}.other`);
  const category = hasPluralForms && typeof count === "number" && getFormats().plural.select(count);
  const form = category && game.i18n.has(`${path}.${category}`) ? category : "other";
  const filled = Object.entries(convertRanges(key, values, getSceneRangeUnit, formatRange)).map(
    ([name, value]) => [name, formatValue(value)] as const,
  );
  return game.i18n.format(hasPluralForms ? `${path}.${form}` : path, Object.fromEntries(filled));
}

/** The string at `BLUEWATER.<key>`. With a `count`, it may have a form for each plural category. */
export function localize(key: string, values?: Values): string {
  if (values) return formatString(key, values);
  const { texts } = getFormats();
  const text = texts.get(key) ?? formatString(key, {});
  // Until the translations have loaded, Foundry returns the path.
  if (!text.startsWith("BLUEWATER.")) texts.set(key, text);
  return text;
}

/** Like `localize`, but prefers the override at `BLUEWATER.books.<book>.<key>`. */
export function localizeForBook(book: string, key: string, values?: Values): string {
  const bookKey = `books.${book}.${key}`;
  return localize(game.i18n.has(`BLUEWATER.${bookKey}`) ? bookKey : key, values);
}

export function localizeMessage(section: string, { code, values }: LocalizableMessage): string {
  return localize(`${section}.${code}`, values);
}

export function localizeRefusal(reason: Refusal): string {
  const [message, inRow] = [localizeMessage("reason", reason), reason.values["inRow"]];
  return inRow === undefined ? message : localize("reason.in-row", { inRow, why: message });
}

/** Returns `entry` with `shipName` as the value of its `{self}` placeholder. */
export function addSelfName<Entry extends { values: Values }>(
  entry: Entry,
  shipName: string,
): Entry {
  return { ...entry, values: { ...entry.values, self: shipName } };
}

/**
 * Formats an event or a log entry. `{self}` is `values.self`, or else the event's `ship`.
 * `resolveShipName` defaults to the names that this client's user knows.
 */
export function localizeEvent(
  { kind, values, ship }: { kind: string; values: Values; ship?: string },
  resolveShipName = (shipUuid: string): string => formatValue({ ship: shipUuid }),
): string {
  const self = ship === undefined ? localize("card.this-ship") : { ship };
  const namedValues = Object.entries<Value>({ self, ...values }).map(([name, value]) => [
    name,
    typeof value === "object" && "ship" in value ? resolveShipName(value.ship) : value,
  ]);
  const text = localize(`event.${kind}`, Object.fromEntries(namedValues) as Values);
  // The substitutes for a name are in lower case.
  const needsCapital = ["card.this-ship", "card.another-ship"].some((key) =>
    text.startsWith(localize(key)),
  );
  return needsCapital ? text.charAt(0).toLocaleUpperCase() + text.slice(1) : text;
}

export function localizeTerm(id: string): string {
  return localize(`term.${id}`);
}

/** Sinking times run to a few hours, and the books count them in turns. */
const COUNTED_IN_TURNS = 4 * HOUR;

/** Formats `seconds` in its two largest units, such as "2 days 5 h", "23 h 10 min" or "11 turns 4 rounds". */
export function formatDuration(seconds: number): string {
  if (seconds >= COUNTED_IN_TURNS && seconds < DAY) {
    const [hours, minutes] = [Math.floor(seconds / HOUR), Math.floor((seconds % HOUR) / 60)];
    const hoursText = localize("unit.hour", { count: hours });
    return minutes > 0 ? `${hoursText} ${localize("unit.minute", { count: minutes })}` : hoursText;
  }
  const parts: string[] = [];
  let remainingSeconds = seconds;
  for (const [unit, size] of UNITS) {
    if (size === HOUR && seconds < COUNTED_IN_TURNS && seconds % HOUR > 0) continue;
    const count = Math.floor(remainingSeconds / size);
    remainingSeconds -= count * size;
    if (count > 0 || parts.length > 0)
      parts.push(count > 0 ? localize(`unit.${unit}`, { count }) : "");
  }
  return parts.slice(0, 2).join(" ").trim() || localize("unit.second", { count: 0 });
}

/** Such as "1,250 gp 4 sp". */
function formatMoney(coppers: number): string {
  const sum = Math.abs(coppers);
  const coins = { gp: Math.floor(sum / GOLD), sp: Math.floor((sum % GOLD) / 10), cp: sum % 10 };
  const parts = Object.entries(coins)
    .filter(([coin, count]) => count > 0 || (sum === 0 && coin === "gp"))
    .map(([coin, count]) => localize(`port.${coin}`, { count }));
  return `${coppers < 0 ? "−" : ""}${parts.join(" ")}`;
}

export function formatValue(value: Value): string {
  if (typeof value === "string") return value;
  if (typeof value === "number") return formatNumber(value);
  if ("term" in value) return localizeTerm(value.term);
  if ("input" in value) return localize(`input.${value.input}`);
  if ("seconds" in value) return formatDuration(value.seconds);
  if ("coppers" in value) return formatMoney(value.coppers);
  return formatShipName(value.ship, [game.user]);
}

/** Such as "Galley 2". */
export function formatShipLabel({ vessel, number }: ShipLabel): string {
  const type = vessel === null ? localize("card.unknown-type") : localizeTerm(vessel);
  return localize("card.ship-label", { type, number });
}

/** Returns the ship's name if all of `readers` know it, and otherwise its label. */
export function formatShipName(
  shipUuid: string,
  readers: readonly User.Implementation[],
  knownLabel?: ShipLabel,
): string {
  const ship = findActorByUuid(shipUuid);
  if (ship && readers.every((user) => ship.testUserPermission(user, "LIMITED")))
    return getShipName(ship);
  const label = knownLabel ?? findShipLabel(shipUuid);
  return label ? formatShipLabel(label) : localize("card.another-ship");
}

/** Notifications are HTML, so the text is escaped. */
export function showWarning(text: string, options?: { permanent: boolean }): void {
  ui.notifications.warn(foundry.utils.escapeHTML(text), options);
}

export interface Mark {
  sign: string;
  meaning: string;
}

/** Returns the marker for a value that is not printed in its book. */
export function getProvenanceMark(provenance: Provenance): Mark | undefined {
  if (provenance === "printed") return undefined;
  const key = `provenance.${provenance}`;
  return { sign: localize(`${key}.sign`), meaning: localize(`${key}.meaning`) };
}
