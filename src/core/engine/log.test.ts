import { expect, test } from "vitest";
import { logOf } from "../index.ts";
import { createFleetDriver } from "../../../test/support/core/fleet-driver.ts";

const getDay = ({ day }) => day;
const days = (entries) => entries.filter(({ kind }) => kind === "day-ends").map(getDay);
const createRange = (count) => Array.from({ length: count }, (_, index) => index + 1);
const createVoyageDriver = () =>
  createFleetDriver("warship")
    .runAction("provision", { days: 3000, food: "iron-rations" })
    .setSail({ miles: 100_000 });

test("the log keeps each day, with its wind and its run, and what happened in it", () => {
  const driver = createVoyageDriver()
    .advanceDays(1)
    .runAction("damage", { points: 1 })
    .advanceDays(1);
  expect(logOf(driver.fleet, "ship").slice(-3)).toMatchObject([
    {
      day: 1,
      kind: "day-ends",
      values: { force: { term: "moderate-breeze" }, run: 40, miles: 40 },
    },
    { day: 2, kind: "hull-damaged", secret: false },
    { day: 2, kind: "day-ends", values: { miles: 80 } },
  ]);
});

test("a secret is marked as one", () => {
  const driver = createVoyageDriver().advanceDays(7, { navigation: [20] });
  expect(logOf(driver.fleet, "ship").find(({ kind }) => kind === "off-course").secret).toBe(true);
});

test("the stored log stays bounded, and every day is archived exactly once", () => {
  const driver = createVoyageDriver();
  const [filed, sizes] = [[], []];
  for (let year = 0; year < 6; year++) {
    filed.push(...driver.advanceDays(365).filed.flatMap(({ entries }) => entries));
    sizes.push(JSON.stringify(driver.fleet).length);
  }
  filed.push(...driver.runAction("file-log").filed[0].entries);
  expect(days(filed)).toEqual(createRange(6 * 365));
  expect(Math.max(...sizes)).toBeLessThan(40_000);
  expect(driver.getRefusal("file-log").code).toBe("log-already-filed");
});

test("filing leaves the entries aboard, and files only the new ones next time", () => {
  const driver = createVoyageDriver()
    .advanceDays(3)
    .runAction("file-log")
    .advanceDays(2)
    .runAction("file-log");
  expect([days(driver.filed[0].entries), days(logOf(driver.fleet, "ship"))]).toEqual([
    [4, 5],
    createRange(5),
  ]);
});

test("an entry that cannot be read is kept, for the GM alone", () => {
  const driver = createVoyageDriver();
  driver.fleet.ships.ship.log[0] = "[1,";
  expect(logOf(driver.fleet, "ship")[0]).toMatchObject({
    kind: "unreadable-entry",
    values: { text: "[1," },
    secret: true,
  });
});
