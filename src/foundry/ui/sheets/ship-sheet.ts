import type { Fleet } from "../../../core/index.ts";
import { makeCrewActor, takeCrew } from "./crew-assignment.ts";
import { isShipOrCrew, type ModuleActor, findAnyActorByUuid } from "../../platform/actor-lookup.ts";
import { notifySceneChanged } from "../canvas/scene-listeners.ts";
import { loadChunk } from "../../platform/lazy-load.ts";
import { handleForecastClick } from "../forecast/lazy.ts";
import { getTemplatePath } from "../../platform/ids.ts";
import { embarkCharacter } from "./lazy.ts";
import { runOnce, handleActionClick } from "../common/action-click.ts";
import { type RenderArguments, BaseSheet } from "./base-sheet.ts";
import { handleLegDrop } from "./leg-drop.ts";
import type { SheetControls } from "./sheet-controls.ts";
import { getInitialPosition, SHEET_SIZE } from "./sheet-position.ts";
import { PARTS_BY_TAB } from "./tab-layout.ts";

const TABS = Object.keys(PARTS_BY_TAB);

function readInlineInput(button: HTMLElement): Record<string, string> {
  const field = button.closest(".order")?.querySelector("input");
  return field?.dataset["typed"] ? { [field.dataset["typed"]]: field.value } : {};
}

/** Cached: awaiting `import` again would let a click change the tab after a render has read it. */
let views: typeof import("./ship-view.ts") | undefined;

export class ShipSheet extends BaseSheet {
  static override DEFAULT_OPTIONS = {
    position: SHEET_SIZE,
    actions: {
      command(this: ShipSheet, event: UIEvent, button: HTMLElement): void {
        void this.#handleActionClick(event, button);
      },
      forecast(this: ShipSheet, event: UIEvent, button: HTMLElement): void {
        void handleForecastClick(this.actor, event, button, readInlineInput(button));
      },
      makeCrewActor(this: ShipSheet, event: UIEvent): void {
        void runOnce(event, `${this.actor.uuid} crew`, () => makeCrewActor(this.actor));
      },
      item(this: ShipSheet, event: UIEvent, control: HTMLElement): void {
        void runOnce(event, control.id, async () => views?.handleItemClick(this.actor, control));
      },
      openActor(_event: UIEvent, link: HTMLElement): void {
        void findAnyActorByUuid(link.dataset["uuid"])?.sheet?.render(true);
      },
    },
  } as never;

  static PARTS = {
    header: { template: getTemplatePath("ship/header") },
    body: { template: getTemplatePath("ship/body"), scrollable: [""] },
  };

  static override TABS = {
    primary: { tabs: TABS.map((id) => ({ id, label: `BLUEWATER.tab.${id}` })), initial: "helm" },
  };

  /** What is typed beside each button, kept through redraws. */
  readonly #inlineInputs = new Map<string, string>();
  /** The actions that this user may take. */
  #offered: readonly string[] = [];
  #controls: SheetControls | undefined;

  constructor(options: NonNullable<ConstructorParameters<typeof BaseSheet>[0]>) {
    super({ ...options, position: { ...getInitialPosition(), ...options.position } });
  }

  protected override async view(fleet: Fleet): Promise<object> {
    views ??= await loadChunk(import("./ship-view.ts"));
    const view = views.buildShipView(this.actor, fleet, this.#inlineInputs);
    this.#offered = view.offered;
    this.#controls ??= new views.SheetControls(this);
    this.#controls.getSearchEntries = view.getSearchEntries ?? (() => []);
    return view;
  }

  protected override _replaceHTML(...args: Parameters<BaseSheet["_replaceHTML"]>): void {
    const [parts, content] = args;
    const redraw = (): void => super._replaceHTML(...args);
    if (!this.#controls) return redraw();
    return this.#controls.preserveDuring(
      content,
      Object.values(parts as Record<string, HTMLElement>),
      redraw,
    );
  }

  protected override async _onFirstRender(...args: RenderArguments): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("input", ({ target }) => {
      const { dataset, value } = target as HTMLInputElement;
      if (dataset["typedFor"]) this.#inlineInputs.set(dataset["typedFor"], value);
    });
    this.element.addEventListener("drop", (event) => void handleLegDrop(this.actor, event), {
      capture: true,
    });
    this.element.addEventListener("keydown", (event) => this.#handleKeydown(event));
  }

  /** Removes the sheet's canvas overlays. */
  protected override _onClose(...args: Parameters<BaseSheet["_onClose"]>): void {
    super._onClose(...args);
    notifySceneChanged();
  }

  /** Foundry disables all controls for non-owners. Re-enable those available to a character aboard. */
  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    for (const control of this.element.querySelectorAll<HTMLElement>("[disabled]")) {
      const { action, command, typedFor = "" } = control.dataset;
      const isAllowed = action === "forecast" || this.#offered.includes(command ?? typedFor);
      if (!this.isEditable && isAllowed) control.removeAttribute("disabled");
    }
  }

  override changeTab(...args: Parameters<BaseSheet["changeTab"]>): void {
    super.changeTab(...args);
    for (const tab of this.element.querySelectorAll("[role=tab]")) {
      tab.ariaSelected = String(tab.classList.contains("active"));
    }
  }

  /** Enter presses the button beside a field, and Enter or Space follows a link or a tab. */
  #handleKeydown(event: KeyboardEvent): void {
    const focused = event.target as HTMLElement;
    const isLink = focused.matches("a[data-action]");
    if (event.key !== "Enter" && !(isLink && event.key === " ")) return;
    const beside = focused.matches("[data-typed-for]") && focused.closest(".order");
    const pressed = isLink ? focused : beside && beside.querySelector("button");
    if (pressed || event.repeat) event.preventDefault();
    if (pressed && !event.repeat) pressed.click();
  }

  #handleActionClick(event: UIEvent, button: HTMLElement): Promise<void> {
    return handleActionClick(this.actor, event, button, { typed: readInlineInput(button) });
  }

  /** Replaces Foundry's handler, which leaves the original with its actor. */
  protected override async _onDropItem(
    _event: DragEvent,
    item: Item.Implementation,
  ): Promise<null> {
    if (!this.isEditable || !views) return null;
    await views.moveItem(item, this.actor);
    this.element.querySelector<HTMLElement>("[role=tab][data-tab=hold]")?.click();
    return null;
  }

  protected override async _onDropActor(_event: DragEvent, dropped: ModuleActor): Promise<null> {
    if (this.isEditable)
      await (isShipOrCrew(dropped) ? takeCrew : embarkCharacter)(this.actor, dropped);
    return null;
  }
}
