const MAX_NUMBER_LENGTH = 40;
const DECIMAL = /^(\d+[.,]?\d*|[.,]\d+)$/;
const GROUPED = /^[1-9]\d{0,2}([, '’])\d{3}(\1\d{3})*(\.\d+)?$/;
const GROUPED_WITH_DECIMAL_COMMA = /^[1-9]\d{0,2}([. '’])\d{3}(\1\d{3})*(,\d+)?$/;
const THOUSANDS_OR_DECIMAL = /^[1-9]\d{0,2}\.\d{3}$/;
const FRACTION = /^(?:(\d+) )?(\d+)[/⁄]([1-9]\d*)$/;

/** Reads a number as people type it: `1,200`, `1 200`, `2,5`, `2½`, `+2`. */
export function readTypedNumber(typed: string): number | "ambiguous" | "unreadable" {
  if (typed.length > MAX_NUMBER_LENGTH) return "unreadable";
  const text = typed
    // Normalising spells ½ as 1⁄2, which must not run into the digit before it.
    .replaceAll(/(?=[¼-¾⅐-⅞])/g, " ")
    .normalize("NFKC")
    .replaceAll(/\s+/g, " ")
    .trim();
  const sign = /^[-−–]/.test(text) ? -1 : 1;
  const size = readUnsigned(text.replace(/^[-−–+] ?/, ""));
  return typeof size === "number" ? sign * size : size;
}

function readUnsigned(text: string): number | "ambiguous" | "unreadable" {
  if (THOUSANDS_OR_DECIMAL.test(text)) return "ambiguous";
  if (GROUPED.test(text)) return Number(text.replaceAll(/[^\d.]/g, ""));
  if (GROUPED_WITH_DECIMAL_COMMA.test(text) || DECIMAL.test(text)) {
    const digits = DECIMAL.test(text) ? text : text.replaceAll(/[^\d,]/g, "");
    return Number(digits.replace(",", "."));
  }
  const fraction = FRACTION.exec(text);
  if (!fraction) return "unreadable";
  return Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3]);
}
