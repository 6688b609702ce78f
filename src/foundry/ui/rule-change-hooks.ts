/** Handles changes to settings and roll tables. */
import { BaseSheet } from "./sheets/base-sheet.ts";
import { showWarning } from "../platform/localization.ts";
import { registerWorldRules } from "../documents/settings/rules-cache.ts";
import { readTables } from "../documents/settings/table-overrides.ts";

/** A table passes through gaps and overlaps while it is being edited. */
const EDIT_DEBOUNCE_MS = 2000;

let reported: string[] = [];
let debounceTimer: ReturnType<typeof setTimeout> | undefined;

/** Warns a GM once about each table problem, until it is fixed. */
export function reportTables(): void {
  if (!game.user.isGM) return;
  const { problems } = readTables();
  for (const problem of problems) if (!reported.includes(problem)) showWarning(problem);
  reported = problems;
}

function renderSheets(): void {
  for (const application of foundry.applications.instances.values()) {
    if (application instanceof BaseSheet) void application.render();
  }
}

function handleTableChange(): void {
  renderSheets();
  clearTimeout(debounceTimer);
  debounceTimer = setTimeout(reportTables, EDIT_DEBOUNCE_MS);
}

export function watchRules(): void {
  registerWorldRules(renderSheets, handleTableChange);
}
