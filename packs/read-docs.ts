/** Reads the pages in docs/ by their sections. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lexer, type Token } from "marked";

/** A page of the manual: its title and opening, with these sections or else all that are for play. */
export interface Excerpt {
  file: string;
  sections?: readonly string[];
}

const FOR_PROGRAMMERS =
  /^(Commands|For programs|(For m|M)acros|(In|Using these rules in) another book)$/;

/** Throws if a section is missing, so that renaming one cannot quietly empty the journal. */
export function readExcerptTokens({ file, sections }: Excerpt): Token[] {
  const all = lexer(readFileSync(join(import.meta.dirname, "../docs", file), "utf8"));
  const missing = new Set(sections);
  let isSelected = true;
  const selectedTokens = all.filter((token) => {
    if (token.type === "heading" && token.depth === 2) {
      const title = String(token.text);
      isSelected = sections ? missing.delete(title) : !FOR_PROGRAMMERS.test(title);
    }
    return isSelected;
  });
  if (missing.size > 0)
    throw new Error(`docs/${file} has no section "${[...missing].join('", "')}"`);
  return selectedTokens;
}

/** What a link may end in to reach this excerpt: nothing, for its top, or a heading's anchor. */
export function getExcerptAnchors(excerpt: Excerpt): string[] {
  const headings = readExcerptTokens(excerpt).filter((token) => token.type === "heading");
  const anchors = headings.map(({ raw }) =>
    raw
      .toLowerCase()
      .replaceAll(/[^\w -]/g, "")
      .trim()
      .replaceAll(" ", "-"),
  );
  return ["", ...anchors];
}
