/** Redraws what shows a ship's lag when the calendar moves. It writes nothing and rolls nothing. */
import { notifySceneChanged } from "./canvas/scene-listeners.ts";
import { BaseSheet } from "./sheets/base-sheet.ts";

/** Calendar modules may write the time 20 times a second. */
const REFRESH_INTERVAL_MS = 500;

let isRefreshPending = false;

function refreshLagViews(): void {
  isRefreshPending = false;
  notifySceneChanged();
  for (const application of foundry.applications.instances.values()) {
    if (!(application instanceof BaseSheet)) continue;
    const reachedTime = foundry.utils.getProperty(application.actor, "system.state.worldTime");
    const isBehind = typeof reachedTime === "number" && reachedTime < game.time.worldTime;
    if (isBehind || application.element.querySelector("[data-kind=behind]"))
      void application.render();
  }
}

export function watchCalendar(): void {
  Hooks.on("updateWorldTime", () => {
    if (!isRefreshPending) setTimeout(refreshLagViews, REFRESH_INTERVAL_MS);
    isRefreshPending = true;
  });
}
