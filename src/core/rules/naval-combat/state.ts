/** The stored state of chases and boardings, in any book. */
import type { Modifier } from "../../engine/events.ts";
import type { ShipBase } from "../../engine/ship.ts";
import { type ActionFactory, createActionFactory } from "../../engine/action.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { Count, Positive, type Process, processFields } from "../../engine/process.ts";
import type { ProcessRule } from "../../engine/process-rule.ts";
import type { RouteFields, VoyageShip } from "../voyage/state.ts";
import type { ModuleKey } from "../../engine/rule-module.ts";
import * as v from "valibot";

/** Where the two ships' courses differ, the first of these prevails. */
export const COURSES = ["escaping", "closing", "opening", "holding"] as const;
export type Course = (typeof COURSES)[number];
export const SNARES = ["net", "rudder-and-side"] as const;

/** A link is a process that refers to one other ship. */
const linkFields = { ...processFields, other: v.string() };

export const BOARDING_PROCESSES = [
  v.strictObject({
    kind: v.literal("boarding"),
    ...linkFields,
    waiting: Count,
    across: Count,
    higher: v.boolean(),
    /** How many of `across` have crossed since the last round of melee. */
    arrivedCount: v.optional(Count, 0),
    /** The party's casualties in melee. */
    lostCount: v.optional(Count, 0),
  }),
  /** On the boarded ship. `lostCount` is the defenders' casualties. */
  v.strictObject({ kind: v.literal("melee"), ...processFields, lostCount: Count }),
  v.strictObject({ kind: v.literal("too-soon"), ...linkFields, order: v.string() }),
  /** The prompt to surrender or fight on. */
  v.strictObject({
    kind: v.literal("outnumbered"),
    ...processFields,
    isMoraleFailure: v.optional(v.boolean(), false),
  }),
] as const;

export const CHASE_PROCESSES = [
  v.strictObject({
    kind: v.literal("chase"),
    ...linkFields,
    course: v.picklist(COURSES),
    /** The range or, during a range change, the range at its start. */
    feet: Count,
    seen: v.boolean(),
    /**
     * The ship has escaped from close range. Losing the pursuer takes another evasion and d6 hours.
     */
    brokeAway: v.boolean(),
    /** Whether the other ship kept this one in battle at the last review; `null` before any. */
    threat: v.optional(v.nullable(v.boolean()), null),
  }),
  v.strictObject({ kind: v.literal("parting"), ...linkFields }),
  v.strictObject({ kind: v.literal("under-attack"), ...processFields }),
  v.strictObject({
    kind: v.literal("range-change"),
    ...linkFields,
    course: v.picklist(COURSES),
    toFeet: Count,
    seconds: Positive,
  }),
] as const;

export const FIGHTER_PROCESSES = [
  ...CHASE_PROCESSES,
  v.strictObject({
    kind: v.literal("grappled"),
    ...linkFields,
    /** Rounds until the ship stops. `exposed` counts the rounds spent beside a burning ship. */
    way: Count,
    exposed: Count,
  }),
  v.strictObject({ kind: v.literal("rammed"), ...linkFields, hers: v.boolean() }),
  ...BOARDING_PROCESSES,
  v.strictObject({ kind: v.literal("sea-anchor"), ...processFields, snare: v.picklist(SNARES) }),
] as const;

export const fighterFields = {
  /** `tested` means that the surrender check of this boarding has been made. */
  colours: v.picklist(["flying", "tested", "struck"]),
  rowersFight: v.boolean(),
};

export type FightProcess = v.InferOutput<(typeof FIGHTER_PROCESSES)[number]>;
export type FighterFields = v.InferOutput<v.StrictObjectSchema<typeof fighterFields, undefined>>;

export interface Fighter extends VoyageShip, FighterFields {
  processes: readonly (FightProcess | VoyageShip["processes"][number])[];
}

export type NavalCombatContext = ShipContext<Fighter>;
export type NavalCombatView = ShipView<Fighter>;
export type ProcessState<Kind extends FightProcess["kind"]> = Extract<FightProcess, { kind: Kind }>;
export type NavalCombatProcessRule<Kind extends FightProcess["kind"]> = ProcessRule<
  Fighter,
  ProcessState<Kind>
>;

export const defineNavalCombatAction: ActionFactory<Fighter> = createActionFactory<Fighter>();

export function createNavalCombatFields(): FighterFields {
  return { colours: "flying", rowersFight: true };
}

/** A ship that can sight, chase and evade. It needs no voyage rules. */
export interface ChaseShip extends BoardingShip, RouteFields {}
export type ChaseContext = ShipContext<ChaseShip>;
export type ChaseView = ShipView<ChaseShip>;
export type ChaseProcessRule<Kind extends FightProcess["kind"]> = ProcessRule<
  ChaseShip,
  ProcessState<Kind>
>;

/** What a chase needs from a book that does not use the voyage rules. */
export interface ChaseHooks<Ship extends ShipBase = ShipBase> {
  /** Returns whether the pilot's check, which adds to the chance of evasion, succeeds. */
  rollPiloting(context: ShipContext<Ship>): boolean;
  /** Returns the hour on the ship's own clock, or `undefined` if the world's time applies. */
  getHourOfDay(ship: Ship): number | undefined;
  /** Gives the ship the weather of `source`, if it has none of its own and can use that. */
  shareWeather(context: ShipContext<Ship>, source: ShipView): void;
}

export const CHASE: ModuleKey<ChaseShip> = { id: "chase" };
export const defineChaseAction: ActionFactory<ChaseShip> = createActionFactory<ChaseShip>();

export const NAVAL_COMBAT: ModuleKey<Fighter> = { id: "naval-combat", includes: [CHASE] };

/** A ship that can grapple, board and surrender. Only `other` is common to all `grappled` processes. */
export interface BoardingShip extends ShipBase, FighterFields {
  processes: readonly (FightProcess | Process)[];
}
export type BoardingContext = ShipContext<BoardingShip>;
export type BoardingView = ShipView<BoardingShip>;
export type BoardingProcessRule<Kind extends FightProcess["kind"]> = ProcessRule<
  BoardingShip,
  ProcessState<Kind>
>;

export interface BoardingHooks<Ship extends ShipBase = ShipBase> {
  /** Rolls against a grapple thrown at this ship. Returns `true` if the attempt fails. */
  rollToResistGrapple(context: ShipContext<Ship>): boolean;
  /** Starts this ship's `grappled` process. */
  attachGrapple(context: ShipContext<Ship>, otherId: string, isAttacker: boolean): void;
  /** The percentage chance that the crew passes a morale check, and its modifiers. */
  getMorale(view: ShipView<Ship>): { percent: number; modifiers: readonly Modifier[] };
}

declare module "../../engine/book.ts" {
  interface BookHooks<Ship extends ShipBase> {
    readonly boarding?: BoardingHooks<Ship>;
    readonly chase?: ChaseHooks<Ship>;
  }
}

export const BOARDING: ModuleKey<BoardingShip> = { id: "boarding" };
export const defineBoardingAction: ActionFactory<BoardingShip> =
  createActionFactory<BoardingShip>();

export function getBoardingHooks({ book }: ShipView): BoardingHooks {
  if (!book.boarding) throw new TypeError(`Book "${book.id}" does not define the "boarding" hooks`);
  return book.boarding;
}
