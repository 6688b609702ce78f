/** Localizes entries of a ship's log as one journal page. */
import type { LogEntry } from "../../../core/index.ts";
import { renderTemplate } from "../../platform/templates.ts";
import {
  addSelfName,
  formatShipName,
  localize,
  localizeEvent,
} from "../../platform/localization.ts";
import { formatLogDayTitle } from "../settings/calendar.ts";

export interface Page {
  name: string;
  content: string;
}

export function isLedgerEntry({ kind }: LogEntry): boolean {
  return kind === "ledger-entry";
}

/** A page is localized once for all its `readers`, so it names only the ships that they all know. */
export async function renderLogPage(
  entries: readonly LogEntry[],
  shipName: string,
  readers: readonly User.Implementation[],
): Promise<Page> {
  const createLine = (entry: LogEntry): object => ({
    text: localizeEvent(addSelfName(entry, shipName), (uuid) => formatShipName(uuid, readers)),
    secret: entry.secret,
  });
  const byDay = Map.groupBy(entries, ({ day }) => day);
  const [from, to] = [Math.min(...byDay.keys()), Math.max(...byDay.keys())];
  const days = [...byDay].map(([day, dayEntries]) => ({
    title: formatLogDayTitle(day, dayEntries),
    lines: dayEntries.map(createLine),
  }));
  const name = localize(from === to ? "journal.day" : "journal.days", { from, to });
  return {
    name: entries.every(isLedgerEntry) ? localize("journal.ledger", { days: name }) : name,
    content: await renderTemplate("world/log-page", { days }),
  };
}
