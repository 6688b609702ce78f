/** Reads a Minimal or Full JSON export of Azgaar's Fantasy Map Generator. */
import * as v from "valibot";
import { quoteInput } from "../core/engine/message.ts";
import { buildLanes } from "./azgaar-lanes.ts";
import type { Chart, ChartPort, PortSize } from "./chart.ts";
import { CAMPAIGN_LIMITS, checkLimit, checkText, createFailure, type Result } from "./result.ts";

export interface AzgaarOptions {
  /** Miles in one of the map's distance units. Required only for a custom unit. */
  milesPerUnit?: number;
}

const MILES_PER_UNIT: ReadonlyMap<string, number> = new Map([
  ["mi", 1],
  ["km", 1 / 1.609344],
  ["lg", 3],
  ["vr", 1.0668 / 1.609344],
  ["nmi", 1.852 / 1.609344],
  ["nlg", 5.556 / 1.609344],
]);

/** The generator exports some numbers as strings. */
const NumberSchema = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.decimal(), v.transform(Number))]),
  v.minValue(-1e15),
  v.maxValue(1e15),
);
const PositiveSchema = v.pipe(NumberSchema, v.gtValue(0));
const TextSchema = v.pipe(v.union([v.string(), v.number()]), v.transform(String));

const ExportSchema = v.object({
  info: v.nullish(
    v.object({
      mapName: v.nullish(TextSchema, ""),
      mapId: v.nullish(TextSchema),
      width: v.nullish(PositiveSchema),
      height: v.nullish(PositiveSchema),
    }),
    {},
  ),
  settings: v.object({
    distanceUnit: v.string(),
    distanceScale: PositiveSchema,
    populationRate: v.nullish(NumberSchema, 1000),
    urbanization: v.nullish(NumberSchema, 1),
  }),
  pack: v.object({ burgs: v.array(v.unknown()), routes: v.nullish(v.array(v.unknown()), []) }),
});
const BurgSchema = v.object({
  i: NumberSchema,
  name: v.nullish(TextSchema, ""),
  x: NumberSchema,
  y: NumberSchema,
  cell: NumberSchema,
  population: v.nullish(NumberSchema, 0),
});
const RouteSchema = v.object({
  i: NumberSchema,
  points: v.array(v.tuple([NumberSchema, NumberSchema, NumberSchema])),
});

/** House figures: no rule text sizes a port by its population. */
function getPortSize(population: number): PortSize {
  if (population < 1000) return "anchorage";
  if (population < 5000) return "minor-port";
  return population < 15_000 ? "port" : "major-port";
}

function getProperty(element: unknown, key: string): unknown {
  return Reflect.get(Object(element), key);
}

function createSchemaFailure(prefix: string, issue: v.BaseIssue<unknown>): Result<never> {
  const path = prefix + (v.getDotPath(issue) ?? "settings");
  const message = `This is not a valid Azgaar Minimal or Full JSON export: ${path} is missing or invalid.`;
  return createFailure("invalid-map", message, { path });
}

/** Parses the elements that pass `isSelected`. Placeholders and unrelated elements are not validated. */
function parseElements<Element extends { i: number }>(
  schema: v.GenericSchema<unknown, Element>,
  elements: readonly unknown[],
  path: string,
  isSelected: (element: unknown) => boolean,
): Result<{ elements: Element[] }> {
  const elementsById = new Map<number, Element>();
  for (const [index, element] of elements.entries()) {
    if (!isSelected(element)) continue;
    const parsed = v.safeParse(schema, element, { abortEarly: true });
    if (!parsed.success) return createSchemaFailure(`${path}.${index}.`, parsed.issues[0]);
    const id = parsed.output.i;
    if (elementsById.has(id)) {
      return createFailure("duplicate-id", `${path} has two elements with i = ${id}.`, {
        path,
        id,
      });
    }
    elementsById.set(id, parsed.output);
  }
  return { ok: true, elements: [...elementsById.values()] };
}

function isPort(burg: unknown): boolean {
  return Number(getProperty(burg, "port")) > 0 && !getProperty(burg, "removed");
}

function isSeaRoute(route: unknown): boolean {
  return getProperty(route, "group") === "searoutes";
}

export function parseAzgaarMap(
  text: string,
  options: AzgaarOptions = {},
): Result<{ chart: Chart }> {
  const textFailure = checkText(text, CAMPAIGN_LIMITS.mapCharacters);
  if (textFailure) return textFailure;
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch (error) {
    const message = `The file is not valid JSON (${String(error)}). Export the map as Minimal or Full JSON.`;
    return createFailure("invalid-json", message);
  }
  const parsed = v.safeParse(ExportSchema, json, { abortEarly: true });
  if (!parsed.success) return createSchemaFailure("", parsed.issues[0]);
  const { info, settings, pack } = parsed.output;

  const unit = quoteInput(settings.distanceUnit);
  const milesPerUnit = options.milesPerUnit ?? MILES_PER_UNIT.get(unit.trim().toLowerCase()) ?? 0;
  if (!Number.isFinite(milesPerUnit) || milesPerUnit <= 0) {
    const message = `The distance unit "${unit}" needs a positive milesPerUnit. Give one, or export the map in mi or km.`;
    return createFailure("unknown-distance-unit", message, { unit });
  }
  const pointCount = pack.routes
    .filter(isSeaRoute)
    .map((route) => getProperty(route, "points"))
    .reduce<number>((sum, points) => sum + (Array.isArray(points) ? points.length : 0), 0);
  const limitFailure =
    checkLimit(pack.burgs.filter(isPort).length, CAMPAIGN_LIMITS.portCount, "ports") ??
    checkLimit(pointCount, CAMPAIGN_LIMITS.routePointCount, "sea route points");
  if (limitFailure) return limitFailure;

  const burgs = parseElements(BurgSchema, pack.burgs, "pack.burgs", isPort);
  if (!burgs.ok) return burgs;
  const routes = parseElements(RouteSchema, pack.routes, "pack.routes", isSeaRoute);
  if (!routes.ok) return routes;

  const portsByCell = new Map<number, ChartPort>();
  const ports = burgs.elements.map(({ i, name, x, y, cell, population: populationPoints }) => {
    const population = Math.round(
      populationPoints * settings.populationRate * settings.urbanization,
    );
    const port = { id: `burg-${i}`, name, size: getPortSize(population), population, x, y };
    portsByCell.set(cell, port);
    return port;
  });
  const chart: Chart = {
    name: info.mapName,
    ...(info.mapId ? { sourceId: info.mapId } : {}),
    imageSize: info.width && info.height ? { width: info.width, height: info.height } : null,
    milesPerPixel: settings.distanceScale * milesPerUnit,
    ports,
    lanes: buildLanes(routes.elements, portsByCell),
  };
  return { ok: true, chart };
}
