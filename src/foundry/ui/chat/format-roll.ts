import type { RollRecord } from "../../../core/index.ts";
import { formatDiceFormula } from "../../../core/internal.ts";

/** A roll of more dice shows the sum of its faces. */
const MAX_LISTED_FACES = 4;

function formatInteger(value: number): string {
  return String(value).replace("-", "−");
}

/** Formats the faces, the net modifier and the total, such as "1d20: 5, −14 = −9". */
export function formatRoll({ faces, sides, reading, total }: RollRecord): string {
  const faceSum = faces.reduce((sum, face) => sum + face, 0);
  const isListed = faces.length <= MAX_LISTED_FACES;
  const formula = formatDiceFormula({ count: faces.length, sides, plus: 0 });
  const text = `${formula}: ${isListed ? faces.join(" + ") : faceSum}`;
  // Only a sum's `total` is a result. In other readings it is the number to roll against.
  if (reading !== "sum") return text;
  const modifier = total - faceSum;
  if (modifier === 0) return isListed && faces.length > 1 ? `${text} = ${total}` : text;
  return `${text}, ${modifier > 0 ? "+" : ""}${formatInteger(modifier)} = ${formatInteger(total)}`;
}
