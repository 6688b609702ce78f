/** Connects search entries to the controls on a rendered sheet, and runs the selected entry. */
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { localize, showWarning } from "../../platform/localization.ts";
import { handleActionClick } from "../common/action-click.ts";
import { findTool } from "../common/tool-registry.ts";
import { getActionKeywords, type SearchEntry } from "./search-entries.ts";

/** A field, or a button with inputs of its own. The time buttons belong to no row. */
const ROW_CONTROL = `:is([data-input], :not([data-inputs="{}"], .time *))`;

function findControl(root: HTMLElement, action: string, filter: string = ""): HTMLElement | null {
  return root.querySelector(`[data-command="${action}"]${filter}`);
}

/** Returns an entry for each tool button on the sheet. Tools are not core actions. */
function getToolEntries(root: HTMLElement): SearchEntry[] {
  const entries = [...root.querySelectorAll<HTMLElement>("[data-command]")].flatMap((element) => {
    const { command: action = "", tooltipText: hint = "" } = element.dataset;
    if (!findTool(action)) return [];
    const label = element.ariaLabel ?? element.textContent.trim();
    const searchable = { label, keywords: getActionKeywords(action), description: hint };
    return [
      { ...searchable, action, hint, mode: "run", isQuick: false, isUnavailable: false } as const,
    ];
  });
  return [...new Map(entries.map((entry) => [entry.action, entry])).values()];
}

/** Adds the tools in `root` to `entries`, and adjusts each entry to the controls that `root` has. */
export function resolveEntries(root: HTMLElement, entries: readonly SearchEntry[]): SearchEntry[] {
  const tools = getToolEntries(root);
  const actions = entries
    .filter(({ action }) => !tools.some((tool) => tool.action === action))
    .map((entry): SearchEntry => {
      if (entry.isUnavailable || entry.mode === "run") return entry;
      // A dialog shows the defaults, but a field or a row's button has the current values.
      if (findControl(root, entry.action, ROW_CONTROL)) return { ...entry, mode: "focus" };
      if (entry.mode === "dialog" || findControl(root, entry.action)) return entry;
      return { ...entry, isUnavailable: true, hint: localize("search.no-row") };
    });
  return [...actions, ...tools];
}

/** Opens the tab and the folds that contain `control`, and focuses it. */
function revealControl(root: HTMLElement, control: HTMLElement): void {
  const tabId = control.closest<HTMLElement>("[role=tabpanel]")?.dataset["tab"];
  if (tabId) {
    root.querySelector<HTMLElement>(".collapse[aria-expanded=false]")?.click();
    root.querySelector<HTMLElement>(`[role=tab][data-tab="${tabId}"]`)?.click();
  }
  control.closest("details")?.setAttribute("open", "");
  control.focus();
}

/** `amount` overrides the value of the entry's inline input. */
export async function runEntry(
  { actor, element: root }: { actor: ModuleActor; element: HTMLElement },
  event: UIEvent,
  { action, mode, hint, inlineInput, isUnavailable }: SearchEntry,
  amount: string | undefined,
): Promise<void> {
  if (mode === "focus") {
    const control = findControl(root, action);
    return control && !isUnavailable ? revealControl(root, control) : showWarning(hint);
  }
  const button = document.createElement("button");
  button.dataset["command"] = action;
  // A quick action's button has the target that the sheet shows.
  button.dataset["inputs"] = findControl(root, action, ":is(.quick *)")?.dataset["inputs"] ?? "{}";
  if (mode === "dialog" && !isUnavailable) button.dataset["options"] = "";
  const value = amount ?? inlineInput?.value ?? null;
  const typed = inlineInput && value !== null ? { [inlineInput.name]: value } : {};
  return handleActionClick(actor, event, button, { typed });
}
