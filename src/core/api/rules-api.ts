/** The main functions of the API, over any list of books. */
import { createBookLibrary, type LibraryFleet } from "../engine/book-library.ts";
import type { Book } from "../engine/book.ts";
import type { Dice } from "../engine/dice.ts";
import type { ShipBase } from "../engine/ship.ts";
import type { Summary } from "../engine/summary.ts";
import { type LaunchOptions, launchShip } from "./catalog.ts";
import { type ActionDescriptor, createSummary, describeActions } from "./queries.ts";
import { type Command, type Outcome, runCommand } from "./run-command.ts";
import { createShipView } from "./ship-view.ts";

/** Each function behaves as the public function of the same name. */
export interface RulesApi<Fleet> {
  launch(fleet: Fleet | undefined, catalogId: string, options: LaunchOptions): Fleet;
  run(fleet: Fleet, command: Command, dice: Dice): Outcome<Fleet>;
  summarize(fleet: Fleet, ship: string): Summary;
  actions(fleet: Fleet, ship: string): ActionDescriptor[];
}

export function createRulesApi<Ship extends ShipBase>(
  books: readonly (Book & Pick<Book<Ship>, "schema">)[],
): RulesApi<LibraryFleet<Ship>> {
  const library = createBookLibrary<Ship>(books);
  return {
    launch: (fleet, catalogId, options) => launchShip(library, fleet, catalogId, options),
    run: (fleet, command, dice) => runCommand(library, fleet, command, dice),
    summarize: (fleet, ship) => createSummary(createShipView(fleet, ship, library)),
    actions: (fleet, ship) => describeActions(createShipView(fleet, ship, library)),
  };
}
