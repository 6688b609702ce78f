import Papa from "papaparse";

/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_PLAIN_TEXT =
  /^\s*[=+\-@＝＋－＠]|^[\t\r]|^[\d\s.,:/%()$e-]*\d[\d\s.,:/%()-]*$|^(?:true|false)$/i;

/** Prefixes `NOT_PLAIN_TEXT` matches with an apostrophe. The byte-order mark makes Excel read UTF-8. */
export function formatCsv(fields: string[], data: (string | number)[][]): string {
  return `\uFEFF${Papa.unparse([fields, ...data], { escapeFormulae: NOT_PLAIN_TEXT })}\r\n`;
}
