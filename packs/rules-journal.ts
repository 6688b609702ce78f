/** The rules journal. Its text is the manual's, so that each rule is written once. */
import { Marked, Renderer } from "marked";
import { type PackDocument, createStableId, createPackDocument, STATS } from "./documents.ts";
import { localize } from "./localization.ts";
import { getExcerptAnchors, type Excerpt, readExcerptTokens } from "./read-docs.ts";

/** Each page, by its id. A book's page has the book's id. */
export const PAGES: Readonly<Record<string, readonly Excerpt[]>> = {
  "quick-start": [
    {
      file: "gm-guide.md",
      sections: [
        "The first minute",
        "The example",
        "The ship sheet",
        "Hazards from the token",
        "Time",
        "A voyage",
        "A fight",
        "In port",
        "The crew",
        "Players",
        "Cards",
        "Undo",
        "Overriding the rules",
        "What each book covers",
      ],
    },
  ],
  "first-edition": [
    { file: "first-edition.md" },
    { file: "life-at-sea.md" },
    { file: "gunnery.md", sections: ["At the table", "Artillery", "Repairs"] },
    { file: "sea-fights.md" },
    { file: "scene-fights.md" },
    { file: "prizes.md" },
    { file: "port.md" },
    { file: "ports-and-lanes.md" },
    { file: "party.md" },
  ],
  "second-edition": [{ file: "second-edition.md" }],
  bhakashal: [{ file: "bhakashal.md" }],
  ragnarok: [{ file: "ragnarok.md" }],
  hardpoints: [{ file: "gunnery.md", sections: ["At the table", "Hardpoints", "Repairs"] }],
};

const JOURNAL = ["rules"];
const HTML_FORMAT = 1;
const SORT_STEP = 100_000;

function getPageId(page: string): string {
  return createStableId("journal", ...JOURNAL, page);
}

/** The pages that hold what a link in the manual leads to. */
function findLinkedPages(href: string, from: string): string[] {
  const [file, anchor = ""] = href.split("#");
  const containsTarget = (excerpt: Excerpt): boolean =>
    excerpt.file === (file || from) && getExcerptAnchors(excerpt).includes(anchor);
  return Object.keys(PAGES).filter((page) => PAGES[page]?.some(containsTarget));
}

/** Foundry heads a page with its name, so the first title goes and later ones become sections. */
function renderExcerpt(page: string, excerpt: Excerpt, isFirst: boolean): string {
  const marked = new Marked({
    renderer: {
      heading(token): string {
        if (isFirst && token.depth === 1) return "";
        const depth = token.depth + (isFirst ? 0 : 1);
        return Renderer.prototype.heading.call(this, { ...token, depth });
      },
      // The manual's pictures show the fake Foundry, and are not shipped.
      image: (): string => "",
      link({ href, tokens }): string | false {
        if (URL.canParse(href)) return false;
        const [text, pages] = [
          this.parser.parseInline(tokens),
          findLinkedPages(href, excerpt.file),
        ];
        if (pages.includes(page)) return text;
        return pages[0]
          ? `@UUID[.${getPageId(pages[0])}]{${text}}`
          : localize("pack.in-manual", { text });
      },
    },
  });
  return marked.parser(readExcerptTokens(excerpt));
}

export function createRulesJournal(): PackDocument[] {
  const pages = Object.entries(PAGES).map(([page, excerpts], pageIndex) => ({
    _id: getPageId(page),
    _key: `!journal.pages!${createStableId("journal", ...JOURNAL)}.${getPageId(page)}`,
    _stats: STATS,
    name: localize(`pack.page.${page}`),
    type: "text",
    sort: (pageIndex + 1) * SORT_STEP,
    text: {
      format: HTML_FORMAT,
      content: excerpts.map((excerpt, index) => renderExcerpt(page, excerpt, index === 0)).join(""),
    },
  }));
  return [createPackDocument("journal", JOURNAL, { name: localize("pack.journal"), pages })];
}
