/** Action input specifications. Sheets build dialogs from them, and `run` validates against them. */
import * as v from "valibot";

interface BaseInput<Kind extends string, Default> {
  readonly kind: Kind;
  /** `null` leaves the choice to the action: the hands a job needs, or the value as it stands. */
  readonly default: Default;
  /** In Foundry, only a GM may give it anything but its default. */
  readonly gmOnly?: boolean;
  /** The value is the id of a table, which a dialog selects from a list. */
  readonly isTableId?: boolean;
  /** The input matters only while the choice `input` has one of these values. */
  readonly when?: { readonly input: string; readonly is: readonly string[] };
}

export interface NumberInput<Default = number | null> extends BaseInput<"number", Default> {
  readonly min: number;
  readonly max: number;
  readonly decimals: number;
}
export interface ChoiceInput<
  Option extends string = string,
  Default = Option | null,
> extends BaseInput<"choice", Default> {
  readonly options: readonly Option[];
}
export interface TextInput<Default = string | null> extends BaseInput<"text", Default> {
  readonly longest: number;
}
/** Seconds, or text with a unit, such as `3 turns`. */
export type SpanInput = BaseInput<"span", number>;
export type FlagInput<Default = boolean | null> = BaseInput<"flag", Default>;
/** The id of another ship in the fleet. It is required unless its default is `null`. */
export type ShipInput<Default = undefined | null> = BaseInput<"ship", Default>;
/** The id of one of the ship's processes or legs, as listed in its summary. */
export type JobInput = BaseInput<"job", null>;
/** A list, each of whose members has these fields. */
export interface RowsInput<Fields extends InputSpecs = InputSpecs> extends BaseInput<"rows", null> {
  readonly fields: Fields;
  readonly most: number;
}

const Pixels = v.pipe(v.number(), v.finite());
const Point = v.strictObject({ x: Pixels, y: Pixels });
/** A line on a scene. The rules measure it only to redraw a leg after another is removed. */
export const PlotSchema = v.strictObject({
  scene: v.pipe(v.string(), v.maxLength(100)),
  from: Point,
  to: Point,
});
export type Plot = v.InferOutput<typeof PlotSchema>;
export type PlotInput = BaseInput<"plot", null>;

export type InputSpec =
  | NumberInput
  | ChoiceInput
  | TextInput
  | SpanInput
  | FlagInput
  | ShipInput
  | JobInput
  | RowsInput
  | PlotInput;
export interface InputSpecs {
  readonly [name: string]: InputSpec;
}
export type Input = InputSpec & { readonly name: string };

type InputValue<Spec> = Spec extends { kind: "choice"; options: readonly (infer Option)[] }
  ? Option
  : Spec extends { kind: "text" | "ship" }
    ? string
    : Spec extends { kind: "flag" }
      ? boolean
      : Spec extends { kind: "plot" }
        ? Plot
        : Spec extends { kind: "rows"; fields: infer Fields extends InputSpecs }
          ? InputSpecs extends Fields
            ? object[]
            : InputValues<Fields>[]
          : number;

/** The checked values that an action receives for its inputs. */
export type InputValues<Specs extends InputSpecs> = {
  [Name in keyof Specs]: InputValue<Specs[Name]> | Extract<Specs[Name]["default"], null>;
};

type Widened<Default, Wide> = Default extends null ? null : Wide;

export function defineIntegerInput<Default extends number | null>(
  min: number,
  max: number,
  fallback: Default,
): NumberInput<Default> {
  return { kind: "number", min, max, decimals: 0, default: fallback };
}

export function defineDecimalInput<Default extends number | null>(
  min: number,
  max: number,
  fallback: Default,
): NumberInput<Default> {
  return { kind: "number", min, max, decimals: 1, default: fallback };
}

export function defineChoiceInput<
  const Option extends string,
  Default extends NoInfer<Option> | null,
>(options: readonly Option[], fallback: Default): ChoiceInput<Option, Widened<Default, Option>>;
export function defineChoiceInput(
  options: readonly string[],
  fallback: string | null,
): ChoiceInput {
  return { kind: "choice", options, default: fallback };
}

export const MAX_TEXT_LENGTH = 500;

export function defineTextInput<Default extends string | null>(
  fallback: Default,
): TextInput<Default> {
  return { kind: "text", longest: MAX_TEXT_LENGTH, default: fallback };
}

export function defineDurationInput(fallback: number): SpanInput {
  return { kind: "span", default: fallback };
}

export function defineBooleanInput<Default extends boolean | null>(
  fallback: Default,
): FlagInput<Default> {
  return { kind: "flag", default: fallback };
}

export function defineRowsInput<Fields extends InputSpecs>(
  fields: Fields,
  max: number,
): RowsInput<Fields> {
  return { kind: "rows", fields, most: max, default: null };
}

export const PLOT_INPUT: PlotInput = { kind: "plot", default: null };
export const SHIP_ID_INPUT: ShipInput<undefined> = { kind: "ship", default: undefined };
export const OPTIONAL_SHIP_ID_INPUT: ShipInput<null> = { kind: "ship", default: null };
export const PROCESS_ID_INPUT: JobInput = { kind: "job", default: null };

export function defineConditionalInput<Spec extends InputSpec>(
  input: string,
  is: readonly string[],
  spec: Spec,
): Spec {
  return { ...spec, when: { input, is } };
}

/** Returns a copy of `stored` overwritten with the non-null `inputs`. */
export function mergeInputs<Stored extends object>(stored: Stored, inputs: object): Stored {
  return { ...stored, ...Object.fromEntries(Object.entries(inputs).filter(([, x]) => x !== null)) };
}
