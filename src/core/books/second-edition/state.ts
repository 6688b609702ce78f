import * as v from "valibot";
import { type ActionFactory, createActionFactory } from "../../engine/action.ts";
import { createKindVariant } from "../../engine/variant-schema.ts";
import { ModifierProcessSchema } from "../../engine/modifiers.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { Count, Positive, processFields, type ProcessOf } from "../../engine/process.ts";
import type { ProcessRule } from "../../engine/process-rule.ts";
import { hiddenTimerFields } from "../../engine/hidden-timer.ts";
import { FIGHTER_PROCESSES, fighterFields } from "../../rules/naval-combat/state.ts";
import { shipFields } from "../../engine/ship.ts";
import { GUN_PROCESSES, createGunnerySchemaFields } from "../../rules/gunnery/state.ts";
import { HARDPOINT_PROCESSES, hardpointFields } from "../../rules/hardpoints/state.ts";
import { hullFields, PERIL_PROCESSES, perilFields } from "../../rules/hull-damage/state.ts";
import { PRIZE_PROCESSES } from "../../rules/prizes/state.ts";
import { SEA_PROCESSES, seaFields } from "../../rules/voyage/state.ts";
import { ENGINES } from "./engines.ts";
import { isVesselId, type VesselId } from "./vessels.ts";
import { SceneRoundSchema } from "../../rules/tactics/state.ts";

export const BOOK = "second-edition";
/** The book that supplies the rules for fire, criticals, voyages and boarding. */
export const SHARED_RULES_BOOK = "first-edition";
export const PARTS = ["hull", "crippling"] as const;
export type Part = (typeof PARTS)[number];

const ProcessSchema = createKindVariant([
  v.strictObject({ kind: v.literal("foundering"), ...hiddenTimerFields, patched: v.boolean() }),
  /** The time until the next patch attempt. */
  v.strictObject({ kind: v.literal("patch-try"), ...processFields, tried: v.boolean() }),
  v.strictObject({ kind: v.literal("going-under"), ...hiddenTimerFields }),
  /** While it runs, new damage belongs to the last event in `ledger`. */
  v.strictObject({ kind: v.literal("same-event"), ...processFields }),
  v.strictObject({
    kind: v.literal("sea-repair"),
    ...processFields,
    part: v.picklist(PARTS),
    tenths: Positive,
  }),
  v.strictObject({ kind: v.literal("yard-repair"), ...processFields, points: Positive }),
  v.strictObject({ kind: v.literal("construction"), ...processFields }),
  ...PERIL_PROCESSES,
  ...SEA_PROCESSES,
  ...FIGHTER_PROCESSES,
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
  ...fighterFields,
  ...createGunnerySchemaFields(ENGINES),
  ...hardpointFields,
  ...perilFields,
  lengthFeet: Positive,
  hull: v.strictObject(hullFields),
  crippling: v.strictObject({ max: Count, lostTenths: Count }),
  /** The damage from each event, in tenths, until the crew has used its one repair attempt. */
  ledger: v.array(v.strictObject(v.entriesFromList(PARTS, Count))),
  processes: v.pipe(v.array(ProcessSchema), v.readonly()),
});

export type Ship = v.InferOutput<typeof ShipSchema>;
export type SecondEditionContext = ShipContext<Ship>;
export type SecondEditionView = ShipView<Ship>;
export type SecondEditionProcessRule<Kind extends Ship["processes"][number]["kind"]> = ProcessRule<
  Ship,
  ProcessOf<Ship, Kind>
>;

export const action: ActionFactory<Ship> = createActionFactory<Ship>();

export function isSecondEditionShip(context: ShipContext): context is SecondEditionContext;
export function isSecondEditionShip(context: ShipView): context is SecondEditionView;
export function isSecondEditionShip(context: ShipView): boolean {
  return context.ship.book === BOOK;
}
