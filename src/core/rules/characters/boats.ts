/** Launching a ship's lifeboats, and transferring people to them. */
import { type Action, createActionFactory } from "../../engine/action.ts";
import {
  PROCESS_ID_INPUT,
  SHIP_ID_INPUT,
  defineRowsInput,
  defineIntegerInput,
} from "../../engine/inputs.ts";
import { createForceableRefusal, createMessage, createRefusal } from "../../engine/message.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { hasProcess, appendPersonalProcesses } from "../../engine/process.ts";
import { TURN } from "../../engine/time-units.ts";
import { countAboard, ROLES } from "../../engine/crew.ts";
import { engageShips, getTargetShip } from "../common/engagement.ts";
import { getShipOutline } from "../common/geometry.ts";
import { MAX_IN_A_ROLE } from "../common/muster.ts";
import { leaveWater } from "./swimming.ts";
import { MAX_CHARACTERS, moveCharacterAboard } from "./embarkation.ts";
import { getFreeCapacity } from "./capacity.ts";
import {
  findCharacterProcess,
  endCharacterProcesses,
  createCharacterProcessFields,
  isAboard,
  NO_CHARACTER,
  type CharacterProcessRule,
  emitCharacterEvent,
  CHARACTER_RULE_SOURCE,
  countCharactersAboard,
} from "./character-queries.ts";
import type { Person, Personal } from "../../engine/character-state.ts";

export const SEATS = 10;
/** The text gives boats to small and large ships. These minimum lengths are house. */
const [SMALL_FEET, LARGE_FEET] = [50, 100];

const action = createActionFactory();

export function countStowedBoats(context: ShipView): number {
  const [{ sunk, boats }, { lengthFeet }] = [context.ship, getShipOutline(context)];
  return sunk ? 0 : (boats ?? (lengthFeet < SMALL_FEET ? 0 : lengthFeet < LARGE_FEET ? 2 : 4));
}

function findBoatAlongside({ ship }: ShipView): Personal | undefined {
  return ship.personal.find(({ kind, remaining }) => kind === "ships-boat" && remaining === 0);
}

export function canReachABoat({ ship }: ShipView, person: Person): boolean {
  const swimming =
    person.place === "in-the-water" && !findCharacterProcess(ship, person.number, "underwater");
  const isAtSurface = swimming || person.place === "picked-up" || person.place === "in-boat";
  return isAboard(person) || (isAtSurface && !person.deleted);
}

/** Launching takes one turn. The process then stays, with `remaining` 0, for the boat alongside. */
export const shipsBoatRule: CharacterProcessRule<"ships-boat"> = {
  stage: "job",
  rate: (_context, { remaining }) => Number(remaining > 0),
  onExpire: (context) =>
    context.emitEvent(
      "boat-alongside",
      { count: SEATS },
      { ...CHARACTER_RULE_SOURCE, weight: "alarm" },
    ),
  getStatus: (_context, { remaining }) =>
    remaining > 0
      ? { text: createMessage("boat-launching"), clock: "public" }
      : {
          text: createMessage("boat-waiting", { count: SEATS }),
          steps: [{ action: "take-to-boat", inputs: {} }],
        },
};

/**
 * Moves up to `max` crew, hands before officers and wounded before fit. Returns the number moved.
 */
export function transferCrew(context: ShipContext, boat: ShipContext, max: number): number {
  let remainingCount = max;
  for (const role of ROLES) {
    for (const condition of ["wounded", "fit"] as const) {
      const count = Math.min(remainingCount, context.crew.muster[role][condition]);
      context.crew.muster[role][condition] -= count;
      boat.crew.muster[role][condition] += count;
      remainingCount -= count;
    }
  }
  return max - remainingCount;
}

function countPeopleAboard({ ship, crew }: ShipView): number {
  return countAboard(crew, ROLES) + countCharactersAboard(ship);
}

function countFreeSeats(boat: ShipView): number {
  return Math.min(getFreeCapacity(boat), Math.max(0, SEATS - countPeopleAboard(boat)));
}

/** Returns a boat in company with a free seat: the ship's own or, once it has sunk, any not in a chase. */
export function findBoatWithRoom(context: ShipContext): ShipContext | undefined;
export function findBoatWithRoom(view: ShipView): ShipView | undefined;
export function findBoatWithRoom(view: ShipView): ShipView | undefined {
  return view.engagedShips.find(
    (other) =>
      other.id !== view.id &&
      getShipOutline(other).form === "boat" &&
      (other.ship.launchedFrom === view.id ||
        (view.ship.sunk && !hasProcess(other.ship, "chase"))) &&
      countFreeSeats(other) > 0,
  );
}

/** Returns `person` to the ship or, if it has sunk, to an engaged boat with a free seat. */
export function rescueCharacter(context: ShipContext, person: Person): void {
  leaveWater(context, person);
  endCharacterProcesses(context.ship, person, "floating-body");
  const boat = context.ship.sunk && findBoatWithRoom(context);
  if (boat)
    emitCharacterEvent(boat, moveCharacterAboard(boat, person), "into-the-boat", {
      other: { ship: boat.id },
    });
}

/** Engages `boat` with the ship, so that they share time, weather and water conditions. */
function linkBoatToShip(boat: ShipContext, context: ShipContext): void {
  engageShips(context, boat);
  boat.ship.launchedFrom = context.id;
  boat.ship.water = { ...context.ship.water, byWeather: boat.ship.water.byWeather, checks: 0 };
  boat.book.onLaunchedAsBoat?.(boat, context);
}

/** Returns the listed characters or, if the list is `null`, all who can reach a boat. */
function selectBoatPassengers(
  context: ShipView,
  selected: readonly { who: number | null }[] | null,
): Person[] {
  return context.ship.party.filter((person) =>
    selected ? selected.some(({ who }) => who === person.number) : canReachABoat(context, person),
  );
}

export const BOAT_ACTIONS: readonly Action[] = [
  action({
    id: "launch-boat",
    quickSlots: { sinking: 1 },
    allowedPosts: ["captain", "skipper"],
    group: "boats",
    inputs: {},
    checkPreconditions: (context) =>
      countStowedBoats(context) === 0 ? createRefusal("no-boats") : undefined,
    resolve(context) {
      const { ship } = context;
      ship.boats = countStowedBoats(context) - 1;
      appendPersonalProcesses(ship, {
        kind: "ships-boat",
        ...createCharacterProcessFields(ship, NO_CHARACTER, TURN),
      });
      context.emitEvent("boat-swung-out", { count: ship.boats }, CHARACTER_RULE_SOURCE);
    },
  }),
  action({
    id: "stow-boats",
    gmOnly: true,
    inputs: { boats: defineIntegerInput(0, 100, null) },
    resolve(context, { boats }) {
      context.ship.boats = boats;
    },
  }),
  action({
    id: "take-to-boat",
    includesEngagedShips: true,
    gmOnly: true,
    allowedWhenSunk: true,
    inputs: {
      target: SHIP_ID_INPUT,
      characters: defineRowsInput({ who: PROCESS_ID_INPUT }, MAX_CHARACTERS),
      hands: defineIntegerInput(0, MAX_IN_A_ROLE, null),
    },
    checkPreconditions: (context) =>
      findBoatAlongside(context) ? undefined : createForceableRefusal("no-boat-alongside"),
    checkInputs(context, { target, characters, hands }) {
      const [boat, going] = [
        context.getOtherShip(target),
        selectBoatPassengers(context, characters),
      ];
      if (!boat || boat.ship.sunk) return createRefusal("target-sunk");
      const stuck = going.find((person) => !canReachABoat(context, person));
      if (stuck) return createRefusal("cannot-reach-boat", { name: stuck.name });
      const [requested, count] = [going.length + (hands ?? 0), countFreeSeats(boat)];
      const values = { wanted: requested, count, input: { input: "hands" } };
      return requested > count ? createForceableRefusal("boat-too-full", values) : undefined;
    },
    resolve(context, { target, characters, hands }) {
      const boat = getTargetShip(context, target);
      context.endProcesses(findBoatAlongside(context));
      const going = selectBoatPassengers(context, characters).map((person) =>
        moveCharacterAboard(boat, person),
      );
      const sent = transferCrew(context, boat, hands ?? countFreeSeats(boat));
      if (!context.ship.sunk && countPeopleAboard(context) === 0) context.ship.abandoned = true;
      const values = {
        count: going.length + sent,
        left: countPeopleAboard(context),
        other: { ship: target },
      };
      context.emitEvent("boat-away", values, CHARACTER_RULE_SOURCE);
      for (const person of going) emitCharacterEvent(boat, person, "comes-aboard");
      linkBoatToShip(boat, context);
    },
  }),
];
