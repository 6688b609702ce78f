/** Chooses a RollTable as an encounter table, by a drop or from a list. */
import * as v from "valibot";
import { checkEncounterTable, findTableByUuid } from "../../documents/settings/encounter-tables.ts";
import { localize, showWarning } from "../../platform/localization.ts";

const TableDropSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ type: v.literal("RollTable"), uuid: v.string() }),
);

/** Returns the UUID of the dropped RollTable. It warns, and returns none, if the table is unusable. */
export function readDroppedTable(event: DragEvent): string | undefined {
  const drop = v.safeParse(TableDropSchema, event.dataTransfer?.getData("text/plain"));
  if (!drop.success || !game.user.isGM) return undefined;
  const table = findTableByUuid(drop.output.uuid);
  const problem = table ? checkEncounterTable(table) : localize("encounter-table.not-in-world");
  if (problem) showWarning(problem);
  return problem ? undefined : drop.output.uuid;
}

/** The first option, with the empty value, is the book's own table. */
export function getTableOptions(): { value: string; label: string }[] {
  const options = game.tables
    .map(({ id, name }) => ({ value: `RollTable.${id}`, label: name }))
    .toSorted((a, b) => a.label.localeCompare(b.label));
  return [{ value: "", label: localize("encounter-table.standard") }, ...options];
}

/** Returns a note on the table `uuid`: its name, or why the book's table is rolled instead. */
export function describeEncounterTable(uuid: string): string {
  const table = findTableByUuid(uuid);
  if (!table) return localize("encounter-table.deleted");
  return checkEncounterTable(table) ?? localize("encounter-table.in-use", { table: table.name });
}
