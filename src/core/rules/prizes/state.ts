/** The stored state of prizes and prisoners, and what their rules need from a book. */
import * as v from "valibot";
import { type ActionFactory, createActionFactory } from "../../engine/action.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { CrewSchema, ROLES } from "../../engine/crew.ts";
import {
  Count,
  filterProcesses,
  findProcess,
  type Process,
  processFields,
} from "../../engine/process.ts";
import type { ProcessRule } from "../../engine/process-rule.ts";
import { hasModule, type ModuleKey } from "../../engine/rule-module.ts";
import type { ShipBase } from "../../engine/ship.ts";
import type { PortFields } from "../accounts/state.ts";
import type { BoardingShip, FightProcess } from "../naval-combat/state.ts";
import type { RouteFields } from "../voyage/state.ts";

export const RATION_KINDS = ["sea-rations", "iron-rations", "water"] as const;
export type RationKind = (typeof RATION_KINDS)[number];
export const BULK_KINDS = ["light", "medium", "heavy", "supplies"] as const;
export type BulkKind = (typeof BULK_KINDS)[number];
export const LIVING_CONDITIONS = ["fit", "wounded"] as const;

const HeadcountSchema = v.strictObject(
  v.entriesFromList(ROLES, v.strictObject(v.entriesFromList(LIVING_CONDITIONS, Count))),
);
export type Headcount = v.InferOutput<typeof HeadcountSchema>;

export const PRIZE_PROCESSES = [
  /** On a victor: ship `prizeId` has surrendered. A card's buttons are built from one ship alone. */
  v.strictObject({ kind: v.literal("prize-offer"), ...processFields, prizeId: v.string() }),
  /** On a captor. */
  v.strictObject({
    kind: v.literal("prize-held"),
    ...processFields,
    prizeId: v.string(),
    isTowed: v.boolean(),
    /** The prize's speed, if it limits the captor's and the two cannot share one voyage. */
    maxMilesPerDay: v.nullable(Count),
  }),
  /** On a prize. */
  v.strictObject({
    kind: v.literal("prize"),
    ...processFields,
    captorId: v.string(),
    /** The crew before capture, less those who are now prisoners. */
    formerCrew: CrewSchema,
    wasAbandoned: v.boolean(),
    /** How many of the prize crew, who all serve as sailors, came from each other role. */
    borrowed: v.strictObject({ marines: Count, rowers: Count }),
  }),
  /** Expires at each daily check for a revolt. */
  v.strictObject({ kind: v.literal("prisoners"), ...processFields, muster: HeadcountSchema }),
  v.strictObject({ kind: v.literal("sold"), ...processFields }),
  /** On a ship that tows a consort which is not its prize. */
  v.strictObject({ kind: v.literal("consort-tow"), ...processFields, towedId: v.string() }),
  /** On a stopped ship that others may wait for. It expires once, to report that they do. */
  v.strictObject({ kind: v.literal("convoy-halt"), ...processFields, isReported: v.boolean() }),
] as const;

type PrizeProcess = v.InferOutput<(typeof PRIZE_PROCESSES)[number]>;
export type ProcessState<Kind extends PrizeProcess["kind"]> = Extract<PrizeProcess, { kind: Kind }>;

export interface PrizeShip extends BoardingShip, PortFields, RouteFields {
  processes: readonly (PrizeProcess | FightProcess | Process)[];
}
export type PrizeContext = ShipContext<PrizeShip>;
export type PrizeView = ShipView<PrizeShip>;
export type PrizeProcessRule<Kind extends PrizeProcess["kind"]> = ProcessRule<
  PrizeShip,
  ProcessState<Kind>
>;

export interface PrizeHooks<Ship extends ShipBase = ShipBase> {
  /** Whole rations. One ration is one person's food, or water, for a day. */
  getRations(ship: Ship): Record<RationKind, number>;
  /** A negative `rationCount` removes rations. */
  addRations(ship: Ship, kind: RationKind, rationCount: number): void;
  /** The free loads of the hold, after the given rations have been added. Can be negative. */
  getFreeLoads(view: ShipView<Ship>, addedFood: number, addedWater: number): number;
  /** The mutable unit counts, in a book that stores cargo by weight class. */
  getBulkCargo?(ship: Ship): Record<BulkKind, number>;
  /** In a book that does not store passengers in the hold. */
  countPassengers?(ship: Ship): number;
  /** The price of a new ship of this design. */
  getPriceGold(ship: Ship): number;
  /** The speed in an ordinary wind, allowing for damage and crew. */
  getCruisingMilesPerDay(view: ShipView<Ship>): number;
  enterPort(context: ShipContext<Ship>): void;
  /** Puts the ship to sea with no voyage of its own. */
  leavePort(context: ShipContext<Ship>): void;
}

declare module "../../engine/book.ts" {
  interface BookHooks<Ship extends ShipBase> {
    readonly prizes?: PrizeHooks<Ship>;
  }
}

export const PRIZES: ModuleKey<PrizeShip> = { id: "prizes" };
export const definePrizeAction: ActionFactory<PrizeShip> = createActionFactory<PrizeShip>();

export function getPrizeHooks({ book }: ShipView): PrizeHooks {
  if (!book.prizes) throw new TypeError(`Book "${book.id}" does not define the "prizes" hooks`);
  return book.prizes;
}

/** Returns `undefined` if ship `id` is not in the fleet or its book has no prize rules. */
export function findPrizeShip(context: PrizeContext, id: string): PrizeContext | undefined;
export function findPrizeShip(view: PrizeView, id: string): PrizeView | undefined;
export function findPrizeShip(view: PrizeView, id: string): PrizeView | undefined {
  const other = view.getOtherShip(id);
  return other && hasModule(other, PRIZES) ? other : undefined;
}

export function findHeldPrize(
  { ship }: PrizeView,
  prizeId: string,
): ProcessState<"prize-held"> | undefined {
  return filterProcesses(ship, "prize-held").find((process) => process.prizeId === prizeId);
}

export function isPrizeOf(prize: PrizeView, captor: PrizeView): boolean {
  return (
    findProcess(prize.ship, "prize")?.captorId === captor.id &&
    findHeldPrize(captor, prize.id) !== undefined
  );
}

/** Returns the ship's captor, if the ship follows it and it is in the fleet. */
export function findFollowedCaptor(context: PrizeContext): PrizeContext | undefined;
export function findFollowedCaptor(view: PrizeView): PrizeView | undefined;
export function findFollowedCaptor(view: PrizeView): PrizeView | undefined {
  const captorId = findProcess(view.ship, "prize")?.captorId;
  const captor = captorId === undefined ? undefined : findPrizeShip(view, captorId);
  return captor?.ship.engaged.includes(view.id) && isPrizeOf(view, captor) ? captor : undefined;
}

export function getTowedIds(ship: PrizeShip): string[] {
  if (ship.engaged.length === 0) return [];
  return [
    ...filterProcesses(ship, "prize-held").flatMap(({ prizeId, isTowed }) =>
      isTowed ? [prizeId] : [],
    ),
    ...filterProcesses(ship, "consort-tow").map(({ towedId }) => towedId),
  ];
}

/** Returns the engaged ship that has this one in tow. */
export function findTower(view: ShipView): ShipView | undefined {
  for (const id of view.ship.engaged) {
    const other = view.getOtherShip(id);
    if (other?.book.getTowedIds?.(other.ship).includes(view.id)) return other;
  }
  return undefined;
}
