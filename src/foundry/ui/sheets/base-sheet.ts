import type { Fleet } from "../../../core/index.ts";
import { loadFleetForActor, loadFleetOnViewedScene } from "../../documents/fleet/load-fleet.ts";
import { canObserveActor } from "../../documents/actors/read-state.ts";
import { isShip } from "../../platform/actor-lookup.ts";
import { getUserTarget } from "../common/target.ts";
import { waitForCardRender } from "../../platform/render-delay.ts";
import { loadTemplates } from "../../platform/templates.ts";
import { localizeRefusal } from "../../platform/localization.ts";
import { PointerGuard } from "../common/pointer-guard.ts";
import { Notes } from "./notes.ts";
import { readElementCommand, submitCommand } from "../common/action-click.ts";
import { InputPreserver } from "./input-preserver.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

// Extending the mixin's own type overflows the compiler.
const Base: typeof ActorSheetV2 = HandlebarsApplicationMixin(ActorSheetV2) as never;
type Sheet = InstanceType<typeof Base>;
type RenderContext = foundry.applications.sheets.ActorSheetV2.RenderContext;
export type RenderArguments = Parameters<Sheet["_onRender"]>;

/** Base of the Ship and Crew sheets. All edits except the name and the two text areas are commands. */
export abstract class BaseSheet extends Base {
  static override DEFAULT_OPTIONS = {
    classes: ["bluewater", "bluewater-sheet"],
    window: { resizable: true },
    form: { submitOnChange: true },
  } as never;

  readonly #inputPreserver = new InputPreserver();
  readonly #pointerGuard = new PointerGuard();
  readonly #notes = new Notes("notes");
  readonly #description = new Notes("description");

  /** The context for a user who observes the actor. */
  protected abstract view(fleet: Fleet): object | Promise<object>;

  protected override async _prepareContext(
    ...[options]: Parameters<Sheet["_prepareContext"]>
  ): Promise<RenderContext> {
    await loadTemplates();
    if (this.rendered) await waitForCardRender();
    await this.#pointerGuard.released;
    const { actor } = this;
    const context = Object.assign(await super._prepareContext(options), {
      rootId: this.id,
      name: actor.name,
      img: actor.img,
    });
    if (!canObserveActor(game.user, actor)) return context;
    const fleet = isShip(actor)
      ? loadFleetOnViewedScene(actor, getUserTarget(actor))
      : loadFleetForActor(actor);
    if (!fleet.ok) return Object.assign(context, { problem: localizeRefusal(fleet.reason) });
    const seen = {
      observed: true,
      inPack: Boolean(actor.pack),
      showsNotes: game.user.isGM,
      notesComplaint: this.#notes.complaint,
      descriptionComplaint: this.#description.complaint,
    };
    return Object.assign(context, seen, await this.view(fleet.value));
  }

  protected override async _onFirstRender(...args: RenderArguments): Promise<void> {
    await super._onFirstRender(...args);
    this.#pointerGuard.watch(this.element);
    this.#inputPreserver.watch(this.element);
    // Capturing, so that Foundry does not also submit the form for a field that is not the form's.
    this.element.addEventListener("change", (event) => void this.#handleFieldChange(event), {
      capture: true,
    });
  }

  protected override _replaceHTML(...args: Parameters<Sheet["_replaceHTML"]>): void {
    const [, content] = args;
    this.#inputPreserver.preserveDuring(content, () => {
      super._replaceHTML(...args);
      this.#notes.fill(content, this.actor);
      this.#description.fill(content, this.actor);
    });
  }

  async #handleFieldChange(event: Event): Promise<void> {
    const field = event.target as HTMLInputElement;
    if (field.name) return;
    event.stopPropagation();
    if (field.matches("textarea")) {
      const textBox = field.dataset["field"] === "notes" ? this.#notes : this.#description;
      await textBox.save(this.actor, field.value);
      await this.render();
      return;
    }
    const input = field.dataset["input"];
    if (!input) return;
    const { action, inputs } = readElementCommand(field);
    const value = field.type === "checkbox" ? field.checked : field.value;
    await submitCommand(this.actor, { action, ...inputs, [input]: value });
    // Reset the field to the stored value, whether the input was refused, unchanged or normalized.
    await this.render();
  }
}
