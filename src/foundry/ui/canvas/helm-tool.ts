/** Lets a ship's helmsman or the GM set its heading and pace on the scene. */
import { PACES, readTypedNumber } from "../../../core/internal.ts";
import { type Fleet, summarize } from "../../../core/index.ts";
import { dispatchCommand } from "../../commands/dispatch.ts";
import { loadVisibleSceneFleet } from "../../documents/fleet/load-fleet.ts";
import {
  getShipTokensByUuid,
  getTokenCentre,
  getViewedScene,
} from "../../documents/tokens/tokens.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import {
  localize,
  localizeRefusal,
  localizeTerm,
  showWarning,
} from "../../platform/localization.ts";
import { renderTemplate } from "../../platform/templates.ts";
import { ensureFeetPerGridSpace } from "../common/scene-scale.ts";
import { captureHelmInput, type HelmControls } from "./helm-controls.ts";
import { type HelmDraft, previewHelmDraft } from "./helm-draft.ts";
import { showPlan } from "./move-preview.ts";
import { getCanvasBearing } from "./scene-geometry.ts";
import { addSceneListener } from "./scene-listeners.ts";
import { type Panel, ScenePanel } from "./scene-panel.ts";

let activeTool: HelmTool | undefined;

/** Whether the ship's token is in the half of the screen that the banner covers by default. */
function isInLowerHalf(ship: ModuleActor): boolean {
  const token = getShipTokensByUuid(getViewedScene()).get(ship.uuid);
  const screenPoint = token && canvas.stage?.toGlobal(getTokenCentre(token));
  return (screenPoint?.y ?? 0) > innerHeight / 2;
}

async function restoreWindows(
  windows: readonly Panel[],
  focusId: string | undefined,
): Promise<void> {
  await Promise.all(windows.filter(({ rendered }) => rendered).map((each) => each.maximize()));
  if (focusId) document.querySelector<HTMLElement>(`#${CSS.escape(focusId)}`)?.focus();
}

class HelmTool implements HelmControls {
  readonly #abortController = new AbortController();
  readonly #ship: ModuleActor;
  readonly #form: HTMLFormElement;
  readonly #headingInput: HTMLInputElement;
  readonly #paceInputs: RadioNodeList;
  #fleet: Fleet;
  #isSubmitting = false;

  constructor(ship: ModuleActor, fleet: Fleet, form: HTMLFormElement) {
    this.#ship = ship;
    this.#fleet = fleet;
    this.#form = form;
    this.#headingInput = form.elements.namedItem("heading") as HTMLInputElement;
    this.#paceInputs = form.elements.namedItem("pace") as RadioNodeList;
  }

  open(): void {
    const [form, { signal }] = [this.#form, this.#abortController];
    const previousFocusId = document.activeElement?.id;
    // These windows would cover the preview.
    const windows = [...foundry.applications.instances.values()].filter(
      (application) => application instanceof ScenePanel || application === this.#ship.sheet,
    );
    for (const application of windows) void application.minimize();
    form.classList.toggle("at-top", isInLowerHalf(this.#ship));
    document.body.append(form);
    form.focus();
    form.addEventListener("input", () => this.#render());
    form.addEventListener("reset", () => this.cancel());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    captureHelmInput(this, form, signal);
    signal.addEventListener("abort", () => {
      activeTool = undefined;
      form.remove();
      showPlan(undefined);
      void restoreWindows(windows, previousFocusId);
    });
    this.#render();
  }

  /** Reloads the ships, which may have moved. Closes the tool if the ship has left the scene. */
  refresh(): void {
    const fleet = loadVisibleSceneFleet();
    if (!fleet?.positions?.[this.#ship.uuid]) return this.cancel();
    this.#fleet = fleet;
    return this.#render();
  }

  steerTowards(point: { x: number; y: number }): void {
    const token = getShipTokensByUuid(getViewedScene()).get(this.#ship.uuid);
    if (token) this.#setHeading(getCanvasBearing(getTokenCentre(token), point));
  }

  turnBy(degrees: number): void {
    this.#setHeading((Number(this.#readDraft().heading) || 0) + degrees);
  }

  changePace(step: number): void {
    const index = PACES.findIndex((pace) => pace === this.#paceInputs.value);
    this.#paceInputs.value = PACES[index - step] ?? this.#paceInputs.value;
    this.#render();
  }

  submit(): void {
    if (!this.#isSubmitting) void this.#dispatchOrder();
  }

  cancel(): void {
    this.#abortController.abort();
  }

  async #dispatchOrder(): Promise<void> {
    this.#isSubmitting = true;
    const result = await dispatchCommand(this.#ship, { ...this.#readDraft(), action: "set-helm" });
    this.#isSubmitting = false;
    // A refused order stays on the scene, so that it can be corrected.
    if (result.ok) this.cancel();
    else showWarning(localizeRefusal(result.reason));
  }

  #readDraft(): HelmDraft {
    const text = this.#headingInput.value;
    const degrees = readTypedNumber(text);
    return { heading: typeof degrees === "number" ? degrees : text, pace: this.#paceInputs.value };
  }

  #setHeading(degrees: number): void {
    this.#headingInput.value = String(((Math.round(degrees) % 360) + 360) % 360);
    this.#render();
  }

  #render(): void {
    const { plan, lines, problem } = previewHelmDraft(
      this.#fleet,
      this.#ship.uuid,
      this.#readDraft(),
    );
    const output = this.#form.querySelector("output");
    output?.replaceChildren(problem ?? lines.join("\n"));
    output?.classList.toggle("problem", problem !== undefined);
    showPlan(plan);
  }
}

addSceneListener(() => activeTool?.refresh());
Hooks.on("canvasTearDown", () => activeTool?.cancel());

export async function openHelmTool(ship: ModuleActor): Promise<void> {
  const scene = getViewedScene();
  if (!scene) return showWarning(localize("scene.none"));
  if (game.user.isGM && !(await ensureFeetPerGridSpace(scene, "feet"))) return undefined;
  const fleet = loadVisibleSceneFleet();
  const position = fleet?.positions?.[ship.uuid];
  if (!fleet || !position) return showWarning(localize("helm.not-on-scene", { name: ship.name }));
  const { helm } = summarize(fleet, ship.uuid).tactics;
  const container = document.createElement("div");
  container.innerHTML = await renderTemplate("scene/helm", {
    name: ship.name,
    heading: Math.round(helm?.heading ?? position.heading) % 360,
    paces: PACES.map((value) => ({
      value,
      label: localizeTerm(value),
      isChecked: value === (helm?.pace ?? "full"),
    })),
  });
  activeTool?.cancel();
  activeTool = new HelmTool(ship, fleet, container.firstElementChild as HTMLFormElement);
  return activeTool.open();
}
