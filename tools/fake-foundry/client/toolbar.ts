/** The fake Foundry's own controls: user, Foundry version, theme and sidebar tabs. */
import { canvas, tearDownCanvas } from "./canvas.ts";
import { sendMessage, welcome } from "./connection.ts";
import { changes } from "./document.ts";
import { Scene, scene } from "./scene.ts";
import { configureSettings } from "./settings.ts";
import { user, users } from "./users.ts";
import { createButton, createElement, getElementById } from "./utils.ts";

function createUrlWith(key: string, value: string): string {
  const query = new URLSearchParams(location.search);
  query.set(key, value);
  return `?${query.toString()}`;
}

function createQuerySelect(
  label: string,
  key: string,
  options: [string, string][],
  chosen: string,
): HTMLElement {
  const item = options.map(([value, text]) => new Option(text, value, false, value === chosen));
  const select = createElement("select", { ariaLabel: label }, ...item);
  select.addEventListener("change", () => location.assign(createUrlWith(key, select.value)));
  return select;
}

function setTheme(theme: string): void {
  document.body.className = `theme-${theme}`;
}

/** Also stores `theme` in the URL, so that a reload keeps it. */
function changeTheme(theme: string): void {
  setTheme(theme);
  history.replaceState(null, "", createUrlWith("theme", theme));
}

/** Hidden while the first scene is the only one to choose and is in view. */
function createSceneSelect(): HTMLElement {
  const select = createElement("select", {
    id: "scene-select",
    ariaLabel: "Viewed scene",
    hidden: true,
  });
  const renderOptions = (): void => {
    const scenes = Scene.all.filter(({ _source }) => _source["navigation"] !== false);
    select.replaceChildren(
      ...scenes.map((item) => new Option(item === scene ? "Open sea" : item.name, item.id)),
    );
    select.value = canvas.scene?.id ?? "";
    select.hidden = scenes.length < 2 && canvas.scene === scene;
  };
  for (const name of ["Scene", "view"]) changes.addEventListener(name, renderOptions);
  select.addEventListener("change", () => void Scene.all.get(select.value)?.view());
  return select;
}

export function showToolbar(): void {
  setTheme(new URLSearchParams(location.search).get("theme") ?? "dark");
  const others = users
    .filter((item) => item !== user)
    .map(({ id, name }) =>
      createElement("a", { href: createUrlWith("user", id), target: "_blank" }, name),
    );
  getElementById("toolbar").append(
    createQuerySelect(
      "User",
      "user",
      users.map(({ id, name }) => [id, name]),
      user.id,
    ),
    createQuerySelect(
      "Version",
      "v",
      [
        ["13", "as v13"],
        ["14", "as v14"],
      ],
      String(welcome.generation),
    ),
    createButton("Light or dark", () =>
      changeTheme(document.body.matches(".theme-dark") ? "light" : "dark"),
    ),
    createButton("Reset the world", () => sendMessage({ kind: "reset" })),
    createButton("Leave the scene", tearDownCanvas),
    ...(user.isGM ? [createButton("Game Settings", configureSettings)] : []),
    createElement("span", { id: "world-time", title: "World time" }),
    createElement("span", {}, "Also join as:"),
    ...others,
  );
  getElementById("board").after(createSceneSelect());
  const panels = ["actors", "compendiums", "combat", "tables", "journal"].map(getElementById);
  const tabs = panels.map((panel) =>
    createButton(panel.ariaLabel ?? "", () => {
      for (const [index, item] of panels.entries()) {
        item.hidden = item !== panel;
        tabs[index]?.setAttribute("aria-pressed", String(!item.hidden));
      }
    }),
  );
  getElementById("sidebar-tabs").append(...tabs);
  tabs[0]?.click();
}
