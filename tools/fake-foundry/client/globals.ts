/** The names that Foundry gives a module, and only those that this module uses. */
import * as PIXI from "pixi.js-legacy";
import { REPLACE } from "../merge.ts";
import { ActorSheetV2 } from "./actor-sheet.ts";
import { Actor, actorConfig, registerSheet } from "./actor.ts";
import { ApplicationV2, HandlebarsApplicationMixin, instances } from "./application.ts";
import { modifyBatch } from "./batch.ts";
import { canvas } from "./canvas.ts";
import { chat } from "./chat-log.ts";
import { ChatMessage } from "./chat-message.ts";
import { Collection } from "./collection.ts";
import { setMessageListener, sendMessage, welcome } from "./connection.ts";
import { ObjectField, StringField, TypeDataModel } from "./data-model.ts";
import { DialogV2 } from "./dialog.ts";
import { Die, Roll } from "./dice.ts";
import { Hooks } from "./hooks.ts";
import { gameSystem } from "./game-systems.ts";
import { i18n } from "./i18n.ts";
import { JournalEntry } from "./journal.ts";
import { notifications } from "./notifications.ts";
import { packs } from "./packs.ts";
import { RollTable } from "./roll-table.ts";
import { Scene } from "./scene.ts";
import { settings } from "./settings.ts";
import { createStrictProxy } from "./strict-proxy.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";
import { time } from "./time.ts";
import { actorTemplates, getTrackedAttributes } from "./token-config.ts";
import { user, users } from "./users.ts";
import {
  debounce,
  escapeHTML,
  getProperty,
  mergeObject,
  randomID,
  saveDataToFile,
} from "./utils.ts";
import { fromUuidSync } from "./uuid.ts";
import { WorldPack } from "./world-packs.ts";
import {
  JournalEntryPage,
  JournalEntryPageHandlebarsSheet,
  pageConfig,
  registerPageSheet,
} from "./journal-page.ts";

type SocketListener = (data: unknown, senderId: string) => void;
interface Tree {
  [name: string]: Tree | Function | Map<string, unknown>;
}

function createNamespace(name: string, tree: Tree): object {
  const members = Object.entries(tree).map(([key, value]) => [
    key,
    typeof value === "function" || value instanceof Map
      ? value
      : createNamespace(`${name}.${key}`, value),
  ]);
  return createStrictProxy(name, Object.fromEntries(members) as object);
}

function createModuleSocket(): object {
  const own = `module.${welcome.manifest.id}`;
  const listeners: SocketListener[] = [];
  const checkChannel = (channel: string): void => {
    if (channel !== own) throw new TypeError(`This module's only channel is ${own}`);
  };
  setMessageListener("emitted", ({ data, userId }) => {
    for (const listener of listeners) listener(data, userId);
  });
  return createStrictProxy("game.socket", {
    on(channel: string, listener: SocketListener): void {
      checkChannel(channel);
      listeners.push(listener);
    },
    emit(channel: string, data: unknown): void {
      checkChannel(channel);
      sendMessage({ kind: "emit", channel, data });
    },
  });
}

export function installGlobals(): void {
  Object.assign(globalThis, {
    Hooks,
    Actor,
    ChatMessage,
    Item: createStrictProxy("Item", { TYPES: ["base", "item"] }),
    JournalEntry,
    RollTable,
    JournalEntryPage,
    Roll,
    Scene,
    TokenDocument: createStrictProxy("TokenDocument", { getTrackedAttributes }),
    PIXI,
    canvas,
    ui: createStrictProxy("ui", { chat, notifications }),
    CONFIG: createStrictProxy("CONFIG", {
      Actor: createStrictProxy("CONFIG.Actor", actorConfig),
      JournalEntryPage: createStrictProxy("CONFIG.JournalEntryPage", pageConfig),
      Combat: createStrictProxy("CONFIG.Combat", { initiative: { formula: null } }),
      Dice: createStrictProxy("CONFIG.Dice", { randomUniform: Math.random }),
    }),
    game: createStrictProxy("game", {
      release: createStrictProxy("game.release", { generation: welcome.generation }),
      system: createStrictProxy("game.system", {
        id: welcome.system,
        version: "imitated",
        initiative: gameSystem.formula,
      }),
      version: `${welcome.generation} (fake)`,
      clipboard: createStrictProxy("game.clipboard", {
        copyPlainText: (text: string) => navigator.clipboard.writeText(text),
      }),
      model: createStrictProxy("game.model", { Actor: actorTemplates }),
      packs,
      modules: new Collection([{ id: welcome.manifest.id, version: welcome.manifest.version }]),
      actors: Actor.all,
      messages: ChatMessage.all,
      journal: JournalEntry.all,
      tables: RollTable.all,
      scenes: Scene.all,
      settings,
      time,
      socket: createModuleSocket(),
      dice3d: undefined,
      i18n,
      user,
      users,
    }),
    foundry: createNamespace("foundry", {
      abstract: { TypeDataModel },
      applications: {
        api: { ApplicationV2, DialogV2, HandlebarsApplicationMixin },
        handlebars: { loadTemplates, renderTemplate },
        instances,
        apps: { DocumentSheetConfig: { registerSheet: registerPageSheet } },
        sheets: { ActorSheetV2, journal: { JournalEntryPageHandlebarsSheet } },
      },
      data: { fields: { ObjectField, StringField } },
      dice: { terms: { Die } },
      documents: {
        collections: { Actors: { registerSheet }, CompendiumCollection: WorldPack },
        ...(welcome.generation >= 14 && { modifyBatch }),
      },
      utils: {
        debounce,
        escapeHTML,
        fromUuidSync,
        getProperty,
        mergeObject,
        randomID,
        saveDataToFile,
      },
    }),
    ...(welcome.generation >= 14 && {
      _replace: (value: unknown): object => ({ [REPLACE]: value }),
    }),
  });
}
