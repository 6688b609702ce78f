/** The two buttons in the module's settings. The code that they run is loaded on demand. */
import { MODULE } from "../../platform/ids.ts";
import { loadChunk } from "../../platform/lazy-load.ts";

let isRunning = false;

/** A settings button can only render an application, so this one's `render` calls `runTask`. */
function registerTaskButton(key: string, icon: string, runTask: () => Promise<void>): void {
  class TaskLauncher extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      if (isRunning) return this;
      isRunning = true;
      await runTask().finally(() => (isRunning = false));
      return this;
    }
  }
  game.settings.registerMenu(MODULE, `${key}-example`, {
    name: `BLUEWATER.example.${key}.name`,
    label: `BLUEWATER.example.${key}.label`,
    hint: `BLUEWATER.example.${key}.hint`,
    icon: `fa-solid ${icon}`,
    type: TaskLauncher,
    restricted: true,
  });
}

export function registerExampleButtons(): void {
  registerTaskButton("create", "fa-ship", async () =>
    (await loadChunk(import("./create-example.ts"))).createExample(),
  );
  registerTaskButton("remove", "fa-trash", async () =>
    (await loadChunk(import("./remove-example.ts"))).removeExample(),
  );
}
