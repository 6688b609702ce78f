/** The documents of each compendium, made from the core's own vessels and tables. */
import { hash } from "node:crypto";
import manifest from "../module.json" with { type: "json" };
import { BOOKS } from "../src/core/books/index.ts";
import type { Book } from "../src/core/engine/book.ts";
import { formatTableFormula, type Table, getTableTitle } from "../src/core/engine/table.ts";
import {
  createCrewActorData,
  createShipActorData,
} from "../src/foundry/documents/actors/actor-data.ts";
import { getArtPath, MODULE } from "../src/foundry/platform/ids.ts";
import { localize, localizeForBook } from "./localization.ts";

export interface PackDocument {
  _id: string;
  _key: string;
}

/** The oldest Foundry that we support. A newer stamp than the reader's fails its migration. */
export const STATS = { coreVersion: manifest.compatibility.minimum };

/** The same in every build, so that links to a compendium entry survive an update. */
export function createStableId(...path: string[]): string {
  return hash("sha256", path.join("/")).slice(0, 16);
}

export function createPackDocument(collection: string, path: string[], data: object): PackDocument {
  const id = createStableId(collection, ...path);
  return { ...data, _id: id, _key: `!${collection}!${id}`, _stats: STATS } as PackDocument;
}

export function createShipDocuments(): PackDocument[] {
  return BOOKS.flatMap((book) =>
    book.vessels.map(({ id }) =>
      createPackDocument(
        "actors",
        ["ship", book.id, id],
        createShipActorData(
          `${book.id}/${id}`,
          localizeForBook(book.id, "pack.ship", { vessel: localize(`term.${id}`) }),
        ),
      ),
    ),
  );
}

export function createCrewDocuments(): PackDocument[] {
  return BOOKS.flatMap((book) =>
    book.vessels.map(({ id }) => {
      const name = localizeForBook(book.id, "pack.crew", { vessel: localize(`term.${id}`) });
      return createPackDocument(
        "actors",
        ["crew", book.id, id],
        createCrewActorData(book.getStandardCrew({ vessel: id, design: null }), name),
      );
    }),
  );
}

function createRollTable(book: Book, table: Table): PackDocument {
  const tableId = createStableId("tables", book.id, table.id);
  const title = getTableTitle(table).map((id) => localize(`term.${id}`));
  const names = { table: title.join(", "), book: localize(`book.${book.id}`) };
  const results = table.rows.map(({ from, to, result, provenance }) => {
    const id = createStableId(tableId, String(from));
    const name = localize(`term.${result}`);
    return {
      _id: id,
      _key: `!tables.results!${tableId}.${id}`,
      _stats: STATS,
      type: "text",
      name,
      description: provenance === "printed" ? "" : localize(`provenance.${provenance}.meaning`),
      weight: to - from + 1,
      range: [from, to],
      drawn: false,
    };
  });
  const words = Object.fromEntries(
    table.rows.map(({ result }) => [result, localize(`term.${result}`)]),
  );
  return createPackDocument("tables", [book.id, table.id], {
    name: localize("pack.table", names),
    img: getArtPath("table"),
    description: localize("table.description", names),
    formula: formatTableFormula(table),
    replacement: true,
    displayRoll: true,
    results,
    flags: { [MODULE]: { table: `${book.id}/${table.id}`, words } },
  });
}

export function createTableDocuments(): PackDocument[] {
  return BOOKS.flatMap((book) => book.tables.map((table) => createRollTable(book, table)));
}

const [INCH_PIXELS, TABLE_INCHES] = [50, 72];

/**
 * A six-foot table of open water, one square to the inch. It has no tokens, because their actors
 * would not be in the world. It has the shape of v13, as its stamp says.
 */
export function createSceneDocuments(): PackDocument[] {
  const side = INCH_PIXELS * TABLE_INCHES;
  return [
    createPackDocument("scenes", ["whale-road"], {
      name: localize("pack.battle-scene"),
      width: side,
      height: side,
      padding: 0.25,
      backgroundColor: "#2c6485",
      grid: { type: 1, size: INCH_PIXELS, distance: 5, units: "ft" },
      tokenVision: false,
      flags: { bluewater: { battle: true } },
    }),
  ];
}
