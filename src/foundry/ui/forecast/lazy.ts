/** Handles clicks on forecast buttons on sheets, cards and panels. */
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import type { FormValues } from "../common/form.ts";
import { loadChunk } from "../../platform/lazy-load.ts";
import { runOnce } from "../common/action-click.ts";

export function handleForecastClick(
  ship: ModuleActor,
  event: UIEvent,
  button: HTMLElement,
  typed: FormValues = {},
): Promise<void> {
  return runOnce(event, `${ship.uuid} forecast`, async () => {
    const { openForecast } = await loadChunk(import("./panel.ts"));
    await openForecast(ship, button, typed);
  });
}

/** Starts the workers when the pointer or the focus reaches a forecast button, ahead of its click. */
export function preloadForecasts({ target }: Event): void {
  if (!(target as Partial<Element>).closest?.("[data-action=forecast]")) return;
  // A failure is reported by the click that follows.
  import("./worker-pool.ts").then(({ getWorkers }) => getWorkers()).catch(() => undefined);
}
