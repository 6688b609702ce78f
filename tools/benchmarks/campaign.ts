/** Times the built `bluewater/campaign` entry at its limits. */
import { pathToFileURL } from "node:url";
import type * as Campaign from "../../src/campaign/index.ts";
import type { Timing } from "./report.ts";

const [COLUMN_COUNT, PORT_COUNT, SAMPLE_COUNT] = [100, 5000, 20];

/** Returns an export with a grid of ports, each with routes to its west and north neighbours. */
function createGridExport(): string {
  const burgs = Array.from({ length: PORT_COUNT }, (_element, cell) => ({
    i: cell + 1,
    cell,
    name: `Port ${cell}`,
    port: 1,
    x: 20 * (cell % COLUMN_COUNT) + ((cell * 7) % 11),
    y: 20 * Math.floor(cell / COLUMN_COUNT) + ((cell * 5) % 13),
  }));
  const routes = burgs
    .flatMap((burg, index) =>
      [index % COLUMN_COUNT > 0 ? burgs[index - 1] : undefined, burgs[index - COLUMN_COUNT]]
        .filter((neighbour) => neighbour !== undefined)
        .map((neighbour) => [burg, neighbour].map(({ x, y, cell }) => [x, y, cell])),
    )
    .map((points, index) => ({ i: index, group: "searoutes", points }));
  return JSON.stringify({
    settings: { distanceUnit: "mi", distanceScale: 2 },
    pack: { burgs, routes },
  });
}

function timeOperation(name: string, operation: () => Campaign.Result<object>): Timing {
  const samplesMs = Array.from({ length: SAMPLE_COUNT }, () => {
    const startMs = performance.now();
    const result = operation();
    if (!result.ok) throw new Error(`${name} failed: ${result.reason.message}`);
    return performance.now() - startMs;
  });
  return { name, samplesMs };
}

export async function timeCampaign(): Promise<Timing[]> {
  const campaign = (await import(pathToFileURL("dist/campaign.js").href)) as typeof Campaign;
  const mapText = createGridExport();
  const parsed = campaign.parseAzgaarMap(mapText);
  if (!parsed.ok) throw new Error(`parseAzgaarMap failed: ${parsed.reason.message}`);
  const rows = Array.from({ length: 2000 }, (_element, index) => `Type ${index},Cog,30,80,18`);
  const csvText = ["name,based on,hull,length,crew", ...rows].join("\n");
  return [
    timeOperation("findRoute, 5,000 ports", () =>
      campaign.findRoute(parsed.chart, "burg-1", `burg-${PORT_COUNT}`),
    ),
    timeOperation("findPortDistances, 5,000 ports", () =>
      campaign.findPortDistances(parsed.chart, "burg-1"),
    ),
    timeOperation("parseAzgaarMap, 5,000 ports", () => campaign.parseAzgaarMap(mapText)),
    timeOperation("parseVesselCsv, 2,000 rows", () => campaign.parseVesselCsv(csvText)),
  ];
}
