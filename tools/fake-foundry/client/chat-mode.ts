/** The chat mode: a client setting of Foundry's own, whose key and values differ between versions. */
import { welcome } from "./connection.ts";
import { createElement } from "./utils.ts";

const IS_V14 = welcome.generation >= 14;
const MODE_LABELS = { public: "Public", gm: "Private", blind: "Blind", self: "Self" };

export const CHAT_MODE_SETTING = IS_V14 ? "core.messageMode" : "core.rollMode";

const modeSelect = createElement(
  "select",
  { ariaLabel: "Chat mode" },
  ...Object.entries(MODE_LABELS).map(([mode, label]) =>
    createElement("option", { value: IS_V14 ? mode : `${mode}roll` }, label),
  ),
  IS_V14 && createElement("option", { value: "ic" }, "In character"),
);

export function getChatMode(): string {
  return modeSelect.value;
}

export function getChatModeSelect(): HTMLElement {
  return modeSelect;
}
