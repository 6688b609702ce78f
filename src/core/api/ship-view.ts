/** A read-only view of a ship, for queries. */
import * as v from "valibot";
import { BUILT_IN_LIBRARY } from "../books/index.ts";
import type { Book } from "../engine/book.ts";
import type { ShipView } from "../engine/context.ts";
import type { Bounds, Position } from "../engine/position.ts";
import type { Rules } from "../engine/rule-options.ts";
import type { Crew } from "../engine/crew.ts";
import { FORMAT } from "../engine/format-version.ts";
import {
  getEngagedShipIds,
  getActiveCrew,
  getOwnProperty,
  getShipPosition,
  type ShipBase,
  type FleetBase,
} from "../engine/ship.ts";
import type { BookLibrary } from "../engine/book-library.ts";

/** A class, because V8 makes a hash table of a literal with a getter, and that slows every rule. */
class ReadonlyShipView implements ShipView {
  readonly id: string;
  readonly ship: ShipBase;
  readonly crew: Crew;
  readonly book: Book;
  readonly rules: Rules;
  readonly position: Position | undefined;
  readonly bounds: Bounds | undefined;
  readonly #fleet: FleetBase;
  readonly #library: BookLibrary;
  #company: ShipView[] | undefined;
  #sceneShips: { view: ShipView; position: Position; halfLengthFeet: number }[] | undefined;

  constructor(library: BookLibrary, fleet: FleetBase, id: string, ship: ShipBase) {
    this.id = id;
    this.ship = ship;
    this.crew = getActiveCrew(fleet, ship);
    this.book = library.getShipBook(ship);
    this.#library = library;
    this.rules = fleet.rules ?? {};
    this.position = getShipPosition(fleet, id, ship);
    this.bounds = fleet.bounds;
    this.#fleet = fleet;
  }

  get engagedShips(): ShipView[] {
    this.#company ??= getEngagedShipIds(this.#fleet, this.id).flatMap(
      (id) => this.getOtherShip(id) ?? [],
    );
    return this.#company;
  }

  findShipsNear({ x, y }: Pick<Position, "x" | "y">, feet: number): ShipView[] {
    this.#sceneShips ??= Object.entries(this.#fleet.ships).flatMap(([id, ship]) => {
      const view = new ReadonlyShipView(this.#library, this.#fleet, id, ship);
      const { position, book } = view;
      return position
        ? [{ view, position, halfLengthFeet: book.design.getOutline(ship).lengthFeet / 2 }]
        : [];
    });
    return this.#sceneShips
      .filter(
        ({ position, halfLengthFeet }) =>
          (position.x - x) ** 2 + (position.y - y) ** 2 <= (feet + halfLengthFeet) ** 2,
      )
      .map(({ view }) => view);
  }

  get fleetPorts(): ShipView["fleetPorts"] {
    return this.#fleet.ports;
  }

  getOtherShip(id: string): ShipView | undefined {
    const ship = getOwnProperty(this.#fleet.ships, id);
    return ship && new ReadonlyShipView(this.#library, this.#fleet, id, ship);
  }
}

export function createShipView(
  stored: FleetBase,
  id: string,
  library: BookLibrary = BUILT_IN_LIBRARY,
): ShipView {
  const all = [...Object.values(stored.ships), ...Object.values(stored.crews)];
  const isCurrentFormat = all.every(({ format }) => format === FORMAT);
  // The schema supplies the market of a port that a caller has just defined.
  const hasMarkets = Object.values(stored.ports ?? {}).every((port) => "market" in port);
  const fleet = isCurrentFormat && hasMarkets ? stored : v.parse(library.fleetSchema, stored);
  const ship = getOwnProperty(fleet.ships, id);
  if (!ship) throw new RangeError(`The fleet has no ship "${id}"`);
  return new ReadonlyShipView(library, fleet, id, ship);
}
