/** The list of books. To add a book, create a sibling directory and add it to `BOOK_LIST`. */
import type { Book } from "../engine/book.ts";
import { createBookLibrary } from "../engine/book-library.ts";
import { book as bhakashal } from "./bhakashal/index.ts";
import { book as firstEdition } from "./first-edition/index.ts";
import { book as ragnarok } from "./ragnarok/index.ts";
import { book as secondEdition } from "./second-edition/index.ts";

const BOOK_LIST = [firstEdition, secondEdition, bhakashal, ragnarok] as const;

export type Ship = ReturnType<(typeof BOOK_LIST)[number]["launch"]>;

export const BOOKS: readonly Book[] = BOOK_LIST;
export const BUILT_IN_LIBRARY = createBookLibrary<Ship>(BOOK_LIST);
export const { shipSchema: ShipSchema, getShipBook } = BUILT_IN_LIBRARY;
