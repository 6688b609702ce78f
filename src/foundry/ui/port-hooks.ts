/** Redraws whatever shows a port or a lane when one changes. */
import { addWindowTool } from "./scene-controls.ts";
import { isPortPage } from "../documents/ports/port-pages.ts";
import { getViewedScene } from "../documents/tokens/tokens.ts";
import { isShip } from "../platform/actor-lookup.ts";
import { MODULE } from "../platform/ids.ts";
import { addSceneListener, notifySceneChanged } from "./canvas/scene-listeners.ts";
import { drawLanes, openPortsPanel } from "./ports/lazy.ts";

const SHEET_DEBOUNCE_MS = 50;

function renderShipSheets(): void {
  for (const application of foundry.applications.instances.values()) {
    const actor: unknown = "actor" in application && application.actor;
    if (actor && isShip(actor)) void application.render();
  }
}

export function watchPorts(): void {
  addSceneListener(() => getViewedScene()?.getFlag(MODULE, "lanes") && drawLanes());
  // An import changes many pages at once.
  let timer: ReturnType<typeof setTimeout> | undefined;
  for (const hook of [
    "createJournalEntryPage",
    "updateJournalEntryPage",
    "deleteJournalEntryPage",
  ] as const) {
    Hooks.on(hook, (page: JournalEntryPage.Implementation) => {
      if (!isPortPage(page)) return;
      notifySceneChanged();
      clearTimeout(timer);
      timer = setTimeout(renderShipSheets, SHEET_DEBOUNCE_MS);
    });
  }
  for (const hook of ["createNote", "updateNote", "deleteNote", "deleteJournalEntry"] as const) {
    Hooks.on(hook, notifySceneChanged);
  }
  addWindowTool("ports", "anchor", openPortsPanel, () => game.user.isGM);
}
