/** The self-test window, opened from the module's settings. The runner is loaded on demand. */
import { loadChunk } from "../platform/lazy-load.ts";
import { MODULE, getTemplatePath } from "../platform/ids.ts";
import { runOnce } from "../ui/common/action-click.ts";
import { localize, showWarning } from "../platform/localization.ts";
import type { Report } from "./report.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

// Extending the mixin's own type overflows the compiler.
const Base: typeof ApplicationV2 = HandlebarsApplicationMixin(ApplicationV2) as never;

class SelfTestWindow extends Base {
  static override DEFAULT_OPTIONS = {
    classes: ["bluewater", "bluewater-trial"],
    window: { title: "BLUEWATER.trial.title" },
    position: { width: 520, height: "auto" },
    actions: {
      run(this: SelfTestWindow, event: UIEvent): void {
        void runOnce(event, "sea trial", () => this.#run());
      },
      copy(this: SelfTestWindow): void {
        void this.#copy();
      },
    },
  } as never;

  static PARTS = { trial: { template: getTemplatePath("world/trial") } };

  #report: Report | undefined;
  #copied = false;

  async #run(): Promise<void> {
    if (!game.user.isGM) return showWarning(localize("reason.gm-only"));
    const { runSelfTest } = await loadChunk(import("./runner.ts"));
    this.#copied = false;
    await runSelfTest((report) => {
      this.#report = report;
      void this.render();
    });
  }

  async #copy(): Promise<void> {
    await game.clipboard.copyPlainText(this.#report?.text ?? "");
    this.#copied = true;
    await this.render();
  }

  protected override _prepareContext(): ReturnType<InstanceType<typeof Base>["_prepareContext"]> {
    const context = { ...this.#report, copied: this.#copied, rootId: this.id };
    return Promise.resolve(context as never);
  }
}

export function registerSelfTestMenu(): void {
  game.settings.registerMenu(MODULE, "sea-trial", {
    name: "BLUEWATER.trial.title",
    label: "BLUEWATER.trial.open",
    hint: "BLUEWATER.trial.hint",
    icon: "fa-solid fa-sailboat",
    type: SelfTestWindow,
    restricted: true,
  });
}
