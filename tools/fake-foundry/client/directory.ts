import { type Data, LEVELS } from "../protocol.ts";
import { Actor, ACTOR_TYPES } from "./actor.ts";
import { welcome } from "./connection.ts";
import { DialogV2 } from "./dialog.ts";
import { changes } from "./document.ts";
import { renderField, createSelect } from "./forms.ts";
import { callHooks } from "./hooks.ts";
import { format } from "./i18n.ts";
import { assertKnownKeys } from "./strict-proxy.ts";
import { user, users } from "./users.ts";
import {
  createButton,
  createElement,
  getElementById,
  handleActorDrops,
  makeDraggable,
} from "./utils.ts";
import { ensureWorldActor } from "./uuid.ts";

async function configureOwnership(actor: Actor): Promise<void> {
  const levels = Object.entries(LEVELS).map(([name, level]): [string, string] => [
    String(level),
    name,
  ]);
  const ownership = actor.ownership as Record<string, number>;
  const rows = users
    .filter(({ isGM }) => !isGM)
    .map(({ id, name }) =>
      renderField(name, createSelect(id, levels, String(ownership[id] ?? ownership["default"]))),
    );
  const window = { title: `Ownership: ${actor.name}` };
  const answer = await DialogV2.input({ window, content: rows.join(""), ok: { label: "Save" } });
  const chosen = Object.entries(answer ?? {}).map(([id, level]) => [id, Number(level)]);
  await actor.update({ ownership: Object.fromEntries(chosen) });
}

async function createActor(): Promise<void> {
  const types = ACTOR_TYPES.map((type): [string, string] => [type, format(`TYPES.Actor.${type}`)]);
  const content =
    renderField("Name", createElement("input", { name: "name", required: true })) +
    renderField("Type", createSelect("type", types, ""));
  const answer = await DialogV2.input({
    window: { title: "Create Actor" },
    content,
    ok: { label: "Create" },
  });
  const actor = answer && (await Actor.create(answer));
  await actor?.sheet?.render(true);
}

/** A line in a directory or a compendium: it opens the actor's sheet, and can be dragged. */
export function createActorEntry(actor: Actor, ...tools: HTMLElement[]): HTMLElement {
  const entry = createElement(
    "li",
    { className: "entry" },
    createElement("img", { loading: "lazy", src: actor.img, alt: "", draggable: false }),
    createElement("span", { className: "entry-name" }, actor.name),
    ...tools,
  );
  entry.addEventListener("click", () => void actor.sheet?.render(true));
  makeDraggable(entry, "Actor", actor.uuid);
  return entry;
}

interface MenuEntry {
  label: string;
  icon: string;
  visible(row: HTMLElement): boolean;
  onClick(event: Event, row: HTMLElement): unknown;
}

/** Each version has its own names for the parts of an entry. */
function readEntry(entry: Data): MenuEntry {
  if (welcome.generation >= 14) {
    assertKnownKeys("a menu's entry", entry, ["label", "icon", "visible", "onClick"]);
    return entry as unknown as MenuEntry;
  }
  assertKnownKeys("a menu's entry", entry, ["name", "icon", "condition", "callback"]);
  const { name, icon, condition, callback } = entry;
  const onClick = (_: Event, row: HTMLElement): unknown =>
    (callback as (row: HTMLElement) => unknown)(row);
  return { label: name, icon, visible: condition, onClick } as MenuEntry;
}

/** What modules add to the actor's context menu. The fake Foundry shows each as a button. */
function createMenuButtons(actor: Actor): HTMLElement[] {
  const [row, entries] = [createElement("li"), new Array<Data>()];
  row.dataset["entryId"] = actor.id;
  callHooks("getActorContextOptions", {}, entries);
  return entries
    .map(readEntry)
    .filter((entry) => entry.visible(row))
    .map((entry) => {
      const icon = / fa-([\w-]+)/.exec(entry.icon)?.[1];
      return createButton(format(entry.label), () => entry.onClick(new Event("click"), row), icon);
    });
}

function createToolButtons(actor: Actor): HTMLElement[] {
  const copy = (): unknown =>
    Actor.createDocuments([{ ...actor._source, name: `${actor.name} (Copy)` }]);
  return [
    createButton("Ownership", () => configureOwnership(actor), "lock"),
    createButton("Duplicate", copy, "copy"),
    createButton("Delete", () => actor.delete(), "trash"),
  ];
}

function render(): void {
  const panel = getElementById("actors");
  const entries = Actor.all
    .filter(({ visible }) => visible)
    .map((actor) =>
      createActorEntry(
        actor,
        ...createMenuButtons(actor),
        ...(user.isGM ? createToolButtons(actor) : []),
      ),
    );
  panel.replaceChildren(
    createElement(
      "div",
      { className: "header-actions" },
      user.isGM && createButton("Create Actor", createActor),
    ),
    createElement("ol", {}, ...entries),
  );
  callHooks("renderActorDirectory", {}, panel);
}

export function showDirectory(): void {
  changes.addEventListener("Actor", (event) => {
    const { action, entries } = (event as CustomEvent<{ action: string; entries: object[] }>)
      .detail;
    const listed = entries.some((entry) =>
      ["name", "ownership", "flags"].some((key) => key in entry),
    );
    if (action !== "update" || listed) render();
  });
  if (user.isGM) handleActorDrops(getElementById("actors"), ensureWorldActor);
  render();
}
