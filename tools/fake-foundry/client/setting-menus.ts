/** The buttons among a module's settings that open a window of its own. */
import { ApplicationV2 } from "./application.ts";
import { format } from "./i18n.ts";
import { assertKnownKeys } from "./strict-proxy.ts";
import { createButton, createElement } from "./utils.ts";

interface Menu {
  name: string;
  label: string;
  hint: string;
  type: typeof ApplicationV2;
}

export const menus = new Map<string, Menu>();

export function registerMenu(scope: string, key: string, menu: Menu): void {
  assertKnownKeys("a settings menu", menu, ["name", "label", "hint", "icon", "type", "restricted"]);
  if (!(menu.type.prototype instanceof ApplicationV2)) {
    throw new TypeError("A settings menu's type is a subclass of ApplicationV2");
  }
  menus.set(`${scope}.${key}`, menu);
}

export function createMenuRows(): HTMLElement[] {
  return [...menus.values()].flatMap(({ name, label, hint, type: Window }) => [
    createElement(
      "div",
      { className: "form-group" },
      createElement("span", {}, format(name)),
      createButton(format(label), () => new Window().render(true)),
    ),
    createElement("p", { className: "hint" }, format(hint)),
  ]);
}
