import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { launch, run, seededDice } from "../core/index.ts";
import { findPortDistances, findRoute, parseAzgaarMap } from "./index.ts";

// Alder and Birch are on one route. A second route leaves its middle, at cell 2, for Cedar.
const BURGS = [
  0,
  { i: 1, name: "Alder", x: 0, y: 0, cell: 1, port: 1, population: 0.5 },
  { i: 2, name: "<b>Birch</b>", x: 60, y: 0, cell: 3, port: 1, population: "2" },
  { i: 3, name: "Cedar", x: 30, y: 40, cell: 4, port: 1, population: 5 },
  { i: 4, name: "Isolated", x: 90, y: 90, cell: 5, port: 1, population: 20 },
  { i: 5, name: "Inland", x: 9, y: 9, cell: 6, port: 0 },
  { i: 6, name: "Removed", port: 1, removed: true },
];
const ROUTES = [
  {
    i: 0,
    group: "searoutes",
    points: [
      [0, 0, 1],
      [10, 0, 1],
      [30, 0, 2],
      [40, 0, 2],
      [60, 0, 3],
    ],
  },
  {
    i: 1,
    group: "searoutes",
    points: [
      [30, 40, 4],
      [30, 0, 2],
    ],
  },
  {
    i: 2,
    group: "roads",
    points: [
      [0, 0, 1],
      [90, 90, 5],
    ],
  },
];
const createExport = (settings = {}, pack = {}) =>
  JSON.stringify({
    info: { mapName: "Test", mapId: 7, width: 100, height: 120 },
    settings: { distanceUnit: "mi", distanceScale: "2", ...settings },
    pack: { burgs: BURGS, routes: ROUTES, ...pack },
  });
const createChart = (lanes, portIds = ["a", "b"]) => ({
  name: "",
  sceneId: "scene",
  imageSize: null,
  milesPerPixel: 1,
  ports: portIds.map((id) => ({ id, name: id, size: "port", x: 0, y: 0 })),
  lanes: lanes.map(([from, to, points, overrides], index) => ({
    id: `lane-${index}`,
    from,
    to,
    points: points.map(([x, y]) => ({ x, y })),
    waters: "open-sea",
    hazard: "none",
    encounterTableId: null,
    ...overrides,
  })),
});
const layRoute = (legs, catalogId = "first-edition/warship") =>
  run(
    launch(undefined, catalogId, { id: "ship" }),
    { action: "lay-route", ship: "ship", legs },
    seededDice(1),
  );

describe("parseAzgaarMap", () => {
  test("reads the ports, their sizes and the scale, after a byte order mark", () => {
    const { chart } = parseAzgaarMap(`\uFEFF${createExport()}`);
    expect(chart).toMatchObject({
      sourceId: "7",
      milesPerPixel: 2,
      imageSize: { width: 100, height: 120 },
    });
    expect(chart.ports.map(({ id, name, size }) => [id, name, size])).toEqual([
      ["burg-1", "Alder", "anchorage"],
      ["burg-2", "<b>Birch</b>", "minor-port"],
      ["burg-3", "Cedar", "port"],
      ["burg-4", "Isolated", "major-port"],
    ]);
    expect(chart.lanes.map(({ id }) => id)).toEqual(["lane-1-2", "lane-2-3", "lane-2-4"]);
  });

  test("converts kilometres, and a custom unit with milesPerUnit", () => {
    const { chart } = parseAzgaarMap(createExport({ distanceUnit: "km" }));
    expect(findRoute(chart, "burg-1", "burg-2").miles).toBe(74.6);
    const customExport = createExport({ distanceUnit: "span" });
    expect(parseAzgaarMap(customExport).reason.code).toBe("unknown-distance-unit");
    expect(parseAzgaarMap(customExport, { milesPerUnit: 5 }).chart.milesPerPixel).toBe(10);
  });

  test("returns the ports of an old export with no routes or image size", () => {
    const oldExport = {
      ...JSON.parse(createExport({}, { routes: undefined })),
      info: { version: "1.97" },
    };
    expect(parseAzgaarMap(JSON.stringify(oldExport)).chart).toMatchObject({
      ports: { length: 4 },
      lanes: [],
      imageSize: null,
    });
  });

  test.each([
    ["not-text", null],
    ["invalid-json", "{"],
    ["invalid-map", "null"],
    ["invalid-map", createExport({ distanceScale: 0 })],
    ["invalid-map", createExport({}, { burgs: [{ ...BURGS[1], x: "west" }] })],
    ["duplicate-id", createExport({}, { burgs: [BURGS[1], BURGS[1]] })],
    [
      "limit-exceeded",
      createExport({}, { burgs: Array.from({ length: 5001 }, () => ({ port: 1 })) }),
    ],
    ["limit-exceeded", " ".repeat(50_000_001)],
  ])("rejects invalid input %# with %s", (code, text) => {
    expect(parseAzgaarMap(text).reason.code).toBe(code);
  });
});

describe("route search", () => {
  const { chart } = parseAzgaarMap(createExport());

  test("joins routes at a shared cell, in both directions", () => {
    expect(findRoute(chart, "burg-1", "burg-3")).toMatchObject({
      miles: 140,
      legs: [
        { miles: 60, heading: "east" },
        { miles: 80, heading: "south" },
      ],
    });
    expect(findRoute(chart, "burg-3", "burg-1").legs.map(({ heading }) => heading)).toEqual([
      "north",
      "west",
    ]);
    expect(findPortDistances(chart, "burg-1").distances).toEqual([
      { portId: "burg-2", miles: 120 },
      { portId: "burg-3", miles: 140 },
    ]);
  });

  test("reports an unreachable port, an unknown port and an invalid chart", () => {
    expect(findRoute(chart, "burg-1", "burg-4").reason.code).toBe("no-route");
    expect(findRoute(chart, "burg-1", "cell-2").reason.code).toBe("unknown-port");
    expect(findRoute(null, "a", "b").reason.code).toBe("invalid-chart");
    expect(findRoute(chart, "burg-4", "burg-4")).toMatchObject({ ok: true, miles: 0, legs: [] });
  });

  test("keeps each lane's waters, hazard and encounter table", () => {
    const reefLane = { waters: "coastal", hazard: "major-hazard", encounterTableId: "reef" };
    const reefChart = createChart([
      [
        "a",
        "j",
        [
          [0, 0],
          [10, 0],
        ],
        reefLane,
      ],
      [
        "j",
        "b",
        [
          [10, 0],
          [30, 0],
        ],
      ],
    ]);
    const { legs, legSources } = findRoute(reefChart, "a", "b");
    expect(legs).toMatchObject([
      { miles: 10, waters: "coastal", hazard: "major-hazard" },
      { miles: 20, waters: "open-sea" },
    ]);
    expect(legSources).toEqual([{ encounterTableId: "reef" }, { encounterTableId: null }]);
    expect(layRoute(legs).ok).toBe(true);
    const plainLegs = findRoute(reefChart, "a", "b", { includeHazards: false }).legs;
    expect(layRoute(plainLegs, "bhakashal/small-merchant").ok).toBe(true);
    expect(findRoute(reefChart, "a", "b", { maxLegCount: 1 }).reason.code).toBe("too-many-legs");
  });

  test("simplifies 300 segments to 100 legs and keeps the distance", () => {
    const points = Array.from({ length: 301 }, (_element, index) => [3 * index, 4 * (index % 2)]);
    const { miles, legs } = findRoute(createChart([["a", "b", points]]), "a", "b");
    expect([miles, legs.length]).toEqual([1500, 100]);
    expect(layRoute(legs).ok).toBe(true);
  });

  test("matches Floyd-Warshall distances and returns legs that lay-route accepts", async () => {
    const portIds = ["0", "1", "2", "3", "4", "5"];
    const edgeArbitrary = fc.tuple(fc.nat(5), fc.nat(5), fc.integer({ min: 1, max: 500 }));
    await fc.assert(
      fc.property(fc.array(edgeArbitrary, { maxLength: 12 }), (edges) => {
        const expected = portIds.map(() => portIds.map(() => Infinity));
        for (const [from, to, miles] of edges)
          expected[from][to] = expected[to][from] = Math.min(expected[from][to], miles);
        for (const via of portIds)
          for (const from of portIds)
            for (const to of portIds)
              expected[from][to] = Math.min(
                expected[from][to],
                expected[from][via] + expected[via][to],
              );
        const lanes = edges.map(([from, to, miles]) => [
          `${from}`,
          `${to}`,
          [
            [0, 0],
            [miles, 0],
          ],
        ]);
        const route = findRoute(createChart(lanes, portIds), "0", "5");
        expect(route.miles ?? Infinity).toBe(expected[0][5]);
        if (!route.ok) return;
        expect(route.legs.reduce((sum, leg) => sum + leg.miles, 0)).toBe(route.miles);
        expect(layRoute(route.legs).ok).toBe(true);
      }),
    );
  });
});
