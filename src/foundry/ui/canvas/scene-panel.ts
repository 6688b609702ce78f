import { PointerGuard } from "../common/pointer-guard.ts";
import { loadTemplates } from "../../platform/templates.ts";
import { notifySceneChanged } from "./scene-listeners.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

// Extending the mixin's own type overflows the compiler.
const Base: typeof ApplicationV2 = HandlebarsApplicationMixin(ApplicationV2) as never;
export type Panel = InstanceType<typeof Base>;

/** A window about the ships on the scene in view. */
export abstract class ScenePanel extends Base {
  readonly #pointerGuard = new PointerGuard();
  #shown = "";
  #isOpen = false;

  /** If `isFirstRender`, it may omit the rows that are out of view. A refresh then adds them. */
  protected abstract view(isFirstRender: boolean): object;

  /** Renders the panel if it is open and its context has changed. */
  refresh(): void {
    if (this.rendered && JSON.stringify(this.view(false)) !== this.#shown) void this.render();
  }

  protected override async _prepareContext(): ReturnType<Panel["_prepareContext"]> {
    await loadTemplates();
    await this.#pointerGuard.released;
    const view = this.view(!this.#isOpen);
    this.#shown = JSON.stringify(view);
    return { ...view, rootId: this.id };
  }

  protected override async _onFirstRender(
    ...args: Parameters<Panel["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    this.#isOpen = true;
    this.#pointerGuard.watch(this.element);
    // Pick up changes made during the first render.
    notifySceneChanged();
  }

  protected override _onClose(...args: Parameters<Panel["_onClose"]>): void {
    super._onClose(...args);
    this.#isOpen = false;
  }
}
