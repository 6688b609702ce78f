/** Reads any RollTable of the world as the encounter table of a leg. */
import { ENCOUNTERS, parseTableOverride } from "../../../core/internal.ts";
import type { TableOverride } from "../../../core/index.ts";
import { localize, localizeRefusal } from "../../platform/localization.ts";
import { readOverride } from "./table-overrides.ts";

const UUID_PREFIX = "RollTable.";

export function findTableByUuid(uuid: string | null): RollTable.Implementation | undefined {
  return uuid?.startsWith(UUID_PREFIX)
    ? game.tables.get(uuid.slice(UUID_PREFIX.length))
    : undefined;
}

/** A table with no formula is rolled on one die that covers its rows. */
export function readEncounterTable(table: RollTable.Implementation): TableOverride {
  const { formula, rows } = readOverride(table, ENCOUNTERS.coastal);
  return { formula: formula.trim() || `1d${rows.at(-1)?.to ?? 1}`, rows };
}

/** Returns the localized reason why `table` cannot be rolled, if there is one. */
export function checkEncounterTable(table: RollTable.Implementation): string | undefined {
  const parsed = parseTableOverride(ENCOUNTERS.coastal, readEncounterTable(table));
  if (parsed.ok) return undefined;
  const why = localizeRefusal(parsed.reason);
  return localize("encounter-table.unusable", { table: table.name, why });
}
