/** Reads the RollTables that the GM has imported from our compendium as overrides. */
import { BOOKS, formatTableFormula, getTableResults, type Table } from "../../../core/internal.ts";
import { checkTable, type TableOverride } from "../../../core/index.ts";
import { MODULE } from "../../platform/ids.ts";
import { localize, localizeRefusal, localizeTerm } from "../../platform/localization.ts";
import { findAnyActorByUuid, isShip } from "../../platform/actor-lookup.ts";
import { findVesselType } from "./vessel-types.ts";

export const VESSEL_TYPE_LINK_PREFIX = "type:";

type ImportedTable = RollTable.Implementation;

/** `Man overboard`, `MAN  OVERBOARD` and `man-overboard` are one result. */
function normalizeResultName(text: string): string {
  return text.toLowerCase().replaceAll(/[\s-]/g, "");
}

/** A text result may have only a description, which is HTML. */
function getResultText({ name, description }: TableResult.Implementation): string {
  if (name?.trim()) return name.trim();
  const { body } = new DOMParser().parseFromString(description ?? "", "text/html");
  return body.textContent.trim();
}

/** Returns the ship or vessel type that a row sights. The link to a deleted actor is kept. */
function getEncounterLink(
  { documentUuid }: TableResult.Implementation,
  text: string,
): { key: string; name: string } | undefined {
  if (documentUuid?.startsWith("Actor.")) {
    const actor = findAnyActorByUuid(documentUuid);
    const name = text || (actor?.name ?? documentUuid);
    if (!actor || isShip(actor)) return { key: documentUuid, name };
  }
  const type = findVesselType(text);
  return type && { key: VESSEL_TYPE_LINK_PREFIX + type.name, name: type.name };
}

/** A copy keeps the result names that it was imported with, which may be older or in another language. */
export function readOverride(copy: ImportedTable, table: Table): TableOverride {
  const resultIds = getTableResults(table);
  const imported = copy.getFlag(MODULE, "words") ?? {};
  const ids = new Map(
    resultIds.flatMap((id) =>
      [id, localizeTerm(id), imported[id] ?? id].map((name) => [normalizeResultName(name), id]),
    ),
  );
  const rows = copy.results.map((result) => {
    const [from, to] = result.range as unknown as [number, number];
    const text = getResultText(result);
    const link = table.other === "other-sight" && getEncounterLink(result, text);
    if (link) return { from, to, result: link.name, link: link.key };
    return { from, to, result: ids.get(normalizeResultName(text)) ?? text };
  });
  return { formula: copy.formula ?? "", rows: rows.toSorted((a, b) => a.from - b.from) };
}

function serializeTable({
  formula,
  rows,
}: {
  formula: string;
  rows: Readonly<TableOverride["rows"]>;
}): string {
  const dice = formula.toLowerCase().replaceAll(/\s|\b1(?=d)/g, "");
  return JSON.stringify([dice, rows.map(({ from, to, result, link }) => [from, to, result, link])]);
}

/** The overrides that can be used, and a warning for each of the others. */
export function readTables(): { tables: Record<string, TableOverride>; problems: string[] } {
  const tables: Record<string, TableOverride> = {};
  const problems: string[] = [];
  const copies = Map.groupBy(game.tables, (copy) => copy.getFlag(MODULE, "table"));
  for (const book of BOOKS) {
    for (const table of book.tables) {
      const key = `${book.id}/${table.id}`;
      const builtIn = serializeTable({ formula: formatTableFormula(table), rows: table.rows });
      const [used, ...others] = (copies.get(key) ?? [])
        .map((copy) => ({
          copy,
          order: `${copy.name}\0${copy.id}`,
          draft: readOverride(copy, table),
        }))
        .filter(({ draft }) => serializeTable(draft) !== builtIn)
        .toSorted((a, b) => (a.order < b.order ? -1 : 1));
      if (!used) continue;
      const named = { table: used.copy.name, id: used.copy.id };
      if (others.length > 0) problems.push(localize("table.copies", named));
      const refusal = checkTable(key, used.draft);
      if (refusal)
        problems.push(localize("table.unusable", { ...named, why: localizeRefusal(refusal) }));
      else tables[key] = used.draft;
    }
  }
  return { tables, problems };
}
