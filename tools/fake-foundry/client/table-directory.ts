/** The world's rollable tables, and an editor that saves each field as it is changed. */
import type { Data } from "../protocol.ts";
import { ApplicationV2 } from "./application.ts";
import { changes } from "./document.ts";
import { RollTable, type TableResult } from "./roll-table.ts";
import { user } from "./users.ts";
import { createButton, createElement, getElementById, makeDraggable } from "./utils.ts";

const RESULT = "TableResult";

function createInput(
  ariaLabel: string,
  value: unknown,
  save: (text: string) => unknown,
): HTMLElement {
  const control = createElement("input", { type: "text", ariaLabel, value: String(value) });
  control.addEventListener("change", () => void save(control.value));
  return control;
}

class TableEditor extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { classes: ["table-editor"], position: { width: 480 } };

  get #table(): RollTable {
    return this.options["document"] as RollTable;
  }

  override get title(): string {
    return this.#table.name;
  }

  #row({ id, name, range }: TableResult): HTMLElement {
    const table = this.#table;
    const save = (changed: Data): unknown =>
      table.updateEmbeddedDocuments(RESULT, [{ _id: id, ...changed }]);
    const createBoundInput = (label: string, index: number): HTMLElement =>
      createInput(label, range[index], (text) =>
        save({ range: table.results.get(id)?.range.with(index, Number(text)) }),
      );
    const remove = (): unknown =>
      table.deleteEmbeddedDocuments(RESULT, [id]).then(() => this.render());
    return createElement(
      "div",
      { className: "result" },
      createBoundInput("From", 0),
      createBoundInput("To", 1),
      createInput("Result", name, (text) => save({ name: text })),
      createButton("Delete the result", remove, "trash"),
    );
  }

  override _renderHTML(): Promise<HTMLElement[]> {
    const table = this.#table;
    const add = async (): Promise<void> => {
      const next = Math.max(0, ...table.results.map(({ range }) => range[1])) + 1;
      await table.createEmbeddedDocuments(RESULT, [{ name: "", range: [next, next] }]);
      await this.render();
    };
    return Promise.resolve([
      createInput("Table name", table.name, (name) => table.update({ name })),
      createElement("p", {}, String(table._source["description"])),
      createInput("Formula", table.formula, (formula) => table.update({ formula })),
      ...table.results.map((result) => this.#row(result)),
      createButton("Add a result", add),
    ]);
  }
}

function render(): void {
  const entries = RollTable.all.map((table) => {
    const entry = createElement(
      "li",
      { className: "entry" },
      createElement("span", { className: "entry-name" }, table.name),
      createButton("Delete", () => table.delete(), "trash"),
    );
    entry.addEventListener("click", () => void new TableEditor({ document: table }).render(true));
    makeDraggable(entry, "RollTable", `RollTable.${table.id}`);
    return entry;
  });
  getElementById("tables").replaceChildren(createElement("ol", {}, ...(user.isGM ? entries : [])));
}

export function showTables(): void {
  changes.addEventListener("RollTable", render);
  render();
}
