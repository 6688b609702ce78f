/** Rolls the dice that a GM has written in a table's row, such as `2d6 sahuagin raiders`. */
import { createFormula } from "./dice.ts";
import type { ShipContext } from "./context.ts";

const DICE = String.raw`([1-9]\d?)?d([1-9]\d{0,3}|%)(?: ?([+-]) ?(\d{1,4})(?![\dd]))?(?: ?[x×*] ?([1-9]\d{0,3}))?`;
/** A formula as a word of its own, or in the brackets of an inline roll. */
const FORMULA = String.raw`(?:\[\[(?:/r(?:oll)? )?)?(?<![\p{L}\d])${DICE}(?![\p{L}\d])(?:\]\])?`;
const ANY_FORMULA = new RegExp(FORMULA, "giu");
const AMOUNT = String.raw`(?<amount>${FORMULA}|[1-9]\d{0,3})`;
const COUNTED_ROWS = [
  String.raw`^${AMOUNT}(?: [x×])? (?<label>.+)$`,
  String.raw`^(?<label>.+) \(${AMOUNT}\)$`,
  String.raw`^(?<label>.+) [x×] ?${AMOUNT}$`,
].map((pattern) => new RegExp(pattern, "iu"));

/** Returns `text` with each formula replaced by its total, which is at least 0. */
export function rollDiceInText(
  context: ShipContext,
  text: string,
  rollLabel: string = "row-dice",
): string {
  return text.replaceAll(ANY_FORMULA, (_match, ...groups: (string | undefined)[]) => {
    const [count = "1", sides, sign = "+", addend = "0", factor = "1"] = groups;
    const formula = createFormula(
      Number(count),
      sides === "%" ? 100 : Number(sides),
      Number(sign + addend) + 0,
    );
    return String(Math.max(0, context.roll(rollLabel, formula)) * Number(factor));
  });
}

/** Reads an encounter's row. An amount at its start, or at its end in brackets or after ×, is the count. */
export function rollEncounterRow(
  context: ShipContext,
  text: string,
): { label: string; count?: number } {
  const { amount, label = text } =
    COUNTED_ROWS.map((pattern) => pattern.exec(text)?.groups).find(Boolean) ?? {};
  if (amount === undefined) return { label: rollDiceInText(context, text) };
  const count = Math.max(1, Number(rollDiceInText(context, amount, "number-appearing")));
  return { label: rollDiceInText(context, label), count };
}
