/** Parses the command line: `[part] [words in a case's name] [--runs N]`. */
import { parseArgs } from "node:util";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string" } },
});
const [part, ...words] = positionals;

export const requestedPart: string | undefined = part;

/** Overrides the default run count of a click or outcome benchmark. */
export const requestedRunCount: number | undefined =
  values.runs === undefined ? undefined : Number(values.runs);
if (
  requestedRunCount !== undefined &&
  !(Number.isInteger(requestedRunCount) && requestedRunCount > 0)
) {
  throw new RangeError(`--runs must be a whole number above 0, and is ${values.runs}`);
}

export function isRequested(name: string): boolean {
  return words.every((word) => name.toLowerCase().includes(word.toLowerCase()));
}
