/** World settings, which only a GM may write, client settings, which last until a reload, and the window that lists a module's. */
import type { Data } from "../protocol.ts";
import { Collection } from "./collection.ts";
import { CHAT_MODE_SETTING, getChatMode } from "./chat-mode.ts";
import { DialogV2 } from "./dialog.ts";
import { BaseDocument, createAll } from "./document.ts";
import { renderField, createSelect } from "./forms.ts";
import { format } from "./i18n.ts";
import { createMenuRows, menus, registerMenu } from "./setting-menus.ts";
import { assertKnownKeys, createStrictProxy } from "./strict-proxy.ts";
import { createElement } from "./utils.ts";

interface Config {
  name: string;
  hint: string;
  scope: string;
  config: boolean;
  type: unknown;
  default: unknown;
  choices?: Record<string, string>;
  onChange?: (value: unknown) => void;
}
const KEYS = ["name", "hint", "scope", "config", "type", "default", "choices", "onChange"];

const registered = new Map<string, Config>();
const clientValues = new Map<string, unknown>();

export class Setting extends BaseDocument {
  static readonly documentName = "Setting";
  static readonly all = new Collection<Setting>();

  override _changed(): void {
    registered.get(this.id)?.onChange?.(this._source["value"]);
  }
}

export async function storeSetting(id: string, value: unknown): Promise<void> {
  const config = registered.get(id);
  if (config?.scope === "client") {
    clientValues.set(id, value);
    config.onChange?.(value);
    return;
  }
  await (Setting.all.get(id)?.update({ value }) ??
    createAll(Setting, [{ _id: id, value }], { keepId: true }));
}

function register(scope: string, key: string, config: Config): void {
  assertKnownKeys("a setting", config, KEYS);
  if (!["world", "client"].includes(config.scope))
    throw new TypeError("The fake Foundry has only world and client settings");
  if (config.config && config.type !== (config.choices ? String : Boolean)) {
    throw new TypeError("A setting in the fake Foundry is a Boolean, or a String with choices");
  }
  registered.set(`${scope}.${key}`, config);
}

function getSettingValue(id: string): unknown {
  if (id === CHAT_MODE_SETTING) return getChatMode();
  const config = registered.get(id);
  if (!config) throw new Error(`${id} is not a registered setting`);
  return clientValues.get(id) ?? Setting.all.get(id)?._source["value"] ?? config.default;
}

export const settings = createStrictProxy("game.settings", {
  register,
  registerMenu,
  menus,
  async set(scope: string, key: string, value: unknown): Promise<void> {
    getSettingValue(`${scope}.${key}`);
    await storeSetting(`${scope}.${key}`, value);
  },
  get: (scope: string, key: string): unknown => getSettingValue(`${scope}.${key}`),
});

function createSettingRow([id, { name, hint, choices }]: [string, Config]): string {
  const options = Object.entries(choices ?? {}).map(([value, label]): [string, string] => [
    value,
    format(label),
  ]);
  const control = choices
    ? createSelect(id, options, String(getSettingValue(id)))
    : createElement("input", {
        type: "checkbox",
        name: id,
        defaultChecked: getSettingValue(id) === true,
      });
  return (
    renderField(format(name), control) +
    createElement("p", { className: "hint" }, format(hint)).outerHTML
  );
}

export async function configureSettings(): Promise<void> {
  const answers: Data | null = await DialogV2.input({
    window: { title: "Game Settings" },
    position: { width: 640 },
    content: [...registered]
      .filter(([, { config }]) => config)
      .map(createSettingRow)
      .join(""),
    ok: { label: "Save Changes" },
    render: (_event, dialog) =>
      dialog.content.querySelector(".dialog-content")?.prepend(...createMenuRows()),
  });
  const changed = Object.entries(answers ?? {}).filter(
    ([id, value]) => value !== getSettingValue(id),
  );
  await Promise.all(changed.map(([id, value]) => storeSetting(id, value)));
}
