import { beforeEach, expect, test, vi } from "vitest";
import { findString } from "../../../test/support/core/string-errors.ts";
import { formatDuration, localize, localizeEvent } from "./localization.ts";
import { PLURAL_SELECTORS } from "./plural-selectors.ts";
import { assignLabels } from "./ship-names.ts";

const findByPath = (path) => findString(path.replace("BLUEWATER.", ""));
const setSceneUnits = (units) =>
  vi.stubGlobal("canvas", { ready: true, scene: { grid: { units } } });

beforeEach(() => {
  setSceneUnits("ft");
  vi.stubGlobal("game", {
    i18n: {
      lang: "en",
      has: (path) => typeof findByPath(path) === "string",
      format: (path, values) =>
        findByPath(path).replaceAll(/\{(\w+)\}/g, (_, name) => values[name]),
    },
  });
});

test.each([
  [23 * 3600 + 600, "23 h 10 min"],
  [5 * 3600, "5 h"],
  [114 * 60, "11 turns 4 rounds"],
  [53 * 3600, "2 days 5 h"],
])("%i seconds is formatted as %s", (seconds, expected) => {
  expect(formatDuration(seconds)).toBe(expected);
});

test("an event names its ship, and has a generic subject without one", () => {
  const event = { kind: "hull-damaged", values: { points: 3 } };
  expect(localizeEvent({ ...event, ship: "a" }, () => "Pirate A")).toBe(
    "Pirate A takes 3 hull damage.",
  );
  expect(localizeEvent(event)).toBe("The ship takes 3 hull damage.");
});

test("every plural selector is a placeholder of both forms of its string", () => {
  for (const [key, name] of PLURAL_SELECTORS) {
    expect(findString(key).one, key).toContain(`{${name}}`);
    expect(findString(key).other, key).toContain(`{${name}}`);
  }
  expect(localize("reason.hull-below-damage", { points: 1 })).toContain("the 1 point it");
  expect(localize("reason.hull-below-damage", { points: 2 })).toContain("the 2 points it");
});

test.each([
  ["ft", "520 feet", "30 feet"],
  ["yd", "173 yards", "10 yards"],
  ["m", "158 metres", "9 metres"],
  ["mi", "520 feet", "30 feet"],
])("on a scene in %s, both ranges of a message have one unit", (units, distance, reach) => {
  setSceneUnits(units);
  const values = { distance: 173, unit: { term: "in-yards" }, distanceFeet: 520, reach: 30 };
  expect(localize("reason.not-near-enough", values)).toBe(
    `The other ship is ${distance} away, and must be within ${reach}.`,
  );
});

test("a labelled ship keeps its label, and a new one gets its type's next number", () => {
  const assigned = [{ uuid: "a", vessel: "galley", number: 2 }];
  const ships = [
    { uuid: "b", vessel: "galley" },
    { uuid: "a", vessel: null },
    { uuid: "c", vessel: "raft" },
    { uuid: "d", vessel: "galley" },
  ];
  expect(assignLabels(ships, assigned).map(({ vessel, number }) => `${vessel} ${number}`)).toEqual([
    "galley 3",
    "galley 2",
    "raft 1",
    "galley 4",
  ]);
});
