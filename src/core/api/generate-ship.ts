import { getShipBook } from "../books/index.ts";
import { launch } from "./catalog.ts";
import { reconcileShip } from "../engine/scheduler.ts";
import type { Dice } from "../engine/dice.ts";
import { defineIntegerInput } from "../engine/inputs.ts";
import { CommandContext } from "../engine/context.ts";
import { readNumber } from "../engine/parse-inputs.ts";
import { OFFICER_ROLES } from "../engine/crew.ts";
import { MAX_IN_A_ROLE } from "../rules/common/muster.ts";
import { splitHands } from "../rules/generator/encounter-crews.ts";
import { rollPersonName } from "../rules/generator/names.ts";
import type { Fleet } from "./fleet-schema.ts";
import { applyEncounterTactics } from "../rules/voyage/encounter-tactics.ts";

/** Maximum number of generated names per officer role. */
const MAX_NAMED = 3;

/** Returns the hands for each ship of type `catalogId` that an encounter of `handCount` hands needs. */
export function getEncounterCrewSizes(catalogId: string, handCount: number): number[] {
  const ship = launch(undefined, catalogId, { id: "sample" }).ships["sample"];
  const berthCount = ship && getShipBook(ship).voyage?.getRegister(ship).berths;
  return splitHands(handCount, berthCount ?? Infinity);
}

/**
 * Adds a randomly generated ship with at least `hands` aboard. `encounter`, such as `pirate`, gives
 * it an allegiance and a stance. Throws on invalid input.
 */
export function generate(
  fleet: Fleet | undefined,
  catalogId: string,
  { id, hands = 0, encounter }: { id: string; hands?: number; encounter?: string | undefined },
  dice: Dice,
): Fleet {
  const min = readNumber(defineIntegerInput(0, MAX_IN_A_ROLE, 0), hands);
  if (!min.ok) {
    throw new RangeError(`hands must be a whole number from 0 to ${MAX_IN_A_ROLE}, not ${hands}`);
  }
  const launched = launch(fleet, catalogId, { id });
  rollShipDetails(launched, id, { handCount: min.value, encounter }, dice);
  return launched;
}

/** Rolls the details of the newly launched ship `id`, in place. */
export function rollShipDetails(
  fleet: Fleet,
  id: string,
  { handCount, encounter }: { handCount: number; encounter?: string | undefined },
  dice: Dice,
): void {
  const context = new CommandContext(fleet, dice, getShipBook).getShip(id);
  if (!context) throw new TypeError(`fleet has no ship "${id}"`);
  context.book.generateDetails?.(context, handCount);
  const { muster, names } = context.crew;
  for (const role of OFFICER_ROLES) {
    const length = Math.min(MAX_NAMED, muster[role].fit);
    names[role] ||= Array.from({ length }, () => rollPersonName(dice)).join(", ");
  }
  if (encounter !== undefined) applyEncounterTactics(context, encounter);
  reconcileShip(context);
  context.ship.log = [];
}
