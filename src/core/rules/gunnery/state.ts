/** The stored state of a ship's engines of war, in any book. */
import * as v from "valibot";
import { type ActionFactory, createActionFactory } from "../../engine/action.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { Count, Positive, type Process, processFields, Signed } from "../../engine/process.ts";
import type { ProcessRule } from "../../engine/process-rule.ts";
import { CombatLinkSchema } from "../common/combat-link.ts";
import type { ShipBase } from "../../engine/ship.ts";
import type { ModuleKey } from "../../engine/rule-module.ts";

export const AIMS = ["hull", "crew", "engines", "rigging"] as const;
export type Aim = (typeof AIMS)[number];

/** In order of increasing damage. */
export const ENGINE_STATES = [
  "ready",
  "offset",
  "impaired",
  "damaged",
  "wrecked",
  "destroyed",
] as const;
export type EngineState = (typeof ENGINE_STATES)[number];

const SECTIONS = ["fore-section", "midships-section", "stern-section"] as const;
export type Section = (typeof SECTIONS)[number];

const EngineSchema = v.strictObject({
  /** Stable when other engines are removed. */
  number: Positive,
  kind: v.string(),
  state: v.picklist(ENGINE_STATES),
  /** The position in feet from the ship's centre. `facing` is in degrees clockwise from the bow. */
  ahead: Signed,
  starboard: Signed,
  facing: Count,
  /** The THAC0 of the crew chief. */
  thac0: Signed,
  /** Default settings: the number of loaders, the aim, and whether to throw pitch. */
  crew: Positive,
  aim: v.picklist(AIMS),
  pitch: v.boolean(),
  /** The number of consecutive shots at one target. */
  ranged: v.nullable(v.strictObject({ target: v.string(), shots: Positive })),
});
export type Engine = v.InferOutput<typeof EngineSchema>;

const MagazineSchema = v.strictObject({ bolts: Count, stones: Count, pots: Count });
export type Magazine = v.InferOutput<typeof MagazineSchema>;

export interface GunFields {
  engines: Engine[];
  magazine: Magazine;
}

/** Returns the schema fields for a book whose ships may mount `types`. */
export function createGunnerySchemaFields(types: readonly { id: string }[]): {
  [Field in keyof GunFields]: v.GenericSchema<GunFields[Field]>;
} {
  const isKnown = v.check((engine: Engine) => types.some(({ id }) => id === engine.kind));
  return { engines: v.array(v.pipe(EngineSchema, isKnown)), magazine: MagazineSchema };
}

export const GUN_PROCESSES = [
  CombatLinkSchema,
  v.strictObject({
    kind: v.literal("engine-work"),
    ...processFields,
    engine: Positive,
    task: v.picklist(["loading", "training", "under-repair"]),
    /** The engine's facing when training completes. */
    facing: Count,
  }),
  v.strictObject({ kind: v.literal("pitch-kettle"), ...processFields, hot: v.boolean() }),
  v.strictObject({ kind: v.literal("archery"), ...processFields }),
  v.strictObject({
    kind: v.literal("fallen-rigging"),
    ...processFields,
    section: v.picklist(SECTIONS),
  }),
] as const;
type GunProcess = v.InferOutput<(typeof GUN_PROCESSES)[number]>;

export interface Gunner extends ShipBase, GunFields {
  processes: readonly (GunProcess | Process)[];
}

export type GunneryContext = ShipContext<Gunner>;
export type GunneryView = ShipView<Gunner>;
export type ProcessState<Kind extends GunProcess["kind"]> = Extract<GunProcess, { kind: Kind }>;
export type GunneryProcessRule<Kind extends GunProcess["kind"]> = ProcessRule<
  Gunner,
  ProcessState<Kind>
>;

export const defineGunneryAction: ActionFactory<Gunner> = createActionFactory<Gunner>();

export const GUNNERY: ModuleKey<Gunner> = { id: "gunnery" };
