/** Adds a ship's hull field and its most common actions to the token HUD. */
import { summarize } from "../../../core/index.ts";
import { quoteInput, ROUND } from "../../../core/internal.ts";
import { loadFleetForActor } from "../../documents/fleet/load-fleet.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { localize, showWarning } from "../../platform/localization.ts";
import { type Button, type Buttons, createActionButtons } from "../common/action-buttons.ts";
import { handleActionClick, submitCommand } from "../common/action-click.ts";
import { parseHullChange } from "./parse-hull-change.ts";

const CONTAINER_CLASS = "bluewater-hud";

function createHudButton(ship: ModuleActor, button: Button, iconName: string): HTMLElement {
  const element = document.createElement("button");
  Object.assign(element, { type: "button", className: "control-icon", ariaLabel: button.label });
  // The HUD itself handles `data-action`, so the command has other attributes.
  Object.assign(element.dataset, {
    command: button.action,
    inputs: button.inputs,
    tooltipText: localize("hud.tooltip", { label: button.label, hint: button.hint }),
  });
  const icon = document.createElement("i");
  Object.assign(icon, { className: `fa-solid fa-${iconName}`, ariaHidden: "true" });
  element.append(icon);
  element.addEventListener("click", (event) => void handleActionClick(ship, event, element, {}));
  return element;
}

async function submitHullChange(
  ship: ModuleActor,
  field: HTMLInputElement,
  canRestore: boolean,
): Promise<void> {
  const change = parseHullChange(field.value);
  if (!change)
    return showWarning(localize("hud.bad-hull-change", { given: quoteInput(field.value) }));
  if (change.action === "restore" && !canRestore)
    return showWarning(localize("hud.repair-is-gm-only"));
  field.value = "";
  return submitCommand(ship, { ...change });
}

function createHullField(ship: ModuleActor, canRestore: boolean): HTMLElement {
  const field = document.createElement("input");
  Object.assign(field, {
    type: "text",
    autocomplete: "off",
    placeholder: localize(canRestore ? "hud.hull-example" : "hud.damage-example"),
    ariaLabel: localize(canRestore ? "hud.hull-label" : "hud.damage-label"),
  });
  field.dataset["tooltipText"] = localize(canRestore ? "hud.hull-hint" : "hud.damage-hint");
  // The HUD is a form that updates the token. It must not receive this field's events.
  field.addEventListener("change", (event) => event.stopPropagation());
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    event.stopPropagation();
    void submitHullChange(ship, field, canRestore);
  });
  return field;
}

function createControls(ship: ModuleActor, buttons: Buttons): HTMLElement[] {
  const hasRounds = Object.values(buttons.book.spans).includes(ROUND);
  const roundButton = hasRounds
    ? buttons.getButton("advance", { seconds: ROUND }, localize("time.round"))
    : undefined;
  const buttonsByIcon = {
    fire: buttons.getButton("ignite"),
    burst: buttons.getButton("critical"),
    crosshairs: buttons.getButton("volley", {}, localize("hud.volley")),
    "forward-step": roundButton,
  };
  return [
    ...(buttons.offer("damage")
      ? [createHullField(ship, buttons.offer("restore") !== undefined)]
      : []),
    ...Object.entries(buttonsByIcon).flatMap(([iconName, button]) =>
      button ? createHudButton(ship, button, iconName) : [],
    ),
  ];
}

export function addShipControls(ship: ModuleActor, hudElement: HTMLElement): void {
  const fleet = loadFleetForActor(ship);
  if (!fleet.ok) return;
  const buttons = createActionButtons(ship, fleet.value, summarize(fleet.value, ship.uuid));
  const container = document.createElement("div");
  container.className = CONTAINER_CLASS;
  container.append(...createControls(ship, buttons));
  hudElement.querySelector(`.${CONTAINER_CLASS}`)?.remove();
  // A game system's own HUD may have no columns.
  (hudElement.querySelector(".col.right") ?? hudElement).append(container);
}
