import { expect, test } from "vitest";
import { fitChart, mergeLanes, planPortImport } from "./import-plan.ts";
import { createLaneNetwork } from "./lane-schema.ts";
import { createPlottedLanes } from "./plotted-lanes.ts";

const createPort = (id, x, changes = {}) => ({ id, name: id, size: "port", x, y: 10, ...changes });
const createLane = (from, to) => ({
  id: from + to,
  from,
  to,
  points: [
    { x: 0, y: 0 },
    { x: 9, y: 0 },
  ],
});
const createChart = (ports, lanes = []) =>
  fitChart(
    {
      name: "Map",
      sourceId: "7",
      imageSize: { width: 100, height: 50 },
      milesPerPixel: 3,
      ports,
      lanes,
    },
    { x: 200, y: 100, width: 1000, height: 500 },
  );

function createExistingPorts(chart) {
  return planPortImport(chart, [], createLaneNetwork(), "?").created.map((source) => ({
    uuid: `uuid-${source.name}`,
    name: source.name,
    details: { size: source.size, source },
    position: { x: source.x, y: source.y },
  }));
}

test("a chart is scaled to the scene and offset by its padding", () => {
  expect(createChart([createPort("a", 20)])).toMatchObject({
    milesPerPixel: 0.3,
    ports: [{ id: "7/a", x: 400, y: 200 }],
  });
});

test("a second import updates what the GM has not edited, and restores nothing deleted", () => {
  const first = createChart(["a", "b", "c"].map((id) => createPort(id, 20)));
  const [portA, portB] = createExistingPorts(first);
  const editedB = {
    ...portB,
    name: "Mine",
    position: { x: 1, y: 1 },
    details: { ...portB.details, size: "anchorage" },
  };
  const network = mergeLanes(first, createLaneNetwork(), new Map());
  expect(planPortImport(first, [portA, editedB], network, "?")).toEqual({
    created: [],
    updated: [],
    pinned: [],
  });
  const second = createChart(
    ["a", "b", "c", "d"].map((id) => createPort(id, 30, { name: "New", size: "major-port" })),
  );
  expect(planPortImport(second, [portA, editedB], network, "?")).toMatchObject({
    created: [{ key: "7/d" }],
    updated: [
      { name: "New", details: { size: "major-port" }, position: { x: 500 } },
      { name: "Mine", details: { size: "anchorage" }, position: { x: 1 } },
    ],
  });
});

test("an import onto another scene pins the same ports", () => {
  const chart = createChart([createPort("a", 20)]);
  const unpinned = { ...createExistingPorts(chart)[0], position: undefined };
  expect(planPortImport(chart, [unpinned], createLaneNetwork(), "?")).toMatchObject({
    created: [],
    pinned: [{ uuid: "uuid-a", x: 400 }],
  });
});

test("a second import keeps edited lanes and deletions, and drops unedited lanes that the map has lost", () => {
  const lanes = ["b", "c", "d", "e"].map((to) => createLane("a", to));
  const network = mergeLanes(createChart([], lanes), createLaneNetwork(), new Map());
  const [laneB, , laneD, laneE] = network.lanes;
  network.lanes = [{ ...laneB, hazard: "minor-hazard" }, laneD, { ...laneE, waters: "coastal" }];
  const merged = mergeLanes(
    createChart([], lanes.slice(0, 2)),
    network,
    new Map([["7/a", "uuid-a"]]),
  );
  expect(merged.lanes).toMatchObject([
    { id: "7/ae", waters: "coastal" },
    { id: "7/ab", from: "uuid-a", hazard: "minor-hazard" },
  ]);
});

test("a plotted route becomes one lane for each stretch of waters between two ports", () => {
  const legs = ["open-sea", "coastal", "open-sea", "open-sea", "open-sea", "coastal"].map(
    (waters, x) => ({
      waters,
      plot: { from: { x, y: 0 }, to: { x: x + 1, y: 0 } },
    }),
  );
  const lanes = createPlottedLanes(
    legs,
    ({ x }) => ({ 1: "a", 4: "b", 5: "c" })[x],
    () => crypto.randomUUID(),
  );
  expect(
    lanes.map(({ from, to, waters, points }) => [from, to, waters, points.map(({ x }) => x)]),
  ).toEqual([
    ["a", lanes[1].from, "coastal", [1, 2]],
    [expect.stringMatching(/^junction-/), "b", "open-sea", [2, 3, 4]],
    ["b", "c", "open-sea", [4, 5]],
  ]);
});
