import type { Data } from "../protocol.ts";
import type { Actor } from "./actor.ts";
import { ApplicationV2 } from "./application.ts";
import { readForm } from "./forms.ts";
import { callHooks } from "./hooks.ts";
import { format } from "./i18n.ts";
import { notifications } from "./notifications.ts";
import { handleActorDrops } from "./utils.ts";
import { fromUuid } from "./uuid.ts";

export class ActorSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "form",
    classes: ["sheet"],
    form: { submitOnChange: false },
    actions: { editImage: (): void => notifications.warn("The fake Foundry has no file picker.") },
  };

  get actor(): Actor {
    return this.options["document"] as Actor;
  }

  get isEditable(): boolean {
    return this.actor.isOwner && !this.actor.pack;
  }

  override get title(): string {
    return `${format(`TYPES.Actor.${this.actor.type}`)}: ${this.actor.name}`;
  }

  override render(force?: boolean): Promise<this> {
    if (this.actor.visible) return super.render(force);
    if (force) notifications.warn("You may not view this actor.");
    this.close();
    return Promise.resolve(this);
  }

  override async _prepareContext(options: Data): Promise<Data> {
    return { ...(await super._prepareContext(options)), editable: this.isEditable };
  }

  override async _onFirstRender(context: Data, options: Data): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#submit();
    });
    element.addEventListener("change", () => {
      if ((this.options["form"] as Data)["submitOnChange"]) void this.#submit();
    });
    handleActorDrops(element, (uuid, event) => {
      const dropped = fromUuid(uuid);
      return dropped && this._onDropActor(event, dropped);
    });
    element.addEventListener("drop", (event) => {
      const text = event.dataTransfer?.getData("text/plain") ?? "";
      const { type, uuid } = (text.startsWith("{") ? JSON.parse(text) : {}) as Data;
      if (type !== "Item") return;
      const [actorUuid = ""] = String(uuid).split(".Item.");
      const item = fromUuid(actorUuid)?.items.find((candidate) => candidate["uuid"] === uuid);
      if (item) void this._onDropItem(event, item);
    });
  }

  override async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    if (this.content.querySelector("form, button:not([type=button])")) {
      throw new TypeError("A sheet is already a form: nest none, and give buttons type=button");
    }
    callHooks("renderActorSheetV2", this, this.element, context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled: boolean): void {
    for (const control of this.content.querySelectorAll("input, select, textarea, button")) {
      control.toggleAttribute("disabled", disabled);
    }
  }

  _onDropActor(_event: DragEvent, _actor: Actor): Promise<Actor | null> {
    return Promise.resolve(null);
  }

  _onDropItem(_event: DragEvent, _item: Data): Promise<Data | null> {
    return Promise.resolve(null);
  }

  async #submit(): Promise<void> {
    if (this.isEditable) await this.actor.update(readForm(this.content));
  }
}
