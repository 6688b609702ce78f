/** Previews and imports an Azgaar export onto the viewed scene. */
import { parseAzgaarMap } from "../../../campaign/azgaar-map.ts";
import type { Chart } from "../../../campaign/chart.ts";
import { CAMPAIGN_LIMITS } from "../../../campaign/result.ts";
import {
  type ExistingPort,
  fitChart,
  mergeLanes,
  planPortImport,
  type PortImportPlan,
} from "../../documents/ports/import-plan.ts";
import { createLaneNetwork } from "../../documents/ports/lane-schema.ts";
import { readLaneNetwork, updateLaneNetwork } from "../../documents/ports/lane-store.ts";
import {
  createPortDetails,
  findPortPage,
  listPortPages,
  readPortDetails,
} from "../../documents/ports/port-pages.ts";
import { createPorts, getPinnedPorts, pinPorts } from "../../documents/ports/port-pins.ts";
import { createFailure, createSuccess, type Result } from "../../../core/internal.ts";
import { localize } from "../../platform/localization.ts";

const MAX_ASPECT_DIFFERENCE = 0.02;
const PREVIEW_NAME_COUNT = 8;

export type MapImport = Result<{ scene: Scene.Implementation; chart: Chart; preview: object }>;

function listExistingPorts(scene: Scene.Implementation): ExistingPort[] {
  const pins = getPinnedPorts(scene);
  return listPortPages().flatMap((page) => {
    const details = readPortDetails(page);
    return details
      ? [{ uuid: page.uuid, name: page.name, details, position: pins.get(page.uuid) }]
      : [];
  });
}

function planImport(scene: Scene.Implementation, chart: Chart): PortImportPlan {
  const network = readLaneNetwork(scene) ?? createLaneNetwork();
  return planPortImport(chart, listExistingPorts(scene), network, localize("ports.unnamed"));
}

function getGridMiles(scene: Scene.Implementation, chart: Chart): number {
  return Number((chart.milesPerPixel * scene.grid.size).toPrecision(6));
}

function buildPreview(scene: Scene.Implementation, chart: Chart, bounds: PIXI.Rectangle): object {
  const { created, updated } = planImport(scene, chart);
  const { width, height } = chart.imageSize ?? bounds;
  const isStretched =
    Math.abs((width * bounds.height) / (height * bounds.width) - 1) > MAX_ASPECT_DIFFERENCE;
  const names = chart.ports.slice(0, PREVIEW_NAME_COUNT).map(({ name }) => name);
  const counts = { ports: chart.ports.length, lanes: chart.lanes.length };
  return {
    title: chart.name,
    counts: localize("ports.import.counts", {
      ...counts,
      created: created.length,
      updated: updated.length,
    }),
    names: names.join(", ") + (chart.ports.length > names.length ? "…" : ""),
    scale: localize("ports.import.scale", {
      miles: String(getGridMiles(scene, chart)),
      present: `${scene.grid.distance} ${scene.grid.units}`,
    }),
    // A later import leaves a scale that the GM may have corrected.
    setsScale: !readLaneNetwork(scene)?.importedIds.length,
    warnings: [
      ...(isStretched ? [localize("ports.import.stretched")] : []),
      ...(chart.imageSize ? [] : [localize("ports.import.no-size")]),
      ...(chart.lanes.length > 0 ? [] : [localize("ports.import.no-routes")]),
    ],
    viewBox: [bounds.x, bounds.y, bounds.width, bounds.height].join(" "),
    lanePath: chart.lanes
      .map(({ points }) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`)
      .join(""),
    portPath: chart.ports.map(({ x, y }) => `M${x} ${y}h0`).join(""),
  };
}

/** Reads `file` and writes nothing. An oversized file is refused before it is read. */
export async function previewMapImport(
  scene: Scene.Implementation,
  file: File,
): Promise<MapImport> {
  const max = CAMPAIGN_LIMITS.mapCharacters;
  if (file.size > max)
    return createFailure("map-too-large", { size: file.size / 1e6, max: max / 1e6 });
  if (!readLaneNetwork(scene)) return createFailure("unreadable-lanes");
  const bounds = canvas.dimensions?.sceneRect;
  if (!bounds) return createFailure("no-viewed-scene");
  const parsed = parseAzgaarMap(await file.text());
  if (!parsed.ok) return createFailure("unreadable-map", { text: parsed.reason.message });
  if (parsed.chart.ports.length === 0) return createFailure("map-without-ports");
  const chart = fitChart(parsed.chart, bounds);
  return createSuccess({ scene, chart, preview: buildPreview(scene, chart, bounds) });
}

async function updatePorts(
  scene: Scene.Implementation,
  ports: readonly ExistingPort[],
): Promise<void> {
  const pins = getPinnedPorts(scene);
  const portsByJournal = Map.groupBy(ports, ({ uuid }) => findPortPage(uuid)?.parent);
  const noteUpdates = ports.flatMap(({ uuid, position }) => {
    const pin = pins.get(uuid);
    return pin && position ? [{ _id: pin.noteId, x: position.x, y: position.y }] : [];
  });
  await Promise.all(
    [...portsByJournal].map(async ([journal, journalPorts]) => {
      const updates = journalPorts.map(({ uuid, name, details }) => ({
        _id: findPortPage(uuid)?.id,
        name,
        system: { details: JSON.stringify(details) },
      }));
      await journal?.updateEmbeddedDocuments("JournalEntryPage", updates);
    }),
  );
  if (noteUpdates.length > 0) await scene.updateEmbeddedDocuments("Note", noteUpdates);
}

/** The lanes, which record what has been imported, are written last, so that an interrupted import can be repeated. */
export async function applyMapImport(
  scene: Scene.Implementation,
  chart: Chart,
  setsScale: boolean,
): Promise<void> {
  const { created, updated, pinned } = planImport(scene, chart);
  await updatePorts(scene, updated);
  await createPorts(
    scene,
    created.map((source) => ({
      name: source.name,
      details: createPortDetails({ size: source.size, source }),
      position: { x: source.x, y: source.y },
    })),
  );
  await pinPorts(
    scene,
    pinned.flatMap(({ uuid, x, y }) => {
      const page = findPortPage(uuid);
      return page ? [{ page, x, y }] : [];
    }),
  );
  if (setsScale)
    await scene.update({ grid: { distance: getGridMiles(scene, chart), units: "mi" } });
  const uuidsByKey = new Map(
    listExistingPorts(scene).map(({ uuid, details }) => [details.source?.key, uuid]),
  );
  await updateLaneNetwork(scene, (network) => mergeLanes(chart, network, uuidsByKey));
}
