/** A world's rule configuration: rulings, optional rules, interrupts and table overrides. */
import * as v from "valibot";

const TableOverrideSchema = v.object({
  formula: v.string(),
  rows: v.array(
    v.object({
      from: v.number(),
      to: v.number(),
      result: v.string(),
      /** The key in `encounterShips` of the ship that this row sights. */
      link: v.optional(v.string()),
    }),
  ),
});
/** The GM's version of a table, before validation. */
export type TableOverride = v.InferOutput<typeof TableOverrideSchema>;

const Finite = v.pipe(v.number(), v.finite());
const AtLeastOne = v.pipe(Finite, v.minValue(1));

const CalendarSchema = v.strictObject({
  /** In the calendar's seconds. Time 0 is a midnight. */
  worldTime: Finite,
  secondsPerDay: AtLeastOne,
  daysPerYear: AtLeastOne,
  /** The first days of the nearby years in ascending order, which correct for leap years. */
  yearStartDays: v.optional(v.array(Finite)),
  /** The seconds that `run` has advanced since `worldTime` and each ship's `worldTime` were set. */
  elapsed: v.optional(Finite),
});
export type Calendar = v.InferOutput<typeof CalendarSchema>;

/** A particular ship, or a ship of a custom type, that an encounter table's row sights. */
export const LinkedShipSchema = v.strictObject({
  /** A catalog id. */
  vessel: v.string(),
  shipId: v.optional(v.nullable(v.string()), null),
  typeName: v.optional(v.nullable(v.string()), null),
  hands: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
});
export type LinkedShip = v.InferOutput<typeof LinkedShipSchema>;

export const RulesSchema = v.strictObject({
  options: v.optional(v.record(v.string(), v.union([v.string(), v.boolean()]))),
  /** By `<book>/<table>`. */
  tables: v.optional(v.record(v.string(), TableOverrideSchema)),
  /** By a leg's `encounterTable`. */
  encounterTables: v.optional(v.record(v.string(), TableOverrideSchema)),
  /** By a row's `link`. */
  encounterShips: v.optional(v.record(v.string(), LinkedShipSchema)),
  /** By scene id: the climate of each leg that is plotted on the scene and has none of its own. */
  sceneClimates: v.optional(v.record(v.string(), v.string())),
  calendar: v.optional(CalendarSchema),
});
export type Rules = v.InferOutput<typeof RulesSchema>;

export interface RuleOption<Value extends string | boolean = string | boolean> {
  readonly id: string;
  /** Another reading of an unclear text; a rule that the text calls optional; a reason to stop. */
  readonly kind: "ruling" | "optional" | "interrupt";
  readonly default: Value;
  readonly choices?: readonly Extract<Value, string>[];
}

export function isOptionEnabled({ rules }: { rules: Rules }, option: RuleOption<boolean>): boolean {
  return (rules.options?.[option.id] ?? option.default) === true;
}

export function getOptionValue<Choice extends string>(
  { rules }: { rules: Rules },
  option: RuleOption<Choice>,
): Choice {
  const value = rules.options?.[option.id];
  return option.choices?.find((choice) => choice === value) ?? option.default;
}

export function defineOptionalRule(id: string): RuleOption<boolean> {
  return { id, kind: "optional", default: false };
}

/** Defines an option that interrupts an advance unless the GM disables it. */
export function defineInterrupt(id: string): RuleOption<boolean> {
  return { id: `stop-for-${id}`, kind: "interrupt", default: true };
}
