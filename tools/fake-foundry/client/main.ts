/** Starts the fake Foundry in the order in which Foundry starts a world. */
import "@fontsource/signika/latin-400.css";
import "@fontsource/signika/latin-600.css";
import "@fortawesome/fontawesome-free/css/fontawesome.css";
import "@fortawesome/fontawesome-free/css/solid.css";
import type { Data } from "../protocol.ts";
import { Actor, actorConfig } from "./actor.ts";
import { controlCanvas } from "./canvas-controls.ts";
import { drawCanvas } from "./canvas.ts";
import { showChat } from "./chat-log.ts";
import { ChatMessage } from "./chat-message.ts";
import { Combat, showCombat } from "./combat.ts";
import { showCompendiums } from "./compendiums.ts";
import {
  listenForMessages,
  setMessageListener,
  waitForEarlierWrites,
  welcome,
} from "./connection.ts";
import { showDirectory } from "./directory.ts";
import { getDocumentClass, registerDocumentClass } from "./document-classes.ts";
import { applyOperation, type DocumentClass } from "./document.ts";
import { populateExampleWorld } from "./example-world.ts";
import { installGlobals } from "./globals.ts";
import { callHooks } from "./hooks.ts";
import { registerSystemHooks } from "./system-hooks.ts";
import { CHARACTER_TYPE, runSystemStep } from "./game-systems.ts";
import { addTranslations } from "./i18n.ts";
import { JournalEntry, showJournal } from "./journal.ts";
import { showTooltips } from "./notifications.ts";
import { RollTable } from "./roll-table.ts";
import { showSceneControls } from "./scene-controls.ts";
import { Scene } from "./scene.ts";
import { Setting } from "./settings.ts";
import { showTables } from "./table-directory.ts";
import { showTime } from "./time.ts";
import { TokenDocument } from "./token-document.ts";
import { showToolbar } from "./toolbar.ts";
import { users } from "./users.ts";
import { createElement } from "./utils.ts";
import { WorldPack } from "./world-packs.ts";
import { NoteDocument } from "./note.ts";

const CLASSES: DocumentClass[] = [
  Actor,
  Scene,
  TokenDocument,
  NoteDocument,
  ChatMessage,
  Combat,
  Setting,
  RollTable,
  JournalEntry,
  WorldPack,
];
const { manifest, documents } = welcome;
const moduleUrl = `${location.origin}/modules/${manifest.id}`;

for (const Class of CLASSES) registerDocumentClass(Class);
showToolbar();
installGlobals();
registerSystemHooks();
const imports = manifest.styles.map((path) => `@import "${moduleUrl}/${path}" layer(modules);`);
document.head.append(createElement("style", {}, imports.join("\n")));
for (const path of manifest.esmodules) await import(/* @vite-ignore */ `${moduleUrl}/${path}`);

actorConfig.dataModels = {};
callHooks("init");
// Strings are not there until after `init`.
for (const { path } of manifest.languages.filter(({ lang }) => lang === "en")) {
  addTranslations((await (await fetch(`${moduleUrl}/${path}`)).json()) as Data);
}
for (const Class of CLASSES) {
  const unmade = documents[Class.documentName].filter(({ _id }) => !Class.all.has(_id));
  for (const source of unmade) Class.all.add(new Class(source));
}
callHooks("setup");

showTooltips();
showChat();
showDirectory();
showCompendiums();
showCombat();
showTables();
showJournal();
showTime();
showSceneControls();
drawCanvas();
controlCanvas();
setMessageListener("written", ({ operations, userId }) => {
  for (const operation of operations)
    applyOperation(getDocumentClass(operation.documentName), operation, userId);
});
setMessageListener("reload", () => location.reload());
setMessageListener("online", ({ online }) => {
  for (const changedUser of users.filter(({ id, active }) => active !== online.includes(id))) {
    changedUser.active = !changedUser.active;
    callHooks("userConnected", changedUser, changedUser.active);
  }
});
for (const { type, system } of Actor.all)
  if (type !== CHARACTER_TYPE) runSystemStep(system, "ready");
callHooks("ready");
listenForMessages();
// For the browser tests. The module is not typed with this name, so it cannot use it.
Object.assign(globalThis, { fakeFoundry: { waitForEarlierWrites } });
await populateExampleWorld();
document.body.dataset["ready"] = "true";
