import { addDirectoryButton } from "./foundry/ui/directory/directory.ts";
import { registerModels } from "./foundry/documents/actors/data-models.ts";
import { refreshRelatedViews } from "./foundry/ui/refresh.ts";
import { api } from "./foundry/api.ts";
import { watchScene } from "./foundry/ui/scene-hooks.ts";
import { passCombatRound, rollInitiative } from "./foundry/commands/combat-hooks.ts";
import { connectClient, registerTransactionSettings } from "./foundry/commands/client.ts";
import { registerGameSystemHooks } from "./foundry/ui/game-system-hooks.ts";
import { MODULE } from "./foundry/platform/ids.ts";
import { announceCard, showCard } from "./foundry/ui/chat/lazy.ts";
import { registerSheets } from "./foundry/ui/sheets/register.ts";
import { compileTemplates } from "./foundry/platform/templates.ts";
import { registerSelfTestMenu } from "./foundry/self-test/window.ts";
import { registerExampleButtons } from "./foundry/ui/example/settings-buttons.ts";
import { registerTokenHud } from "./foundry/ui/token-hud-hook.ts";
import { watchCalendar } from "./foundry/ui/calendar-refresh.ts";
import { watchPermissions } from "./foundry/documents/world/permissions.ts";
import { reportTables, watchRules } from "./foundry/ui/rule-change-hooks.ts";
import { watchStations } from "./foundry/ui/station-hooks.ts";
import { registerToolButtons } from "./foundry/ui/tool-buttons.ts";
import { registerPortModel } from "./foundry/documents/ports/port-pages.ts";
import { registerPortSheet } from "./foundry/ui/ports/port-sheet.ts";
import { watchPorts } from "./foundry/ui/port-hooks.ts";
import { preloadForecasts } from "./foundry/ui/forecast/lazy.ts";

Hooks.once("init", () => {
  registerModels();
  registerSheets();
  registerPortModel();
  registerPortSheet();
  watchRules();
  registerTransactionSettings();
  registerExampleButtons();
  registerSelfTestMenu();
  Object.assign(game.modules.get(MODULE) ?? {}, { api });
});
Hooks.once("ready", () => {
  for (const type of ["pointerover", "focusin"]) document.addEventListener(type, preloadForecasts);
  connectClient();
  reportTables();
  void compileTemplates();
});

Hooks.on("renderActorDirectory", (_directory, element) => addDirectoryButton(element));
Hooks.on("renderChatMessageHTML", (message, element) => void showCard(message, element));
Hooks.on("createChatMessage", (message) => void announceCard(message));
Hooks.on("updateChatMessage", (message, changes) => {
  // Other packages write their own flags to a message, which does not change its card.
  if (foundry.utils.getProperty(changes, `flags.${MODULE}.card`)) void announceCard(message);
});
for (const hook of ["createActor", "updateActor", "deleteActor"] as const) {
  Hooks.on(hook, (actor: Actor.Implementation) => refreshRelatedViews(actor));
}
Hooks.on("updateCombat", (combat, changes) => void passCombatRound(combat, changes));
Hooks.on("createCombatant", (combatant) => void rollInitiative(combatant));
registerToolButtons();
registerTokenHud();
registerGameSystemHooks();
watchScene();
watchPorts();
watchStations();
watchCalendar();
watchPermissions();
