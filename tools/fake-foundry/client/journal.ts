import DOMPurify from "dompurify";
import { type Data, hasLevel, type Source } from "../protocol.ts";
import { Collection } from "./collection.ts";
import { DialogV2 } from "./dialog.ts";
import { changes, createAll } from "./document.ts";
import { Parent } from "./embedded.ts";
import { assertKnownKeys } from "./strict-proxy.ts";
import { type User, user } from "./users.ts";
import { createButton, createElement, getElementById, getProperty } from "./utils.ts";
import { JournalEntryPage } from "./journal-page.ts";

const PAGE_KEYS = ["name", "type", "text", "sort", "flags", "system", "_id"];

export class JournalEntry extends Parent<JournalEntryPage> {
  static readonly documentName = "JournalEntry";
  static readonly all = new Collection<JournalEntry>();

  static async create(data: Data): Promise<JournalEntry | undefined> {
    assertKnownKeys("a JournalEntry", data, ["name", "ownership", "flags"]);
    return (await createAll(JournalEntry, [data]))[0];
  }

  protected get holds(): { name: string; field: string; keys: string[] } {
    return { name: "JournalEntryPage", field: "pages", keys: PAGE_KEYS };
  }

  protected child(source: Source): JournalEntryPage {
    return new JournalEntryPage(source);
  }

  get pages(): Collection<JournalEntryPage> {
    return this.children;
  }

  testUserPermission({ source }: User, level: string): boolean {
    return hasLevel(this._source, source, level);
  }
}

/** A page's name is text, and its content is HTML. */
export function openJournal({ name, pages }: JournalEntry): Promise<unknown> {
  const articles = pages
    .filter(({ sheet }) => !sheet)
    .toSorted((a, b) => a.sort - b.sort)
    .map((page) => {
      const innerHTML = DOMPurify.sanitize(String(getProperty(page._source, "text.content")));
      return createElement(
        "article",
        {},
        createElement("h2", {}, page.name),
        createElement("div", { innerHTML }),
      ).outerHTML;
    });
  return DialogV2.input({
    window: { title: name },
    position: { width: 640 },
    content: articles.join(""),
    ok: { label: "Close" },
  });
}

function render(): void {
  const entries = JournalEntry.all
    .filter((journal) => journal.testUserPermission(user, "OBSERVER"))
    .flatMap((journal) => {
      const entry = createElement(
        "li",
        { className: "entry" },
        createElement("span", { className: "entry-name" }, journal.name),
        user.isGM && createButton("Delete", () => journal.delete(), "trash"),
      );
      entry.addEventListener("click", () => void openJournal(journal));
      const pageEntries = journal.pages
        .filter(({ sheet }) => sheet !== undefined)
        .map((page) => {
          const pageEntry = createElement(
            "li",
            { className: "entry" },
            createElement("span", { className: "entry-name" }, page.name),
          );
          pageEntry.addEventListener("click", () => void page.sheet?.render(true));
          return pageEntry;
        });
      return [entry, ...pageEntries];
    });
  getElementById("journal").replaceChildren(createElement("ol", {}, ...entries));
}

export function showJournal(): void {
  changes.addEventListener("JournalEntry", render);
  render();
}
