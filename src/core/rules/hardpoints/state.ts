/** Stored state for hardpoint damage, other than the hull, which the ship's book stores. */
import * as v from "valibot";
import { type ActionFactory, createActionFactory } from "../../engine/action.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { Count, Positive, type Process, processFields } from "../../engine/process.ts";
import type { ProcessRule } from "../../engine/process-rule.ts";
import type { GunFields, ProcessState } from "../gunnery/state.ts";
import type { VoyageShip } from "../voyage/state.ts";
import type { ModuleKey } from "../../engine/rule-module.ts";

export const BOOK = "hardpoints";
/** Best first. Reconstructed. */
export const YARES = ["yare-a", "yare-b", "yare-c", "yare-d", "yare-e"] as const;
export type Yare = (typeof YARES)[number];

const HandinessSchema = v.strictObject({
  /** The yare of the undamaged ship. */
  yare: v.picklist(YARES),
  /** A grade above crack, which only these rules have. */
  elite: v.boolean(),
  riggingHalvesLost: Count,
  winchLost: v.boolean(),
});
type Handiness = v.InferOutput<typeof HandinessSchema>;

export const hardpointFields = { handiness: HandinessSchema };

export const HARDPOINT_PROCESSES = [
  v.strictObject({
    kind: v.literal("deck-fire"),
    ...processFields,
    fighters: Positive,
    raging: v.boolean(),
  }),
  v.strictObject({
    kind: v.literal("waterline"),
    ...processFields,
    crew: Positive,
    /** The number of four-round intervals spent with too few hands. */
    spells: Count,
  }),
  v.strictObject({ kind: v.literal("steering"), ...processFields }),
  v.strictObject({ kind: v.literal("cowed"), ...processFields }),
  v.strictObject({ kind: v.literal("making-good"), ...processFields }),
] as const;
type HardpointProcess = v.InferOutput<(typeof HARDPOINT_PROCESSES)[number]>;

export interface HardpointShip extends VoyageShip, GunFields {
  handiness: Handiness;
  /** The ship's book stores these counts and repairs the masts. */
  rig: { mastsLost: number; mastsShotDown: number };
  processes: readonly (
    | HardpointProcess
    | ProcessState<"fallen-rigging">
    | VoyageShip["processes"][number]
    | Process
  )[];
}

export type HardpointContext = ShipContext<HardpointShip>;
export type HardpointView = ShipView<HardpointShip>;
export type HardpointProcessRule<Kind extends HardpointProcess["kind"]> = ProcessRule<
  HardpointShip,
  Extract<HardpointProcess, { kind: Kind }>
>;

export const action: ActionFactory<HardpointShip> = createActionFactory<HardpointShip>();

export function createHandiness(yare: Yare = "yare-b"): { handiness: Handiness } {
  return { handiness: { yare, elite: false, riggingHalvesLost: 0, winchLost: false } };
}

export const HARDPOINTS: ModuleKey<HardpointShip> = { id: "hardpoints" };
