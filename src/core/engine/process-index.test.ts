import { expect, test } from "vitest";
import { appendProcess, findProcess, indexProcesses, setProcesses } from "./process.ts";

const [fire, leak, secondLeak] = ["fire", "leak", "leak"].map((kind, id) => ({ kind, id }));

test.each([
  ["plain", [fire]],
  ["indexed", indexProcesses([fire])],
])("findProcess follows each replacement of a process array that is %s", (_name, processes) => {
  const ship = { processes };
  expect(findProcess(ship, "leak")).toBeUndefined();
  appendProcess(ship, leak);
  appendProcess(ship, secondLeak);
  expect(findProcess(ship, "leak")).toBe(leak);
  setProcesses(ship, [secondLeak]);
  expect(findProcess(ship, "fire")).toBeUndefined();
  expect(findProcess(ship, "leak")).toBe(secondLeak);
  ship.processes = ship.processes.concat(fire);
  expect(findProcess(ship, "fire")).toBe(fire);
});

test("a plain process array stays plain JSON", () => {
  const ship = { processes: [fire] };
  appendProcess(ship, leak);
  expect(Object.keys(ship.processes)).toEqual(["0", "1"]);
});
