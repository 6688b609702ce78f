/** The GM's window for the ports and lanes of the viewed scene. */
import { deleteLane, readLanes, updateLane } from "../../documents/ports/lane-store.ts";
import { findPortPage, type PortPage } from "../../documents/ports/port-pages.ts";
import { deletePort } from "../../documents/ports/port-pins.ts";
import { getViewedScene } from "../../documents/tokens/tokens.ts";
import { getTemplatePath } from "../../platform/ids.ts";
import { localize, localizeRefusal } from "../../platform/localization.ts";
import { drawLine } from "../canvas/route-line.ts";
import { addSceneListener } from "../canvas/scene-listeners.ts";
import { type Panel, ScenePanel } from "../canvas/scene-panel.ts";
import { runOnce } from "../common/action-click.ts";
import { addPort, pickScenePoint } from "./add-port.ts";
import { applyMapImport, type MapImport, previewMapImport } from "./map-import.ts";
import { buildListsView } from "./panel-view.ts";
import { readDroppedTable } from "../common/table-drop.ts";

const HIGHLIGHT_NAME = "bluewater-lane-highlight";

function findRowPage(element: HTMLElement): PortPage | undefined {
  return findPortPage(element.closest<HTMLElement>("[data-port]")?.dataset["port"]);
}

function findLaneId(target: EventTarget | null): string | undefined {
  return (target as HTMLElement | null)?.closest<HTMLElement>("[data-lane]")?.dataset["lane"];
}

function highlightLane(laneId: string | undefined): void {
  const scene = getViewedScene();
  const points = (scene && readLanes(scene).find(({ id }) => id === laneId)?.points) ?? [];
  drawLine(
    HIGHLIGHT_NAME,
    points.map((to, index) => ({ from: points[index - 1] ?? to, to })),
  );
}

async function dropTableOnLane(event: DragEvent): Promise<void> {
  const [scene, laneId] = [getViewedScene(), findLaneId(event.target)];
  const encounterTable = laneId && readDroppedTable(event);
  if (scene && laneId && encounterTable) await updateLane(scene, laneId, { encounterTable });
}

/** A deletion has no Undo, so it is confirmed. */
async function confirmDeletion(
  key: "confirm-port" | "confirm-lane",
  name: string,
): Promise<boolean> {
  const answer: unknown = await foundry.applications.api.DialogV2.input({
    window: { title: localize("ports.delete") },
    content: `<p>${foundry.utils.escapeHTML(localize(`ports.${key}`, { name }))}</p>`,
    ok: { label: localize("ports.delete") },
  });
  return Boolean(answer);
}

class PortsPanel extends ScenePanel {
  static override DEFAULT_OPTIONS = {
    id: "bluewater-ports",
    classes: ["bluewater", "bluewater-panel", "bluewater-ports"],
    window: { title: "BLUEWATER.ports.title", resizable: true },
    position: { width: 870, height: "auto", left: 120, top: 80 },
    actions: {
      async addPort(this: PortsPanel): Promise<void> {
        void this.minimize();
        const [scene, point] = [getViewedScene(), await pickScenePoint()];
        await this.maximize();
        if (scene && point) await addPort(scene, point);
      },
      openPort(_event: UIEvent, button: HTMLElement): void {
        void findRowPage(button)?.sheet?.render(true);
      },
      async deletePort(_event: UIEvent, button: HTMLElement): Promise<void> {
        const page = findRowPage(button);
        if (page && (await confirmDeletion("confirm-port", page.name))) await deletePort(page);
      },
      async deleteLane(_event: UIEvent, button: HTMLElement): Promise<void> {
        const [scene, laneId] = [getViewedScene(), findLaneId(button)];
        if (
          !scene ||
          !laneId ||
          !(await confirmDeletion("confirm-lane", button.dataset["name"] ?? ""))
        )
          return;
        await deleteLane(scene, laneId);
      },
      chooseFile(this: PortsPanel): void {
        this.element.querySelector<HTMLElement>("[type=file]")?.click();
      },
      confirmImport(this: PortsPanel, event: UIEvent): void {
        void runOnce(event, "map import", () => this.confirmImport());
      },
      cancelImport(this: PortsPanel): void {
        this.#setImport(undefined);
      },
    },
  } as never;

  static PARTS = { list: { template: getTemplatePath("ports/panel"), scrollable: [".lists"] } };

  #filter = "";
  #mapImport: MapImport | undefined;

  protected override view(isFirstRender: boolean): object {
    const scene = getViewedScene();
    if (!scene) return { empty: localize("scene.none") };
    const mapImport = this.#mapImport;
    if (mapImport?.ok && mapImport.value.scene === scene)
      return { preview: mapImport.value.preview };
    const problem = mapImport && !mapImport.ok && localizeRefusal(mapImport.reason);
    return { ...buildListsView(scene, this.#filter, isFirstRender), problem };
  }

  #setImport(mapImport: MapImport | undefined): void {
    this.#mapImport = mapImport;
    void this.render();
  }

  async confirmImport(): Promise<void> {
    if (!this.#mapImport?.ok) return;
    const { scene, chart } = this.#mapImport.value;
    await applyMapImport(scene, chart, this.element.querySelector("[data-scale]:checked") !== null);
    this.#setImport(undefined);
  }

  async #handleChange(control: HTMLInputElement): Promise<void> {
    const [scene, laneId, file] = [getViewedScene(), findLaneId(control), control.files?.[0]];
    const { field } = control.dataset;
    if (scene && file) this.#setImport(await previewMapImport(scene, file));
    if (scene && laneId && field)
      await updateLane(scene, laneId, { [field]: control.value || null });
    if (field !== "filter") return;
    this.#filter = control.value;
    this.refresh();
  }

  protected override async _onFirstRender(
    ...parameters: Parameters<Panel["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...parameters);
    const { element } = this;
    element.addEventListener(
      "change",
      ({ target }) => void this.#handleChange(target as HTMLInputElement),
    );
    for (const type of ["pointerover", "focusin"]) {
      element.addEventListener(type, ({ target }) => highlightLane(findLaneId(target)));
    }
    element.addEventListener("dragover", (event) => {
      if (findLaneId(event.target)) event.preventDefault();
    });
    element.addEventListener("drop", (event) => void dropTableOnLane(event));
    element.addEventListener("pointerleave", () => highlightLane(undefined));
  }

  protected override _onClose(...parameters: Parameters<Panel["_onClose"]>): void {
    super._onClose(...parameters);
    this.#mapImport = undefined;
    highlightLane(undefined);
  }
}

const panel = new PortsPanel();
addSceneListener(() => panel.refresh());
for (const hook of ["createRollTable", "updateRollTable", "deleteRollTable"] as const) {
  Hooks.on(hook, () => panel.refresh());
}

export async function openPortsPanel(): Promise<void> {
  await panel.render(true);
}
