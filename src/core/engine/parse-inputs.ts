import * as v from "valibot";
import {
  type InputSpec,
  type InputSpecs,
  type NumberInput,
  type Plot,
  PlotSchema,
  type RowsInput,
  defineIntegerInput,
} from "./inputs.ts";
import { quoteInput } from "./message.ts";
import { MAX_SPAN, YEAR } from "./time-units.ts";
import { splitDuration } from "./typed-duration.ts";
import { readTypedNumber } from "./parse-number.ts";
import { addFailureValues, createFailure, createSuccess, type Result } from "./result.ts";

type ParsedValue = number | string | boolean | Plot | CleanInputs[];
export interface CleanInputs {
  [name: string]: ParsedValue | null;
}

const JOB_ID = defineIntegerInput(0, Number.MAX_SAFE_INTEGER, null);
const FLAG_WORDS: ReadonlyMap<unknown, boolean> = new Map([
  ["true", true],
  ["false", false],
]);

/** Validates `rawInputs` against `specs` and applies defaults. */
export function parseInputs(
  specs: InputSpecs,
  rawInputs: Readonly<Record<string, unknown>>,
): Result<CleanInputs> {
  const unknownName = Object.keys(rawInputs).find((name) => !Object.hasOwn(specs, name));
  if (unknownName !== undefined)
    return createFailure("unknown-input", { name: quoteInput(unknownName) });
  const values: CleanInputs = {};
  for (const [name, spec] of Object.entries(specs)) {
    const parsed = readInput(spec, rawInputs[name]);
    if (!parsed.ok)
      return addFailureValues(parsed, { input: parsed.reason.values["input"] ?? { input: name } });
    values[name] = parsed.value;
  }
  return createSuccess(values);
}

function readInput(spec: InputSpec, rawInputs: unknown): Result<ParsedValue | null> {
  if (rawInputs === undefined || (rawInputs === null && spec.default === null)) {
    return spec.default === undefined
      ? createFailure("missing-input")
      : createSuccess(spec.default);
  }
  switch (spec.kind) {
    case "number":
      return readNumber(spec, rawInputs);
    case "job":
      return readNumber(JOB_ID, rawInputs);
    case "span":
      return readSpan(rawInputs);
    case "flag": {
      const flag =
        typeof rawInputs === "boolean" ? rawInputs : FLAG_WORDS.get(normalizeId(rawInputs));
      return flag === undefined
        ? createFailure("not-a-flag", { given: quoteInput(rawInputs) })
        : createSuccess(flag);
    }
    case "choice": {
      const choice = spec.options.find((option) => option === normalizeId(rawInputs));
      if (choice !== undefined) return createSuccess(choice);
      return createFailure("not-an-option", {
        given: quoteInput(rawInputs),
        options: spec.options.join(", "),
      });
    }
    case "text":
      if (typeof rawInputs !== "string")
        return createFailure("not-text", { given: quoteInput(rawInputs) });
      return rawInputs.length > spec.longest
        ? createFailure("too-long", { max: spec.longest })
        : createSuccess(rawInputs.trim());
    case "ship":
      return typeof rawInputs === "string"
        ? createSuccess(rawInputs)
        : createFailure("missing-input");
    case "plot": {
      const { success, output } = v.safeParse(PlotSchema, rawInputs);
      // JSON cannot hold the -0 that a point may have.
      return success
        ? createSuccess(v.parse(PlotSchema, JSON.parse(JSON.stringify(output))))
        : createFailure("not-a-plot");
    }
    case "rows":
      return readRows(spec, rawInputs);
  }
}

function readRows({ fields, most: max }: RowsInput, rawInputs: unknown): Result<CleanInputs[]> {
  if (!Array.isArray(rawInputs)) return createFailure("not-a-list");
  if (rawInputs.length > max) return createFailure("too-many-rows", { max });
  const clean: CleanInputs[] = [];
  for (const [index, row] of Array.from<unknown>(rawInputs).entries()) {
    const isRow = typeof row === "object" && row !== null && !Array.isArray(row);
    const read = isRow ? parseInputs(fields, { ...row }) : createFailure("not-a-row");
    if (!read.ok) return addFailureValues(read, { inRow: index + 1 });
    clean.push(read.value);
  }
  return createSuccess(clean);
}

/** `Light Catapult ` and `light-catapult` are the same choice. */
export function normalizeId(rawInputs: unknown): string | undefined {
  return typeof rawInputs === "string"
    ? rawInputs.trim().toLowerCase().replaceAll(/\s+/g, "-")
    : undefined;
}

function readAmount(rawInputs: unknown): Result<number> {
  if (typeof rawInputs === "string" && rawInputs.trim() === "")
    return createFailure("missing-input");
  const amount = typeof rawInputs === "string" ? readTypedNumber(rawInputs) : rawInputs;
  if (amount === "ambiguous")
    return createFailure("ambiguous-number", { given: quoteInput(rawInputs) });
  if (typeof amount === "number" && Number.isFinite(amount)) return createSuccess(amount);
  return createFailure("not-a-number", { given: quoteInput(rawInputs) });
}

/**
 * Removes floating-point error. Returns `undefined` if `amount` needs more than `decimals` digits.
 */
function roundToPrecision(amount: number, decimals: number): number | undefined {
  const rounded = Math.round(amount * 10 ** decimals) / 10 ** decimals;
  // Adding zero turns -0, which JSON cannot hold, into 0.
  return Math.abs(rounded - amount) < 1e-6 ? rounded + 0 : undefined;
}

export function readNumber(
  { min, max, decimals }: NumberInput,
  rawInputs: unknown,
): Result<number> {
  const parsed = readAmount(rawInputs);
  if (!parsed.ok) return parsed;
  const amount = parsed.value;
  if (amount < min || amount > max) {
    return createFailure("out-of-range", { given: quoteInput(rawInputs), min, max });
  }
  const rounded = roundToPrecision(amount, decimals);
  return rounded === undefined
    ? createFailure(decimals === 0 ? "not-whole" : "too-fine", { given: quoteInput(rawInputs) })
    : createSuccess(rounded);
}

function readSpan(rawInputs: unknown): Result<number> {
  const terms = typeof rawInputs === "string" ? splitDuration(rawInputs) : undefined;
  let seconds = 0;
  let hasNegativeTerm = false;
  for (const { amountText, unitSeconds } of terms ?? [{ amountText: rawInputs, unitSeconds: 1 }]) {
    const amount = readAmount(amountText);
    if (!amount.ok) {
      return amount.reason.code === "not-a-number"
        ? createFailure("not-a-span", { given: quoteInput(rawInputs) })
        : amount;
    }
    hasNegativeTerm ||= amount.value < 0;
    seconds += amount.value * unitSeconds;
  }
  if (hasNegativeTerm || seconds > MAX_SPAN) {
    return createFailure("span-out-of-range", {
      given: quoteInput(rawInputs),
      years: MAX_SPAN / YEAR,
    });
  }
  const rounded = roundToPrecision(seconds, 0);
  return rounded === undefined
    ? createFailure("not-whole-seconds", { given: quoteInput(rawInputs) })
    : createSuccess(rounded);
}
