import * as v from "valibot";
import { type ActionFactory, createActionFactory } from "../../engine/action.ts";
import { ModifierProcessSchema } from "../../engine/modifiers.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { Count, Positive, processFields, type ProcessOf } from "../../engine/process.ts";
import type { ProcessRule } from "../../engine/process-rule.ts";
import { hiddenTimerFields } from "../../engine/hidden-timer.ts";
import { createKindVariant } from "../../engine/variant-schema.ts";
import { shipFields } from "../../engine/ship.ts";
import { GUN_PROCESSES, createGunnerySchemaFields } from "../../rules/gunnery/state.ts";
import { HARDPOINT_PROCESSES, hardpointFields } from "../../rules/hardpoints/state.ts";
import { hullFields, PERIL_PROCESSES, perilFields } from "../../rules/hull-damage/state.ts";
import { PRIZE_PROCESSES } from "../../rules/prizes/state.ts";
import { SEA_PROCESSES, seaFields } from "../../rules/voyage/state.ts";
import { DESIGN } from "./design.ts";
import { ENGINES } from "./engines.ts";
import { FIGHT_PROCESSES, fightFields } from "./combat-state.ts";
import { QUALITIES } from "./quality.ts";
import { isVesselId, type VesselId, VESSELS, type VesselType } from "./vessels.ts";
import { SceneRoundSchema } from "../../rules/tactics/state.ts";

export const BOOK = "first-edition";
export const STROKES = ["normal-stroke", "maximum-stroke"] as const;

const ProcessSchema = createKindVariant([
  v.strictObject({ kind: v.literal("settling"), ...hiddenTimerFields, turnsAwash: Count }),
  v.strictObject({ kind: v.literal("awash"), ...hiddenTimerFields }),
  v.strictObject({ kind: v.literal("capsized"), ...processFields }),
  v.strictObject({ kind: v.literal("scuttling"), ...processFields, intruders: Count }),
  v.strictObject({ kind: v.literal("torn-sail"), ...processFields }),
  v.strictObject({ kind: v.literal("storm-check"), ...processFields }),
  v.strictObject({
    kind: v.literal("rowing"),
    ...processFields,
    stroke: v.picklist(STROKES),
    /** The rowers' total endurance at this stroke, in seconds. */
    stamina: Positive,
  }),
  v.strictObject({ kind: v.literal("rowers-spent"), ...processFields }),
  v.strictObject({ kind: v.literal("stepping"), ...processFields }),
  v.strictObject({
    kind: v.literal("shoring"),
    ...processFields,
    points: Count,
    /** The id of this job's "makeshift" process, or `null` until a point is repaired. */
    held: v.nullable(Count),
  }),
  v.strictObject({
    kind: v.literal("makeshift"),
    ...hiddenTimerFields,
    tenths: Count,
    leaks: Count,
  }),
  v.strictObject({
    kind: v.literal("yard-repair"),
    ...processFields,
    points: Count,
    secondsEach: Positive,
  }),
  v.strictObject({
    kind: v.literal("own-repair"),
    ...processFields,
    points: Count,
    /** How many of the remaining points take their materials from the hold. */
    loadsFromHold: v.optional(Count, 0),
  }),
  v.strictObject({
    kind: v.literal("upkeep"),
    ...processFields,
    careening: v.boolean(),
    beached: v.boolean(),
  }),
  v.strictObject({
    kind: v.literal("building-raft"),
    ...processFields,
    raftLengthFeet: Positive,
    raftBeamFeet: Positive,
  }),
  ...PERIL_PROCESSES,
  ...SEA_PROCESSES,
  ...FIGHT_PROCESSES,
  ...PRIZE_PROCESSES,
  ...GUN_PROCESSES,
  SceneRoundSchema,
  ...HARDPOINT_PROCESSES,
  ModifierProcessSchema,
]);

export const ShipSchema = v.strictObject({
  book: v.literal(BOOK),
  vessel: v.custom<VesselId>(isVesselId),
  ...shipFields,
  ...seaFields,
  ...fightFields,
  ...createGunnerySchemaFields(ENGINES),
  ...hardpointFields,
  quality: v.picklist(QUALITIES),
  ...perilFields,
  hull: v.strictObject({
    ...hullFields,
    /** Hit points of damage that axes have done at one spot. */
    hacked: Count,
  }),
  mastUnstepped: v.boolean(),
  upkeep: v.strictObject({
    daysSinceMaintenance: Count,
    daysSinceCareening: Count,
    /** Days at sea since maintenance fell due. */
    daysOverdue: Count,
    /** The number of quality steps lost to overdue careening. */
    qualityLost: Count,
  }),
  processes: v.pipe(v.array(ProcessSchema), v.readonly()),
});

export type Ship = v.InferOutput<typeof ShipSchema>;
export type FirstEditionContext = ShipContext<Ship>;
export type FirstEditionView = ShipView<Ship>;
type Kind = Ship["processes"][number]["kind"];
export type ProcessState<Name extends Kind> = ProcessOf<Ship, Name>;
export type FirstEditionProcessRule<Name extends Kind> = ProcessRule<Ship, ProcessState<Name>>;

export const action: ActionFactory<Ship> = createActionFactory<Ship>();

export function isFirstEditionShip(other: ShipContext | undefined): other is FirstEditionContext;
export function isFirstEditionShip(other: ShipView | undefined): other is FirstEditionView;
export function isFirstEditionShip(other: ShipView | undefined): boolean {
  return other?.ship.book === BOOK;
}

/** The only accessor for a ship's figures: its catalog entry with its design applied. */
export function getVesselType(ship: Pick<Ship, "vessel" | "design">): VesselType {
  return DESIGN.applyDesign(VESSELS[ship.vessel], ship.design);
}
