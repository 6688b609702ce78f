import type { Pack, Source } from "../protocol.ts";
import { welcome } from "./connection.ts";
import { createActorEntry } from "./directory.ts";
import { changes, createAll } from "./document.ts";
import { JournalEntry, openJournal } from "./journal.ts";
import { RollTable } from "./roll-table.ts";
import { user } from "./users.ts";
import { createButton, createElement, getElementById } from "./utils.ts";
import { fromUuid } from "./uuid.ts";
import { WorldPack } from "./world-packs.ts";

function createTableEntry(source: Source): HTMLElement {
  const { name, formula, results } = new RollTable(source);
  const rows = results.contents
    .toSorted((a, b) => a.range[0] - b.range[0])
    .map(({ range, name: text }) =>
      createElement("li", {}, `${[...new Set(range)].join("–")}: ${text}`),
    );
  const summary = createElement("summary", {}, `${name}, ${formula}`);
  return createElement(
    "li",
    { className: "packed-table" },
    createElement("details", {}, summary, createElement("ol", {}, ...rows)),
    user.isGM && createButton(`Import ${name}`, () => createAll(RollTable, [source]), "download"),
  );
}

/** The fake Foundry views one scene, so a packed one is only listed. */
function createSceneEntry({ name }: Source): HTMLElement {
  return createElement("li", {}, String(name));
}

function createJournalEntry(source: Source): HTMLElement {
  const journal = new JournalEntry(source);
  return createElement(
    "li",
    {},
    createButton(`Read ${journal.name}`, () => openJournal(journal)),
  );
}

/** A script is the body of an async function. */
function createMacroEntry({ name, type, author, command }: Source): HTMLElement {
  if (type !== "script") throw new TypeError("The fake Foundry runs only script macros");
  if (typeof author !== "string") throw new TypeError("A packed macro names an author");
  const AsyncFunction = (async () => {}).constructor as FunctionConstructor;
  return createElement(
    "li",
    {},
    createButton(`Run ${String(name)}`, () => new AsyncFunction(String(command))()),
  );
}

const ENTRIES: Readonly<Record<string, (source: Source) => HTMLElement>> = {
  RollTable: createTableEntry,
  Scene: createSceneEntry,
  JournalEntry: createJournalEntry,
  Macro: createMacroEntry,
};

function createPackPanel({ collection, label, type, documents }: Pack): HTMLElement {
  const entries = documents
    .toSorted((a, b) => String(a["name"]).localeCompare(String(b["name"])))
    .map((source) => {
      const actor = type === "Actor" && fromUuid(`Compendium.${collection}.Actor.${source._id}`);
      const entry = actor ? createActorEntry(actor) : ENTRIES[type]?.(source);
      if (!entry) throw new TypeError(`The fake Foundry has no compendium of ${type}`);
      return entry;
    });
  return createElement(
    "details",
    { className: "pack" },
    createElement("summary", {}, label),
    createElement("ol", {}, ...entries),
  );
}

export function showCompendiums(): void {
  const ofWorld = createElement("div");
  const render = (): void => {
    const wasOpen = [...ofWorld.children].map((panel) => panel.hasAttribute("open"));
    const panels = WorldPack.all.map(createPackPanel);
    for (const [index, panel] of panels.entries())
      panel.toggleAttribute("open", wasOpen[index] ?? false);
    ofWorld.replaceChildren(...panels);
  };
  changes.addEventListener("Compendium", render);
  render();
  getElementById("compendiums").append(...welcome.packs.map(createPackPanel), ofWorld);
}
