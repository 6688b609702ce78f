/** The stored state of the voyage rules, shared by every book that uses them. */
import * as v from "valibot";
import { type ActionFactory, createActionFactory } from "../../engine/action.ts";
import { PlotSchema } from "../../engine/inputs.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { Count, Positive, type Process, processFields, Signed } from "../../engine/process.ts";
import type { ProcessRule } from "../../engine/process-rule.ts";
import type { ShipBase } from "../../engine/ship.ts";
import { createPortFields, portFields, PortWorkSchema, ACCOUNTS } from "../accounts/state.ts";
import { SIGHTS } from "./encounter-types.ts";
import { COMPASS, CONDITIONS, FORCES, GALE_FORCES } from "./wind.ts";
import { type ModuleKey, hasModule } from "../../engine/rule-module.ts";
import { LinkedShipSchema } from "../../engine/rule-options.ts";

export const PROPULSIONS = ["best", "sail", "oars"] as const;
export const WATERS = ["coastal", "open-sea"] as const;
export const CURRENTS = ["none", "moderate-current", "strong-current"] as const;
export const HAZARDS = ["none", "minor-hazard", "major-hazard", "critical-hazard"] as const;
/** `no-climate` inherits the scene's climate, and `mild-climate` overrides it. */
export const CLIMATES = [
  "no-climate",
  "mild-climate",
  "winter-storms",
  "spring-storms",
  "summer-storms",
  "autumn-storms",
] as const;
export const FOODS = ["sea-rations", "iron-rations"] as const;
export const RATIONS = ["full-rations", "half-rations"] as const;
export const TASKS = [
  "heaving-to",
  "anchoring",
  "raising-anchor",
  "making-sail",
  "gathering-way",
  "in-irons",
] as const;

const LegSchema = v.strictObject({
  tenths: Positive,
  waters: v.picklist(WATERS),
  heading: v.picklist(["none", ...COMPASS]),
  /** An adverse current. */
  current: v.picklist(CURRENTS),
  hazard: v.picklist(HAZARDS),
  /** The hazard lies along this much of the end of the leg. */
  hazardTenths: Positive,
  lighthouse: v.boolean(),
  charted: v.boolean(),
  plot: v.nullable(PlotSchema),
  /** A key of `rules.encounterTables`. */
  encounterTable: v.optional(v.nullable(v.string()), null),
  climate: v.optional(v.picklist(CLIMATES), "no-climate"),
});
export type Leg = v.InferOutput<typeof LegSchema>;

const StoresSchema = v.strictObject({
  /** Food and water are counted in rations: what one person has in a day. */
  "sea-rations": Count,
  "iron-rations": Count,
  water: Count,
  /** The value of the edible cargo before any was eaten, and the days that it has fed the crew. */
  cargoGold: Count,
  cargoDays: Count,
  /** The loads of stores, beyond the ship's own stowage, for which barrels have been bought. */
  extraLoads: Count,
  ration: v.picklist(RATIONS),
  eatFirst: v.picklist(FOODS),
  eatCargo: v.boolean(),
});
export type Stores = v.InferOutput<typeof StoresSchema>;

/** What any book with voyages stores, with a `voyage` process that has `courseFields`. */
export const routeFields = {
  inPort: v.boolean(),
  way: v.picklist(["under-way", "hove-to", "anchored"]),
  /** A sailed route is kept for display until another is laid. */
  route: v.strictObject({ legs: v.array(LegSchema), sailed: v.boolean() }),
  /** The distance covered on the last finished voyage. */
  lastRunTenths: Count,
};

export const courseFields = {
  kind: v.literal("voyage"),
  ...processFields,
  /** The position of the next mark on the route. `remaining` is the distance to it. */
  markTenths: Positive,
  leg: Count,
  /** This ship's own rate, cached at the last reconcile. */
  pace: Count,
};
export type Course = v.InferOutput<v.StrictObjectSchema<typeof courseFields, undefined>>;
export type RouteFields = v.InferOutput<v.StrictObjectSchema<typeof routeFields, undefined>>;

export interface RoutedShip extends ShipBase, RouteFields {
  processes: readonly (Course | Process)[];
}

export const seaFields = { ...routeFields, stores: StoresSchema, ...portFields };

const ReckoningSchema = v.strictObject({
  /** The true position's offset from the estimated position, to starboard and astern. */
  asideTenths: Signed,
  behindTenths: Count,
  /** Days since the last course check, and the distance run at that check. */
  days: Count,
  fromTenths: Count,
  /** The value of `ship.day` when the navigator last rolled. */
  rolledOn: Count,
  /** The end of the last open-sea leg that has had its final check, in tenths along the route. */
  checkedLegEndTenths: v.optional(Count, 0),
});

export const sightFields = {
  ...processFields,
  what: v.picklist(SIGHTS),
  /** The GM's custom name for the encounter. */
  label: v.string(),
  count: Count,
  yards: Count,
  surprised: v.boolean(),
  /** The ids of the ships that have been created for it. */
  placedShips: v.optional(v.array(v.string()), () => []),
  linkedShip: v.optional(v.nullable(LinkedShipSchema), null),
};

/** What the standing order for heavy weather has done. It lasts until the wind drops. */
export const HeavyWeatherSchema = v.strictObject({
  kind: v.literal("heavy-weather"),
  ...processFields,
  force: v.picklist(GALE_FORCES),
  response: v.picklist(["heave-to", "shelter", "overridden"]),
  /** The standing order stopped the ship, and so gets it under way again. */
  resumes: v.boolean(),
});
export type HeavyWeather = v.InferOutput<typeof HeavyWeatherSchema>;

export const SEA_PROCESSES = [
  v.strictObject({
    ...courseFields,
    by: v.picklist(PROPULSIONS),
    night: v.boolean(),
    currentPercent: v.pipe(Count, v.maxValue(100)),
    /** The id of the ship that this one follows, if it sails in company. */
    flagship: v.nullable(v.string()),
    /**
     * The total length of all detours begun, and the total distance run at the start of the day.
     */
    detourTenths: Count,
    dawnTenths: Count,
    reckoning: ReckoningSchema,
    warnedOfStores: v.boolean(),
  }),
  v.strictObject({ kind: v.literal("detour"), ...processFields }),
  v.strictObject({
    kind: v.literal("weather"),
    ...processFields,
    force: v.picklist(FORCES),
    from: v.picklist(COMPASS),
    mph: Count,
    conditions: v.picklist(CONDITIONS),
  }),
  v.strictObject({ kind: v.literal("day"), ...processFields }),
  v.strictObject({ kind: v.literal("lookout"), ...processFields }),
  v.strictObject({ kind: v.literal("sighting"), ...sightFields }),
  v.strictObject({ kind: v.literal("encounter"), ...sightFields }),
  v.strictObject({ kind: v.literal("weed"), ...processFields }),
  v.strictObject({ kind: v.literal("maelstrom"), ...processFields }),
  v.strictObject({ kind: v.literal("whirlpool"), ...processFields, rounds: Count }),
  v.strictObject({ kind: v.literal("handling"), ...processFields, task: v.picklist(TASKS) }),
  v.strictObject({
    kind: v.literal("fishing"),
    ...processFields,
    caught: v.boolean(),
    netsOut: v.boolean(),
  }),
  v.strictObject({ kind: v.literal("liberty"), ...processFields }),
  HeavyWeatherSchema,
  PortWorkSchema,
] as const;

type SeaProcess = v.InferOutput<(typeof SEA_PROCESSES)[number]>;
export type SeaFields = v.InferOutput<v.StrictObjectSchema<typeof seaFields, undefined>>;

export interface VoyageShip extends ShipBase, SeaFields {
  processes: readonly (SeaProcess | Process)[];
}

export type VoyageContext = ShipContext<VoyageShip>;
export type VoyageView = ShipView<VoyageShip>;
export type ProcessState<Kind extends SeaProcess["kind"]> = Extract<SeaProcess, { kind: Kind }>;
export type VoyageProcessRule<Kind extends SeaProcess["kind"]> = ProcessRule<
  VoyageShip,
  ProcessState<Kind>
>;

export const defineVoyageAction: ActionFactory<VoyageShip> = createActionFactory<VoyageShip>();

/** Returns the engaged ships, including this one, whose books use the voyage rules. */
export function getEngagedVoyageShips(context: VoyageContext): VoyageContext[];
export function getEngagedVoyageShips(context: VoyageView): VoyageView[];
export function getEngagedVoyageShips(context: VoyageView): VoyageView[] {
  return context.engagedShips.filter((other) => hasModule(other, VOYAGE));
}

export function createRouteFields(): RouteFields {
  return { inPort: true, way: "under-way", route: { legs: [], sailed: false }, lastRunTenths: 0 };
}

/** Creates the state of a ship in port and ready to sail, with `rations` each of food and water. */
export function createVoyageShipFields(rations: number, food: Stores["eatFirst"]): SeaFields {
  return {
    ...createRouteFields(),
    ...createPortFields(),
    stores: {
      "sea-rations": 0,
      "iron-rations": 0,
      [food]: rations,
      water: rations,
      cargoGold: 0,
      cargoDays: 0,
      extraLoads: 0,
      ration: "full-rations",
      eatFirst: "sea-rations",
      eatCargo: false,
    },
  };
}

export const VOYAGE: ModuleKey<VoyageShip> = { id: "voyage", includes: [ACCOUNTS] };
