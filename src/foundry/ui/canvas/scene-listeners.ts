/** Notifies listeners that the scene's ships may have changed. Each does its own change detection. */
import { waitForCardRender } from "../../platform/render-delay.ts";

const listeners = new Set<() => unknown>();
let pending = false;

export function addSceneListener(listener: () => unknown): void {
  listeners.add(listener);
}

/** Coalesces notifications, because one write or selection can affect many ships. */
export function notifySceneChanged(): void {
  if (pending) return;
  pending = true;
  void waitForCardRender().then(() => {
    pending = false;
    for (const listener of listeners) listener();
  });
}
