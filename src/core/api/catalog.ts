import * as v from "valibot";
import { BOOKS, BUILT_IN_LIBRARY } from "../books/index.ts";
import type { Book, Vessel } from "../engine/book.ts";
import { normalizeId, readNumber } from "../engine/parse-inputs.ts";
import type { Fleet } from "./fleet-schema.ts";
import type { BookLibrary, LibraryFleet } from "../engine/book-library.ts";
import type { ShipBase } from "../engine/ship.ts";

export interface CatalogEntry {
  id: string;
  book: string;
  name: string;
}

export function catalog(): CatalogEntry[] {
  return BOOKS.flatMap((book) =>
    book.vessels.map(({ id }) => ({
      id: `${book.id}/${id}`,
      book: book.id,
      name: id.replaceAll("-", " ").replaceAll(/\b\w/g, (initial) => initial.toUpperCase()),
    })),
  );
}

/** The book and the vessel behind a catalog id. Throws if there is none. */
export function lookUpVessel(
  catalogId: string,
  books: readonly Book[] = BOOKS,
): { book: Book; vessel: Vessel } {
  for (const book of books) {
    const vessel = book.vessels.find(({ id }) => `${book.id}/${id}` === normalizeId(catalogId));
    if (vessel) return { book, vessel };
  }
  throw new RangeError(`The catalog has no ship "${catalogId}"; catalog() lists the ids`);
}

export interface LaunchOptions {
  id: string;
  hull?: number;
}

/** Ids that are unsafe as keys of a plain object. */
const RESERVED_IDS: ReadonlySet<string> = new Set(["", "__proto__", "prototype", "constructor"]);

/**
 * Adds an undamaged ship with its standard crew and weapons. Rolls no dice. Throws on invalid
 * input.
 */
export function launch(fleet: Fleet | undefined, catalogId: string, options: LaunchOptions): Fleet {
  return launchShip(BUILT_IN_LIBRARY, fleet, catalogId, options);
}

export function launchShip<Ship extends ShipBase>(
  library: BookLibrary<Ship>,
  fleet: LibraryFleet<Ship> | undefined,
  catalogId: string,
  { id, hull }: LaunchOptions,
): LibraryFleet<Ship> {
  const { book, vessel } = lookUpVessel(catalogId, library.books);
  const { ships, ...rest } = fleet ?? { ships: {}, crews: {} };
  if (typeof id !== "string" || RESERVED_IDS.has(id)) {
    throw new TypeError(`A ship needs an id, and it cannot be "${id}"`);
  }
  if (Object.hasOwn(ships, id)) throw new RangeError(`The fleet already has a ship "${id}"`);
  const max = hull === undefined ? undefined : readNumber(book.hullLimits, hull);
  if (max && !max.ok) {
    const limits = `from ${book.hullLimits.min} to ${book.hullLimits.max}`;
    throw new RangeError(`hull must be a whole number ${limits}, not ${hull}`);
  }
  return v.parse(library.fleetSchema, {
    ships: { ...ships, [id]: book.launch(vessel.id, max?.value) },
    ...rest,
  });
}
