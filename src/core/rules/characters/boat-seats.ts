/** A character gets into a launched boat without waiting for the GM to send it away. */
import type { Action } from "../../engine/action.ts";
import { type Refusal, createRefusal } from "../../engine/message.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import type { SuggestedCommand } from "../../engine/summary.ts";
import type { ShipBase } from "../../engine/ship.ts";
import { enterWater, leaveWater } from "./swimming.ts";
import { moveCharacterAboard } from "./embarkation.ts";
import { canReachABoat, findBoatWithRoom, SEATS } from "./boats.ts";
import { findBalancePrompt } from "./prompts.ts";
import {
  defineCharacterAction,
  createCharacterStep,
  emitCharacterEvent,
} from "./character-queries.ts";
import type { Person } from "../../engine/character-state.ts";

/** Returns the seats in the boats that lie alongside and are not yet ships of the fleet. */
function countSeatsAlongside({ personal }: ShipBase): number {
  return (
    SEATS * personal.filter(({ kind, remaining }) => kind === "ships-boat" && !remaining).length
  );
}

function getSeatedCharacters({ party }: ShipBase): Person[] {
  return party.filter(({ place, deleted }) => place === "in-boat" && !deleted);
}

function hasFreeSeat(ship: ShipBase): boolean {
  return getSeatedCharacters(ship).length < countSeatsAlongside(ship);
}

export function checkCanBoardBoat(view: ShipView, person: Person): Refusal | undefined {
  const { name, place } = person;
  if (place === "in-boat") return createRefusal("already-in-boat", { name });
  if (!canReachABoat(view, person)) return createRefusal("cannot-reach-boat", { name });
  if (findBalancePrompt(view.ship, person)) return createRefusal("roll-first", { name });
  return hasFreeSeat(view.ship) || findBoatWithRoom(view)
    ? undefined
    : createRefusal("no-free-seat");
}

/** Returns a `board-boat` step if `person` can take it now. */
export function getBoardBoatSteps(view: ShipView, person: Person): SuggestedCommand[] {
  return checkCanBoardBoat(view, person) ? [] : [createCharacterStep(person.number, "board-boat")];
}

function leaveBoat(context: ShipContext, person: Person): void {
  if (context.ship.sunk) return enterWater(context, person, "jumps");
  person.place = "on-deck";
  return emitCharacterEvent(context, person, "comes-aboard");
}

/** Unseats the characters whose boat was lost, cleared by the GM or sent away without them. */
export function updateBoatSeats(context: ShipContext): void {
  const unseated = getSeatedCharacters(context.ship).slice(countSeatsAlongside(context.ship));
  for (const person of unseated) leaveBoat(context, person);
}

export const BOAT_SEAT_ACTIONS: readonly Action[] = [
  defineCharacterAction({
    id: "board-boat",
    includesEngagedShips: true,
    inputs: {},
    checkInputs: checkCanBoardBoat,
    resolve(context, person) {
      if (person.place === "in-the-water") leaveWater(context, person);
      const boat = hasFreeSeat(context.ship) ? undefined : findBoatWithRoom(context);
      if (boat) {
        return emitCharacterEvent(boat, moveCharacterAboard(boat, person), "into-the-boat", {
          other: { ship: boat.id },
        });
      }
      person.place = "in-boat";
      return emitCharacterEvent(context, person, "takes-boat-seat");
    },
  }),
  defineCharacterAction({
    id: "leave-boat",
    inputs: {},
    checkInputs: (_view, { place, name }) =>
      place === "in-boat" ? undefined : createRefusal("not-in-boat", { name }),
    resolve: leaveBoat,
  }),
];
