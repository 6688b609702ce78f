/** The tools that a module adds to the token controls. */
import { callHooks } from "./hooks.ts";
import { format } from "./i18n.ts";
import { assertKnownKeys, createStrictProxy } from "./strict-proxy.ts";
import { createButton, getElementById } from "./utils.ts";

interface Tool {
  name: string;
  /** A key in the language file. */
  title: string;
  icon: string;
  button?: boolean;
  onChange?: (event: Event, active: boolean) => void;
}

export function showSceneControls(): void {
  const tools: Record<string, Tool> = {};
  callHooks(
    "getSceneControlButtons",
    createStrictProxy("controls", { tokens: createStrictProxy("tokens", { tools }) }),
  );
  for (const [key, tool] of Object.entries(tools)) {
    assertKnownKeys("a scene's tool", tool, [
      "name",
      "title",
      "icon",
      "order",
      "button",
      "onChange",
    ]);
    const { name, title, icon, onChange } = tool;
    if (name !== key || !tool.button || !onChange) {
      throw new TypeError(`The tool ${key} must be a button with that name and an onChange`);
    }
    const press = (): void => onChange(new Event("click"), true);
    getElementById("scene-controls").append(
      createButton(format(title), press, icon.replace("fa-solid fa-", "")),
    );
  }
}
