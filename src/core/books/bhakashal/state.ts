import * as v from "valibot";
import { type Action, type ActionFactory, createActionFactory } from "../../engine/action.ts";
import { mergeInputs, type InputSpecs } from "../../engine/inputs.ts";
import { ModifierProcessSchema } from "../../engine/modifiers.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { Count, Positive, processFields, type ProcessOf, Signed } from "../../engine/process.ts";
import type { ProcessRule } from "../../engine/process-rule.ts";
import { createKindVariant } from "../../engine/variant-schema.ts";
import { HOUR } from "../../engine/time-units.ts";
import { shipFields } from "../../engine/ship.ts";
import { GUN_PROCESSES, createGunnerySchemaFields } from "../../rules/gunnery/state.ts";
import {
  courseFields,
  HeavyWeatherSchema,
  routeFields,
  sightFields,
} from "../../rules/voyage/state.ts";
import { portFields } from "../../rules/accounts/state.ts";
import {
  BOARDING_PROCESSES,
  fighterFields,
  CHASE_PROCESSES,
} from "../../rules/naval-combat/state.ts";
import { PRIZE_PROCESSES } from "../../rules/prizes/state.ts";
import { FORCES } from "../../rules/voyage/wind.ts";
import { DESIGN } from "./design.ts";
import { CAPTAINS, FOCUSES, GALES, QUARTERS, SKIES, TRADES } from "./tables.ts";
import { isVesselId, type VesselId, VESSELS, type VesselType } from "./vessels.ts";
import { SceneRoundSchema } from "../../rules/tactics/state.ts";

export const BOOK = "bhakashal";
export const QUARTER: number = 6 * HOUR;
/**
 * Stores are measured in sixtieths of a cubic foot, so that every ration and catch is an integer.
 */
export const CUBIC_FOOT = 60;
export const STROKES = ["oars-in", "steady-oars", "hard-oars"] as const;
export const TEAMS = ["rowers", "eels", "beasts"] as const;

function createProcessSchema<const Name extends string, const Fields extends v.ObjectEntries>(
  kind: Name,
  fields: Fields,
): v.StrictObjectSchema<
  { kind: v.LiteralSchema<Name, undefined> } & typeof processFields & Fields,
  undefined
> {
  return v.strictObject({ kind: v.literal(kind), ...processFields, ...fields });
}

function createCountsSchema<const Name extends string>(
  ...names: Name[]
): v.GenericSchema<Record<Name, number>> {
  return v.strictObject(v.entriesFromList(names, Count));
}

const sightingFields = { ...sightFields, vessel: v.string() };

const ProcessSchema = createKindVariant([
  v.strictObject({ ...courseFields, warnedOfStores: v.boolean() }),
  createProcessSchema("quarter", { which: v.picklist(QUARTERS) }),
  createProcessSchema("day", { dawnTenths: Count, force: v.picklist(FORCES) }),
  createProcessSchema("storm-check", {}),
  HeavyWeatherSchema,
  createProcessSchema("torn-sail", {}),
  createProcessSchema("stint", { team: v.picklist(TEAMS) }),
  createProcessSchema("resting", { team: v.picklist(TEAMS) }),
  createProcessSchema("encounter-hour", {}),
  createProcessSchema("sighting", { ...sightingFields, focus: v.nullable(v.picklist(FOCUSES)) }),
  createProcessSchema("encounter", sightingFields),
  createProcessSchema("hunting", { hours: Count, rerolls: Count, quick: v.boolean() }),
  createProcessSchema("butchering", { food: Count }),
  createProcessSchema("salting", { food: Count }),
  createProcessSchema("installing", {}),
  createProcessSchema("fire", { rounds: Count }),
  createProcessSchema("sinking", {}),
  // The boolean is true on the attacking ship and false on its target.
  createProcessSchema("grappled", { other: v.string(), hers: v.boolean() }),
  createProcessSchema("rammed", { other: v.string(), hers: v.boolean() }),
  createProcessSchema("coiling", {}),
  ...CHASE_PROCESSES,
  ...BOARDING_PROCESSES,
  ...PRIZE_PROCESSES,
  ...GUN_PROCESSES,
  SceneRoundSchema,
  ModifierProcessSchema,
]);

export const ShipSchema = v.strictObject({
  book: v.literal(BOOK),
  vessel: v.custom<VesselId>(isVesselId),
  ...shipFields,
  ...routeFields,
  colours: v.optional(fighterFields.colours, "flying"),
  rowersFight: v.optional(fighterFields.rowersFight, true),
  // The book has no trade rules. These fields hold the money and cargo taken from other ships.
  purse: v.optional(portFields.purse, null),
  accounts: v.optional(portFields.accounts, () => []),
  hold: v.optional(portFields.hold, () => []),
  repairLoads: portFields.repairLoads,
  port: v.optional(portFields.port, null),
  papers: v.optional(portFields.papers, null),
  ...createGunnerySchemaFields([{ id: "ballista" }, { id: "catapult" }]),
  hull: v.strictObject({ max: Positive, lost: Count }),
  mastBroken: v.boolean(),
  /** The current weather table row, its result, and any gale. `null` in port. */
  sky: v.nullable(
    v.strictObject({ row: Positive, kind: v.picklist(SKIES), gale: v.picklist(GALES) }),
  ),
  /** The value of `day` at the last piloting check. */
  pilotedOn: Count,
  orders: v.strictObject({
    oars: v.picklist(STROKES),
    poles: v.boolean(),
    eels: Count,
    beastMph: Count,
    inland: v.boolean(),
    toPort: v.boolean(),
    pilotDaily: v.boolean(),
  }),
  cargo: createCountsSchema("light", "medium", "heavy", "supplies"),
  stores: createCountsSchema("food", "water", "wood"),
  fare: v.strictObject({
    passengers: Count,
    waterLevels: Count,
    foodLevels: Count,
    foodAsWater: v.boolean(),
    fishHours: Count,
    runGoralupe: v.boolean(),
  }),
  /** Consecutive days of operation, or `null` if none is installed. */
  goralupe: v.nullable(Count),
  command: v.strictObject({
    captainClass: v.picklist(CAPTAINS),
    /** `null` derives the level from the crew size. */
    captainLevel: v.nullable(Count),
    pilotSkill: Signed,
    pilotWits: Count,
    shipwright: Signed,
    crewPeople: v.string(),
    captainPeople: v.string(),
    officersPeople: v.string(),
    casterPeople: v.string(),
    casterClass: v.string(),
    /** 0 if there is no caster. */
    casterLevel: Count,
  }),
  /** The smaller group in a mixed crew. */
  minority: v.nullable(v.strictObject({ people: v.string(), percent: Count })),
  /** Percentages, visible only to the GM. */
  loyalty: v.strictObject({ baseLoyalty: Signed, captainLoyalty: Signed, casterLoyalty: Signed }),
  /** The number of hands with each second skill. */
  trades: createCountsSchema(...TRADES),
  processes: v.pipe(v.array(ProcessSchema), v.readonly()),
});

export type Ship = v.InferOutput<typeof ShipSchema>;
export type BhakashalContext = ShipContext<Ship>;
export type BhakashalView = ShipView<Ship>;
type Kind = Ship["processes"][number]["kind"];
export type ProcessState<Name extends Kind> = ProcessOf<Ship, Name>;
export type BhakashalProcessRule<Name extends Kind> = ProcessRule<Ship, ProcessState<Name>>;

export const action: ActionFactory<Ship> = createActionFactory<Ship>();

/** The only accessor for a ship's stats: its catalog entry with its design applied. */
export function getVesselType(ship: Pick<Ship, "vessel" | "design">): VesselType {
  return DESIGN.applyDesign(VESSELS[ship.vessel], ship.design);
}

export function isBhakashalShip(context: ShipContext): context is BhakashalContext;
export function isBhakashalShip(context: ShipView): context is BhakashalView;
export function isBhakashalShip(context: ShipView): boolean {
  return context.ship.book === BOOK;
}

/** Defines an action that merges its inputs into `ship[part]` and emits no event. */
export function defineSettingAction<
  Part extends "fare" | "command" | "loyalty" | "trades" | "cargo",
>(
  id: string,
  part: Part,
  inputs: InputSpecs & { [Name in keyof Ship[Part]]?: unknown },
): Action<Ship> {
  return action({
    id,
    inputs,
    resolve({ ship }, rawInputs) {
      ship[part] = mergeInputs(ship[part], rawInputs);
    },
  });
}

/** The priority in which standing orders allocate hands to jobs. */
export const RANK = { fire: 1, sinking: 2 } as const;
