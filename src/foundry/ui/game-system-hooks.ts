/** Registers the hooks that adapt the module to the active game system. */
import { correctNewActor } from "../documents/actors/creation.ts";
import { registerTrackableAttributes } from "../documents/actors/trackable-attributes.ts";
import { loadChunk } from "../platform/lazy-load.ts";
import { registerHiddenSetting } from "../platform/hidden-setting.ts";
import { createMenuEntry } from "../platform/compatibility.ts";
import { localize, showWarning } from "../platform/localization.ts";
import { editCharacterStats } from "./common/lazy.ts";
import {
  DELIVERED_SETTING,
  MANUAL_STATS_PATH,
  getActiveSystem,
  isSystemUnsupported,
} from "../game-systems/active-system.ts";

function initializeGameSystem(): void {
  if (isSystemUnsupported()) {
    if (game.user.isGM) showWarning(localize("host.refuses"), { permanent: true });
  } else if (!getActiveSystem() && game.users.activeGM?.isSelf) {
    void loadChunk(import("../game-systems/world-catalog.ts")).then(({ importWorldCatalog }) =>
      importWorldCatalog(),
    );
  }
}

/** Returns the directory entry's actor if the user is a GM and it has manually entered stats. */
function findActorWithManualStats({ dataset }: HTMLElement): Actor.Implementation | undefined {
  const actor = game.actors.get(dataset["entryId"] ?? "");
  return game.user.isGM && actor && foundry.utils.getProperty(actor, MANUAL_STATS_PATH)
    ? actor
    : undefined;
}

export function registerGameSystemHooks(): void {
  Hooks.once("init", () => registerHiddenSetting(DELIVERED_SETTING));
  Hooks.once("ready", initializeGameSystem);
  Hooks.once("ready", registerTrackableAttributes);
  // Registered late, so that it follows the handlers that a game system adds up to `init`.
  Hooks.once("setup", () => void Hooks.on("preCreateActor", correctNewActor));
  Hooks.on("getActorContextOptions", (_directory, entries) => {
    const editStats = (entryElement: HTMLElement): void => {
      const actor = findActorWithManualStats(entryElement);
      if (actor) void editCharacterStats(actor);
    };
    entries.push(
      createMenuEntry(
        "BLUEWATER.figures.edit",
        (entryElement) => !!findActorWithManualStats(entryElement),
        editStats,
      ),
    );
  });
}
