/** Custom vessel types: a catalog entry with its own name, hull and design. */
import { getShipBook, type Ship } from "../books/index.ts";
import type { Dice } from "../engine/dice.ts";
import type { Rules } from "../engine/rule-options.ts";
import { launch } from "./catalog.ts";
import type { Fleet } from "./fleet-schema.ts";
import { rollShipDetails } from "./generate-ship.ts";
import { summarize } from "./queries.ts";
import { run } from "./run-command.ts";

export interface VesselType {
  name: string;
  /** A catalog id. */
  basedOn: string;
  /** `null` keeps the book's figure, or its roll. */
  hull: number | null;
  /** The inputs for `redesign`. */
  design: Record<string, number>;
}

export const NEW_SHIP_ID = "new";

function getNewShip(fleet: Fleet): Ship {
  const ship = fleet.ships[NEW_SHIP_ID];
  if (!ship) throw new TypeError(`fleet has no ship "${NEW_SHIP_ID}"`);
  return ship;
}

function runEdit(fleet: Fleet, action: string, inputs: object): Fleet {
  const outcome = run(fleet, { ...inputs, action, ship: NEW_SHIP_ID }, () => {
    throw new TypeError(`Action "${action}" must not roll dice`);
  });
  if (!outcome.ok) throw new RangeError(`Action "${action}" was refused: ${outcome.reason.code}`);
  return outcome.fleet;
}

/**
 * Returns a fleet of one ship of `type`, with the standard crew of its design. With `generation`,
 * its details are rolled, except a hull that `type` gives. Throws if `type` is invalid.
 */
export function launchVesselType(
  { basedOn, hull, design }: VesselType,
  generation?: { rules: Rules; handCount: number; dice: Dice },
): Fleet {
  const options = { id: NEW_SHIP_ID, ...(hull !== null && { hull }) };
  let fleet = runEdit(launch(undefined, basedOn, options), "redesign", design);
  const ship = getNewShip(fleet);
  ship.crew.muster = getShipBook(ship).getStandardCrew(ship).muster;
  if (generation) {
    fleet.rules = generation.rules;
    rollShipDetails(fleet, NEW_SHIP_ID, generation, generation.dice);
  }
  // The generator and a change of length can both replace the hull.
  if (hull !== null && summarize(fleet, NEW_SHIP_ID).hull.max !== hull)
    fleet = runEdit(fleet, "fit-out", { hull });
  return fleet;
}

/** Returns the type of `ship`: its maximum hull, and the design figures that differ from its book's. */
export function deriveVesselType(ship: Ship, name: string): VesselType {
  const basedOn = `${ship.book}/${ship.vessel}`;
  const { design } = getShipBook(ship);
  const standardShip = getNewShip(launch(undefined, basedOn, { id: NEW_SHIP_ID }));
  const standardValues = design.getDesignValues(standardShip);
  const changedValues = Object.entries(design.getDesignValues(ship)).filter(
    ([input, value]) => value !== standardValues[input],
  );
  const { hull } = summarize({ ships: { [NEW_SHIP_ID]: ship }, crews: {} }, NEW_SHIP_ID);
  return { name, basedOn, hull: hull.max, design: Object.fromEntries(changedValues) };
}
