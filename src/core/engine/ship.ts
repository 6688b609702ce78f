import * as v from "valibot";
import { logFields } from "./log.ts";
import type { Bounds, Position, Positions } from "./position.ts";
import { createPostPrompts } from "./post-prompt-state.ts";
import { Count, type Process } from "./process.ts";
import type { Rules } from "./rule-options.ts";
import { createDefaultWater, partyFields } from "./character-state.ts";
import { type Crew, CrewSchema } from "./crew.ts";
import { FORMAT, FormatSchema } from "./format-version.ts";
import { createDefaultTactics, TacticsSchema } from "./tactics-state.ts";
import type { Port } from "./port-state.ts";

/** What the ships of every book store. A book adds its tag, its hull and its processes. */
export const shipFields = {
  format: FormatSchema,
  /** The ship's own crew. Retained but inactive while `crewLink` resolves. */
  crew: CrewSchema,
  /** A separate crew, by its id in the fleet. The name outlives a crew that has been deleted. */
  crewLink: v.nullable(v.strictObject({ id: v.string(), name: v.string() })),
  /** A copy of the linked crew, and the id that the ship had then, so that an export includes the crew. */
  crewSnapshot: v.optional(
    v.nullable(v.strictObject({ shipId: v.string(), crew: CrewSchema })),
    null,
  ),
  damageControl: v.boolean(),
  abandoned: v.boolean(),
  sunk: v.boolean(),
  /** Ids of the ships that advance together with this one. A link counts only if it is mutual. */
  engaged: v.array(v.string()),
  /** The last combat round for which the ship was advanced. */
  lastRound: v.nullable(v.strictObject({ combat: v.string(), round: Count })),
  /** The GM's overrides of catalog stats; `null` for each unchanged stat. */
  design: v.nullable(v.record(v.string(), v.nullable(v.pipe(v.number(), v.finite())))),
  /** The world time that the ship has reached. The adapter sets it, and calendar.ts reads it. */
  worldTime: v.optional(v.nullable(v.pipe(v.number(), v.finite())), null),
  /** For a ship's boat, the id of the ship that launched it. */
  launchedFrom: v.optional(v.nullable(v.string()), null),
  tactics: v.optional(TacticsSchema, createDefaultTactics),
  nextProcess: Count,
  ...logFields,
  ...partyFields,
};

type ShipFields = v.InferOutput<v.StrictObjectSchema<typeof shipFields, undefined>>;

export interface ShipBase extends ShipFields {
  book: string;
  vessel: string;
  processes: readonly Process[];
}

export interface FleetBase {
  ships: Record<string, ShipBase>;
  crews: Record<string, Crew>;
  rules?: Rules | undefined;
  positions?: Positions | undefined;
  bounds?: Bounds | undefined;
  /** The shared ports that the ships are in or bound for. */
  ports?: Record<string, Port> | undefined;
}

export function createShipFields(crew: Crew): ShipFields {
  return {
    format: FORMAT,
    crew,
    crewLink: null,
    crewSnapshot: null,
    damageControl: true,
    abandoned: false,
    sunk: false,
    engaged: [],
    lastRound: null,
    design: null,
    worldTime: null,
    launchedFrom: null,
    tactics: createDefaultTactics(),
    nextProcess: 1,
    day: 1,
    log: [],
    filed: 0,
    party: [],
    personal: [],
    postPrompts: createPostPrompts(),
    water: createDefaultWater(),
    boats: null,
  };
}

/** V8 stores a large object built key by key as a hash table. A shallow copy has fast properties. */
export function copyToFastObject<Ship extends ShipBase>(ship: Ship): Ship {
  return { ...ship };
}

/** Looks an id up among a record's own keys, so that `constructor` finds nothing. */
export function getOwnProperty<Value>(
  record: Record<string, Value>,
  id: unknown,
): Value | undefined {
  return typeof id === "string" && Object.hasOwn(record, id) ? record[id] : undefined;
}

/** A ship that left the scene is back on it once its position is this far from its exit. */
const EXIT_TOLERANCE_FEET = 20;

/** Returns `undefined` if the ship has no position, or is still where it left the scene. */
export function getShipPosition(
  fleet: FleetBase,
  id: string,
  ship: ShipBase,
): Position | undefined {
  const position = fleet.positions && getOwnProperty(fleet.positions, id);
  const { exit } = ship.tactics;
  if (!position || !exit) return position;
  const feet = Math.hypot(position.x - exit.x, position.y - exit.y);
  return feet < EXIT_TOLERANCE_FEET ? undefined : position;
}

/** Returns the linked crew or, if there is none in `fleet`, the ship's own crew. */
export function getActiveCrew(fleet: FleetBase, ship: ShipBase): Crew {
  return getOwnProperty(fleet.crews, ship.crewLink?.id) ?? ship.crew;
}

/** Returns `id` and the ids of all ships engaged with it, directly or transitively. */
export function getEngagedShipIds({ ships }: FleetBase, id: string): string[] {
  const found = new Set([id]);
  for (const shipId of found) {
    for (const other of getOwnProperty(ships, shipId)?.engaged ?? []) {
      if (getOwnProperty(ships, other)?.engaged.includes(shipId)) found.add(other);
    }
  }
  return found.size === 1 ? [id] : Object.keys(ships).filter((shipId) => found.has(shipId));
}
