/** The lists of the "Ports and lanes" window. */
import { CLIMATES, HAZARDS, WATERS } from "../../../core/internal.ts";
import { readLaneNetwork } from "../../documents/ports/lane-store.ts";
import { readPortDetails } from "../../documents/ports/port-pages.ts";
import { getPinnedPorts } from "../../documents/ports/port-pins.ts";
import { getPinnedLanes } from "../../documents/ports/scene-chart.ts";
import { FEET_PER_MILE, getFeetPerGridSpace } from "../../documents/tokens/units.ts";
import { formatNumber, localize, localizeTerm } from "../../platform/localization.ts";
import { getPixelDistance } from "../canvas/scene-geometry.ts";
import { buildTermOptions, matchesFilter } from "./choices.ts";
import { getTableOptions } from "../common/table-drop.ts";

const MAX_ROWS = 30;

function formatOverflow(rowCount: number): string {
  return rowCount > MAX_ROWS ? localize("ports.more", { count: rowCount - MAX_ROWS }) : "";
}

/** A table that has been deleted stays selected, so that the GM sees why it is not rolled. */
function buildTableOptions(selectedUuid: string): object[] {
  const options = getTableOptions();
  if (!options.some(({ value }) => value === selectedUuid))
    options.push({ value: selectedUuid, label: localize("ports.deleted-table") });
  return options.map(({ value, label }) => ({ value, label, selected: value === selectedUuid }));
}

/** A lane's four selects are slow to lay out, so the first render omits the lanes that are out of view. */
export function buildListsView(
  scene: Scene.Implementation,
  filter: string,
  isFirstRender: boolean,
): object {
  const pins = getPinnedPorts(scene);
  const milesPerPixel = (getFeetPerGridSpace(scene) ?? 0) / scene.grid.size / FEET_PER_MILE;
  const getName = (id: string): string => pins.get(id)?.page.name ?? localize("ports.junction");
  const pages = [...pins.values()]
    .map(({ page }) => page)
    .filter(({ name }) => matchesFilter(name, filter))
    .toSorted((left, right) => left.name.localeCompare(right.name));
  const lanes = getPinnedLanes(scene, pins)
    .map((lane) => ({ lane, name: `${getName(lane.from)} – ${getName(lane.to)}` }))
    .filter(({ name }) => matchesFilter(name, filter));
  return {
    filter,
    lanesProblem: !readLaneNetwork(scene) && localize("reason.unreadable-lanes"),
    ports: pages.slice(0, MAX_ROWS).map((page) => {
      const size = readPortDetails(page)?.size;
      return { uuid: page.uuid, name: page.name, size: size ? localizeTerm(size) : "" };
    }),
    morePorts: formatOverflow(pages.length),
    lanes: lanes
      .slice(0, isFirstRender ? Math.max(1, MAX_ROWS - pages.length) : MAX_ROWS)
      .map(({ lane: { id, points, waters, hazard, climate, encounterTable }, name }) => {
        const pixels = points.reduce(
          (sum, point, index) => sum + getPixelDistance(points[index - 1] ?? point, point),
          0,
        );
        return {
          id,
          name,
          miles: milesPerPixel > 0 ? formatNumber(pixels * milesPerPixel) : "",
          waters: buildTermOptions(WATERS, waters),
          hazards: buildTermOptions(HAZARDS, hazard),
          climates: [
            { value: "", label: localize("ports.scene-climate") },
            ...buildTermOptions(
              CLIMATES.filter((option) => option !== "no-climate"),
              climate ?? "",
            ),
          ],
          tables: buildTableOptions(encounterTable ?? ""),
        };
      }),
    moreLanes: formatOverflow(lanes.length),
  };
}
