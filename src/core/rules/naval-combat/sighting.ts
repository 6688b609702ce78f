/** Two ships coming into sight, and their lookouts. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { SHIP_ID_INPUT, defineIntegerInput } from "../../engine/inputs.ts";
import { createShipValue, createRefusal } from "../../engine/message.ts";
import { findProcess, type Process } from "../../engine/process.ts";
import { TURN } from "../../engine/time-units.ts";
import type { Crew } from "../../engine/crew.ts";
import { engageInCombat } from "../common/combat-link.ts";
import { getRangeFeet } from "./range.ts";
import {
  DECK_HORIZON_MILES,
  getLandSightMiles,
  getLookoutMiles,
  hasCrowsNest,
} from "../voyage/crows-nest.ts";
import { STOP_FOR } from "../voyage/options.ts";
import { CREATURES } from "../voyage/encounter-types.ts";
import { type ProcessState as AtSea, VOYAGE } from "../voyage/state.ts";
import { getIdentificationYards, YARDS_TO_A_MILE } from "../voyage/visibility.ts";
import { joinWeather } from "../voyage/weather.ts";
import { getWeather } from "../voyage/shared-wind.ts";
import { createDistanceValues } from "./range-bands.ts";
import {
  defineChaseAction,
  type ChaseShip,
  type ChaseContext,
  type ProcessState,
  type ChaseView,
  CHASE,
} from "./state.ts";
import {
  findShipLink,
  endShipLinks,
  createTargetCheck,
  createTargetResolver,
} from "./ship-links.ts";
import { getOrderedPairs } from "../common/engagement.ts";
import { areOnScene } from "./scene-range.ts";
import type { ShipBase } from "../../engine/ship.ts";
import type { ShipView } from "../../engine/context.ts";
import { emitChaseEvent, getChaseProvenance } from "./chase-provenance.ts";
import { hasModule } from "../../engine/rule-module.ts";

export const SIGHTS_ON: Readonly<Record<Crew["quality"], number>> = {
  landlubber: 20,
  green: 16,
  average: 13,
  trained: 10,
  crack: 8,
};
export const MAX_SIGHTING_YARDS: number = 24 * YARDS_TO_A_MILE;

export function getHorizonFeet(view: ShipView): number {
  return 3 * YARDS_TO_A_MILE * getLookoutMiles(view);
}

export function isWithinIdentifyingRange(view: ChaseView, feet: number): boolean {
  return feet <= 3 * getIdentificationYards(view);
}

type ShipEncounter = AtSea<"sighting" | "encounter">;

/** Every book with chase rules stores its sightings with the fields of the voyage rules. */
interface EncounteringShip extends ShipBase {
  processes: readonly (ShipEncounter | Process)[];
}

/** A ship under way beside a ship at sea is also at sea, and shares its weather. */
function joinAtSea(context: ChaseContext, other: ChaseContext): void {
  if (!hasModule(context, VOYAGE)) return context.book.chase?.shareWeather(context, other);
  context.ship.inPort &&= other.ship.inPort || context.ship.way !== "under-way";
  if (hasModule(other, VOYAGE) && !getWeather(context.ship)) joinWeather(context, other);
  return undefined;
}

/** Returns the voyage's sighting or encounter process if it is a ship. A chase replaces it. */
function findShipEncounter({ ship }: ShipView<EncounteringShip>): ShipEncounter | undefined {
  const encounter = findProcess(ship, "sighting") ?? findProcess(ship, "encounter");
  return encounter && CREATURES[encounter.what]?.met === "ship" ? encounter : undefined;
}

/**
 * Returns this ship's `chase` process for `other`. If there is none, starts one on both ships, as
 * seen.
 */
export function ensureChase(context: ChaseContext, other: ChaseContext): ProcessState<"chase"> {
  const known = findShipLink(other, "chase", context) && findShipLink(context, "chase", other);
  if (known) return known;
  endShipLinks(context, other, "chase", "range-change", "parting");
  engageInCombat(context, other);
  const encounter = findShipEncounter(context) ?? findShipEncounter(other);
  for (const [a, b] of getOrderedPairs(context, other)) {
    a.endProcesses(encounter);
    joinAtSea(a, b);
  }
  const feet = Math.round(
    getRangeFeet(context, other) ?? (encounter ? 3 * encounter.yards : getHorizonFeet(context)),
  );
  const chaseFields = {
    course: "holding",
    feet,
    seen: true,
    brokeAway: false,
    threat: null,
  } as const;
  other.startProcess("chase", TURN, { ...chaseFields, other: context.id });
  return context.startProcess("chase", TURN, { ...chaseFields, other: other.id });
}

function rollLookout(context: ChaseContext): boolean {
  return (
    context.roll("lookout-roll", createFormula(1, 20), getChaseProvenance(context)) >=
    SIGHTS_ON[context.crew.quality]
  );
}

/** House: a ship within identification range is always seen. */
export function updateSighting(
  context: ChaseContext,
  other: ChaseContext,
  feet: number,
  first: boolean = false,
): void {
  const chase = ensureChase(context, other);
  const isBelowHorizon = !hasCrowsNest(context) && feet > 3 * YARDS_TO_A_MILE * DECK_HORIZON_MILES;
  chase.seen = isWithinIdentifyingRange(context, feet) || (!isBelowHorizon && rollLookout(context));
  const values = {
    ...createShipValue(other.id),
    ...createDistanceValues(feet),
    needs: SIGHTS_ON[context.crew.quality],
  };
  if (chase.seen) emitChaseEvent(context, "sights-her", values, { interrupt: STOP_FOR.range });
  else
    emitChaseEvent(context, isBelowHorizon ? "below-horizon" : "misses-her", values, {
      secret: true,
      weight: first ? "news" : "routine",
    });
}

const sightShipAction = defineChaseAction({
  id: "sight-ship",
  group: "chase",
  gmOnly: true,
  inputs: { target: SHIP_ID_INPUT, yards: defineIntegerInput(0, MAX_SIGHTING_YARDS, null) },
  checkInputs: createTargetCheck(CHASE, (context, other) =>
    findShipLink(context, "chase", other) && findShipLink(other, "chase", context)
      ? createRefusal("in-sight")
      : undefined,
  ),
  resolve: createTargetResolver(CHASE, (context, other, { yards }) => {
    const encounter = findShipEncounter(context);
    const warned = encounter?.kind === "encounter" && !encounter.surprised;
    const feet =
      yards === null || areOnScene(context, other) ? ensureChase(context, other).feet : 3 * yards;
    for (const [a, b] of getOrderedPairs(context, other)) {
      ensureChase(a, b).feet = feet;
      if (a !== context || !warned) updateSighting(a, b, feet, true);
      else
        emitChaseEvent(a, "sights-her", {
          ...createShipValue(b.id),
          ...createDistanceValues(feet),
        });
    }
  }),
});

const lookOutAction = defineChaseAction({
  id: "look-out",
  allowedPosts: ["lookout"],
  group: "aloft",
  inputs: {},
  resolve(context) {
    const values = {
      needs: SIGHTS_ON[context.crew.quality],
      miles: getLookoutMiles(context),
      landMiles: getLandSightMiles(context),
    };
    emitChaseEvent(context, rollLookout(context) ? "lookout-sees" : "lookout-misses", values, {
      logged: false,
    });
  },
});

export const SIGHTING_ACTIONS: readonly Action<ChaseShip>[] = [sightShipAction, lookOutAction];
