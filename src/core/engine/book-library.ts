/** A list of books, with the schemas and lookups that derive from it. */
import * as v from "valibot";
import type { Book } from "./book-rules.ts";
import { CrewSchema } from "./crew.ts";
import { BoundsSchema, PositionsSchema } from "./position.ts";
import { type RuleOption, RulesSchema } from "./rule-options.ts";
import { copyToFastObject, type FleetBase, type ShipBase } from "./ship.ts";
import { PortSchema } from "./port-state.ts";

export interface LibraryFleet<Ship extends ShipBase> extends FleetBase {
  ships: Record<string, Ship>;
}

export interface BookLibrary<Ship extends ShipBase = ShipBase> {
  readonly books: readonly Book[];
  /** The options of all books, by id. */
  readonly options: ReadonlyMap<string, RuleOption>;
  /** Reads a ship of any of `books`, in any released format. */
  readonly shipSchema: v.GenericSchema<unknown, Ship>;
  readonly fleetSchema: v.GenericSchema<unknown, LibraryFleet<Ship>>;
  /** Throws if `ship.book` is not the id of one of `books`. */
  readonly getShipBook: (ship: { book: string }) => Book;
}

export function createBookLibrary<Ship extends ShipBase>(
  books: readonly (Book & Pick<Book<Ship>, "schema">)[],
): BookLibrary<Ship> {
  const booksById = new Map<string, Book>(books.map((book) => [book.id, book]));
  if (booksById.size < books.length) throw new TypeError("Each book must have a unique id");
  const anyBookSchema: v.GenericSchema<unknown, Ship> = v.variant(
    "book",
    books.map(({ schema }) => schema),
  );
  const shipSchema = v.pipe(
    v.unknown(),
    v.transform((stored) => books.reduce((ship, book) => book.migrate?.(ship) ?? ship, stored)),
    anyBookSchema,
    v.transform((ship) => copyToFastObject(ship)),
  );
  return {
    books,
    options: new Map(books.flatMap(({ options }) => options).map((option) => [option.id, option])),
    shipSchema,
    fleetSchema: v.strictObject({
      ships: v.record(v.string(), shipSchema),
      crews: v.record(v.string(), CrewSchema),
      rules: v.optional(RulesSchema),
      positions: v.optional(PositionsSchema),
      bounds: v.optional(BoundsSchema),
      ports: v.optional(v.record(v.string(), PortSchema)),
    }),
    getShipBook(ship) {
      const book = booksById.get(ship.book);
      if (!book) throw new RangeError(`There is no book ${ship.book}`);
      return book;
    },
  };
}
