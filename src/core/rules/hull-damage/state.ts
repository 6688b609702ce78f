/** Stored state for fire, critical hits and grounding, in any book that uses these hull points. */
import * as v from "valibot";
import { type ActionFactory, createActionFactory } from "../../engine/action.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { Count, Positive, processFields } from "../../engine/process.ts";
import type { ProcessRule } from "../../engine/process-rule.ts";
import { hiddenTimerFields } from "../../engine/hidden-timer.ts";
import type { ShipBase } from "../../engine/ship.ts";
import type { GunFields } from "../gunnery/state.ts";
import type { HardpointShip } from "../hardpoints/state.ts";
import { HAZARD_SEVERITIES } from "../voyage/hazard-tables.ts";
import type { SeaFields } from "../voyage/state.ts";
import type { ModuleKey } from "../../engine/rule-module.ts";

export const HOLED_BY = ["shot", "ram", "axes"] as const;

export const MAX_PATCH_TURNS = 5;

export const PERIL_PROCESSES = [
  v.strictObject({
    kind: v.literal("fire"),
    ...processFields,
    fuel: v.picklist(["ordinary", "pitch", "magic"]),
    /** Whole rounds that it has burned. */
    rounds: Count,
    /** The hull points it burned in its latest turn. */
    points: Positive,
    /** The hands that would put out an ordinary fire this round. */
    strength: Count,
    /** Progress in dousing pitch. */
    doused: Count,
    /** An ordinary fire that spread from pitch, and still takes the pitch's time to extinguish. */
    fromPitch: v.optional(v.boolean(), false),
  }),
  v.strictObject({ kind: v.literal("arson"), ...processFields, turn: v.picklist([1, 2]) }),
  v.strictObject({ kind: v.literal("inferno"), ...processFields }),
  v.strictObject({
    kind: v.literal("leak"),
    ...hiddenTimerFields,
    /** Leaks from criticals and storms. */
    sprung: Count,
    /** The one leak that comes with 90% damage, and goes with it. */
    strained: v.boolean(),
    /** Whether the leak had enough bailers at the last state update. */
    held: v.boolean(),
  }),
  v.strictObject({
    kind: v.literal("hole"),
    ...hiddenTimerFields,
    by: v.optional(v.picklist(HOLED_BY), "shot"),
  }),
  v.strictObject({
    kind: v.literal("patch"),
    ...processFields,
    hole: Count,
    /** The duration of one attempt by a full team. */
    turns: v.optional(Positive, MAX_PATCH_TURNS),
  }),
  v.strictObject({
    kind: v.literal("saves"),
    ...processFields,
    lethal: v.boolean(),
    inCombat: v.optional(v.boolean(), false),
  }),
  v.strictObject({ kind: v.literal("aground"), ...processFields, onRocks: v.boolean() }),
  v.strictObject({ kind: v.literal("shaken"), ...processFields }),
  v.strictObject({
    kind: v.literal("repairs"),
    ...processFields,
    /** The severity that the repair duration was rolled for, or `null` before the roll. */
    surveyed: v.nullable(v.picklist(HAZARD_SEVERITIES)),
  }),
] as const;
type Peril = v.InferOutput<(typeof PERIL_PROCESSES)[number]>;

/** Damage is kept in tenths of a point, or a percentage of a rowboat would round to nothing. */
export const hullFields = {
  max: Positive,
  lostTenths: Count,
  /** Total fire damage, which can exceed the maximum hull. */
  burnedTenths: Count,
};

export const perilFields = {
  /** Hull Burn results not yet repaired, after combining. */
  scars: v.strictObject(v.entriesFromList(HAZARD_SEVERITIES, Count)),
  rig: v.strictObject({
    mastsLost: Count,
    /** How many of `mastsLost` fell to a hardpoint engine, and so cost yare instead of sail area. */
    mastsShotDown: v.optional(Count, 0),
    inchesLost: Count,
    timesSheared: Count,
  }),
};

type Stored<Fields extends v.ObjectEntries> = v.InferOutput<
  v.StrictObjectSchema<Fields, undefined>
>;
type PerilFields = Stored<typeof perilFields>;

export interface Ship extends ShipBase, SeaFields, GunFields, PerilFields {
  hull: Stored<typeof hullFields>;
  handiness: HardpointShip["handiness"];
  processes: readonly (Peril | HardpointShip["processes"][number])[];
}

export type HullDamageContext = ShipContext<Ship>;
export type HullDamageView = ShipView<Ship>;
export type ProcessState<Kind extends Peril["kind"]> = Extract<Peril, { kind: Kind }>;
export type HullDamageProcessRule<Kind extends Peril["kind"]> = ProcessRule<
  Ship,
  ProcessState<Kind>
>;

export const action: ActionFactory<Ship> = createActionFactory<Ship>();

export function createUndamagedRig(): Ship["rig"] {
  return { mastsLost: 0, mastsShotDown: 0, inchesLost: 0, timesSheared: 0 };
}

export function createPerilFields(): PerilFields {
  return {
    scars: { light: 0, "light-moderate": 0, moderate: 0, "moderate-heavy": 0, heavy: 0 },
    rig: createUndamagedRig(),
  };
}

/** The order in which standing orders fill jobs. */
export const RANK = { bailing: 1, fire: 2, patching: 3, mending: 4, ordered: 5 } as const;

export const HULL_DAMAGE: ModuleKey<Ship> = { id: "hull-damage" };
