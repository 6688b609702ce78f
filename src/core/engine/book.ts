/** The part of a book that needs no ship in play: its catalog, schema and tables. */
import type { GenericSchema, VariantOptions } from "valibot";
import type { Crew } from "./crew.ts";
import type { NumberInput } from "./inputs.ts";
import type { RuleOption } from "./rule-options.ts";
import type { ShipBase } from "./ship.ts";
import type { Stat } from "./summary.ts";
import type { Table } from "./table.ts";

/** What is needed to draw a vessel to scale. */
export interface Outline {
  readonly form: "raft" | "boat" | "galley" | "longship" | "roundship";
  readonly lengthFeet: number;
  readonly beamFeet: number;
  readonly masts: number;
  readonly oarsASide: number;
}

export interface Vessel {
  readonly id: string;
  readonly outline: Outline;
  readonly particulars: readonly Stat[];
}

/** Reads a ship's design, which overrides its catalog entry. */
export interface DesignHooks<Ship extends ShipBase = ShipBase> {
  getOutline(ship: Ship): Outline;
  getParticulars(ship: Ship): readonly Stat[];
  /** The present values of the inputs of `redesign`. */
  getDesignValues(ship: Ship): Record<string, number>;
}

/** Optional hooks. Each feature adds its own by augmenting this interface. */
export interface BookHooks<Ship extends ShipBase = ShipBase> {
  hasSurrendered?(ship: Ship): boolean;
  /** If absent, the book has no ports. */
  isInPort?(ship: Ship): boolean;
  /** For a player's forecast: copies the state of `ship` that any observer sees to `standIn`. */
  copyPublicState?(standIn: Ship, ship: Ship): void;
}

/** One rule text. book-rules.ts adds the members that take a context. */
export interface Book<Ship extends ShipBase = ShipBase> extends BookHooks<Ship> {
  readonly id: string;
  /** Validates a stored ship of this book. */
  readonly schema: GenericSchema<unknown, Ship> & VariantOptions<"book">[number];
  /** Upgrades a ship that this book stored in an older format. Returns other values unchanged. */
  migrate?(stored: unknown): unknown;
  readonly vessels: readonly Vessel[];
  readonly tables: readonly Table[];
  readonly options: readonly RuleOption[];
  /** The duration in seconds of each time button, in ascending order. */
  readonly spans: Readonly<Record<string, number>>;
  /** The maximum hulls that `launch` accepts. */
  readonly hullLimits: NumberInput;
  launch(vessel: string, hull: number | undefined): Ship;
  readonly design: DesignHooks<Ship>;
  /** The full crew of a vessel with the given design. */
  getStandardCrew(ship: Pick<Ship, "vessel" | "design">): Crew;
}
