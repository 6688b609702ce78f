/** Generates docs/actions.md from the books' action definitions. Run it with `npm run docs`. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { localizeForBook } from "../packs/localization.ts";
import { BOOKS } from "../src/core/books/index.ts";
import type { Action } from "../src/core/engine/action.ts";
import type { InputSpec, InputSpecs } from "../src/core/engine/inputs.ts";

export const REFERENCE_PATH: string = join(import.meta.dirname, "../docs/actions.md");
const MAX_LISTED_CHOICES = 12;

const INTRODUCTION = `# Actions

Every action and its inputs, generated from the code by \`npm run docs\`. [The API](api.md#commands) says how
to run one. A value after \`=\` is the default; an input without one is left to the action, except that a ship
is required. † marks an input that only a GM may give. The owner of a ship may run any action that is not for
the GM, and a character at one of the listed posts may too. A long list of choices is cut short: \`actions()\`
returns it whole.
`;

function formatValues(spec: InputSpec): string {
  if (spec.kind === "number") return `${spec.min} to ${spec.max}`;
  if (spec.kind === "rows") return `list of { ${formatInputs(spec.fields)} }`;
  if (spec.kind === "span") return "duration";
  if (spec.kind === "flag") return "boolean";
  if (spec.kind !== "choice") return spec.kind;
  const choices = spec.options.slice(0, MAX_LISTED_CHOICES).join(", ");
  return spec.options.length > MAX_LISTED_CHOICES ? `${choices}, …` : choices;
}

function formatInputs(inputs: InputSpecs): string {
  const formatInput = ([name, spec]: [string, InputSpec]): string => {
    const hasDefault = spec.default !== null && spec.default !== undefined;
    const defaultText = hasDefault ? ` = ${JSON.stringify(spec.default)}` : "";
    return `\`${name}${defaultText}\`${spec.gmOnly ? "†" : ""} (${formatValues(spec)})`;
  };
  return Object.entries(inputs).map(formatInput).join("; ");
}

function formatIssuers({ gmOnly, ownedByCharacter, allowedPosts = [] }: Action): string {
  if (gmOnly) return "GM";
  return ownedByCharacter ? "the character's player" : ["owner", ...allowedPosts].join(", ");
}

/** An action that several books define alike has one row. */
export function createActionReference(): string {
  const rows = BOOKS.flatMap((book) =>
    book.actions.map((action) => {
      const label = localizeForBook(book.id, `action.${action.id}.label`, {});
      const cells = [`\`${action.id}\``, label, formatIssuers(action), formatInputs(action.inputs)];
      return { bookId: book.id, text: cells.join(" | ") };
    }),
  );
  const lines = [...Map.groupBy(rows, ({ text }) => text)].map(([text, group]) => {
    const books =
      group.length === BOOKS.length ? "all" : group.map(({ bookId }) => bookId).join(", ");
    return `| ${text} | ${books} |`;
  });
  const header = ["| Action | Button | Who | Inputs | Books |", "| --- | --- | --- | --- | --- |"];
  return [INTRODUCTION, ...header, ...lines.toSorted(), ""].join("\n");
}

if (import.meta.main) writeFileSync(REFERENCE_PATH, createActionReference());
