import type { Refusal } from "../../engine/message.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import type { Table } from "../../engine/table.ts";
import type { ShipBase } from "../../engine/ship.ts";
import type { HazardSeverity } from "./hazard-tables.ts";
import type { Sight } from "./encounter-types.ts";
import type { ProcessState } from "./state.ts";
import type { Force } from "./wind.ts";
import type { Notice } from "../../engine/summary.ts";

export type SailingOrders = Pick<ProcessState<"voyage">, "by" | "night">;

/** The ship data that the port rules read. */
export interface ShipRegister {
  hull: number;
  /** Cargo capacity in coins. `berths` and `mounts` do not count against it. */
  coins: number;
  berths: number;
  mounts: readonly (readonly [engineType: { readonly weightCoins: number }, ...unknown[]])[];
  /**
   * The base price of the vessel type. `askingGold` is for an equivalent new ship, or `null` if not
   * for sale.
   */
  gold: number;
  askingGold: number | null;
}

/** What the voyage rules need from a book: the ship's speed, and every effect on its hull. */
export interface VoyageHooks<Ship extends ShipBase = ShipBase> {
  /** The current speed, with all modifiers. */
  getMilesPerDay(context: ShipView<Ship>): number;
  /** The speed in an ordinary wind, with no current and no temporary penalties. */
  getUsualMilesPerDay(context: ShipView<Ship>, orders: SailingOrders): number;
  /** The current maximum speed, in game inches. */
  getMaxSpeedInches(context: ShipView<Ship>): number;
  getAccelerationRounds(ship: Ship): number;
  /** The rations of food, and of water, that the ship stows without using its hold. */
  getRationCapacity(ship: Ship): number;
  getRegister(ship: Ship): ShipRegister;
  /**
   * Marks the ship as used or refitted. If a book omits it, a used ship cannot sail before its
   * refit.
   */
  setWorn?(ship: Ship, worn: boolean): void;
  sailsByNight(ship: Ship): boolean;
  isUnseaworthy(ship: Ship): boolean;
  isCrippled(context: ShipView<Ship>): boolean;
  /** In a book whose crews are trained for particular vessels and waters. */
  hasUnsuitedCrew?(context: ShipView<Ship>): boolean;
  checkCanSail(context: ShipView<Ship>): Refusal | undefined;
  checkSailingOrders(ship: Ship, orders: SailingOrders): Refusal | undefined;
  /** Returns a refusal if the anchor is unusable, in a book where it can be lost. */
  checkCanAnchor?(ship: Ship): Refusal | undefined;
  /** Returns the catalog id of the vessel that carries `count` people of type `what`. */
  findVesselId(what: Sight, count: number): string | undefined;

  /** The force of the wind, in a book that has its own table for it. */
  getWindTable?(): Table<Force>;
  onWindChanged(context: ShipContext<Ship>, weather: ProcessState<"weather">): void;
  onWindEnded(context: ShipContext<Ship>, weather: ProcessState<"weather">): void;
  onDayPassed(context: ShipContext<Ship>): void;

  strikeHazard(context: ShipContext<Ship>, severity: HazardSeverity): void;
  /** Hull points, in the units of first-edition. */
  damageHull(context: ShipContext<Ship>, points: number): void;
  breachHull(context: ShipContext<Ship>): void;
  groundOnSand(context: ShipContext<Ship>): void;
  breakUp(context: ShipContext<Ship>): void;
}

export function getVoyageHooks({ book }: ShipView): VoyageHooks {
  if (!book.voyage) throw new TypeError(`${book.id} does not use the rules of life at sea`);
  return book.voyage;
}

/** The calls from the voyage rules to the module that handles ports and cargo. */
export interface PortHooks<Ship extends ShipBase = ShipBase> {
  checkCanDepart(view: ShipView<Ship>): Refusal | undefined;
  /** Called before `inPort` is cleared. */
  onDepart(context: ShipContext<Ship>): void;
  /** Called after `inPort` is set. */
  onArrive(context: ShipContext<Ship>): void;
  /** Called at the end of each day in port. */
  onDayEnd(context: ShipContext<Ship>): void;
  getFreeLoads(view: ShipView<Ship>): number;
  getNotices(view: ShipView<Ship>): Notice[];
}

declare module "../../engine/book.ts" {
  interface BookHooks<Ship extends ShipBase> {
    readonly voyage?: VoyageHooks<Ship>;
    /** Returns the ids of the ships that this one has in tow. */
    getTowedIds?(ship: Ship): string[];
    /** Returns a refusal if the ship may not begin or end a voyage by itself, as a prize may not. */
    checkIsIndependent?(view: ShipView<Ship>): Refusal | undefined;
    /** Whether the ship holds a prize, which can change the `pace` of its voyage. */
    holdsPrize?(ship: Ship): boolean;
    readonly port?: PortHooks<Ship>;
  }
}
