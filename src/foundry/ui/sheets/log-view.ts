/** The Log tab. */
import { type LogEntry, logOf } from "../../../core/index.ts";
import { addSelfName, localize, localizeEvent } from "../../platform/localization.ts";
import { getShipName } from "../../platform/ship-names.ts";
import type { TabContext } from "./tab-context.ts";
import { buildToolViews } from "./table-view.ts";
import { formatLogDayTitle } from "../../documents/settings/calendar.ts";

/** Returns the log entries that this user may read. */
export function getReadableLog({ actor, fleet }: TabContext): LogEntry[] {
  return logOf(fleet, actor.uuid)
    .filter(({ secret }) => game.user.isGM || !secret)
    .map((entry) => addSelfName(entry, getShipName(actor)));
}

export function buildLogView({ inGroup }: TabContext, log: readonly LogEntry[]): object {
  const days = [...Map.groupBy(log, ({ day }) => day)].map(([day, entries]) => ({
    title: formatLogDayTitle(day, entries),
    lines: entries.map((entry) => ({ ...entry, text: localizeEvent(entry) })),
  }));
  return {
    days: days.toReversed(),
    buttons: inGroup("log"),
    tools: buildToolViews(days.length > 0 ? ["export-log"] : []),
    note: localize(days.length === 0 ? "sheet.log-empty" : "sheet.log-kept"),
  };
}
