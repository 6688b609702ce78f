import { expect, test } from "vitest";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

test.each([
  ["skiff", "boatwright", undefined],
  ["fishing-boat", "boatwright", undefined],
  ["caravel", "boatwright", "too-large-for-boatwright"],
  ["caravel", "shipwright-aboard", undefined],
  ["skiff", "shipwright-aboard", "no-shipwright-to-build"],
  ["skiff", "other-shipwright", undefined],
])("building a %s with the builder %s is refused with: %s", (vessel, builder, expectedCode) => {
  expect(
    createFleetDriver(`second-edition/${vessel}`).getRefusal("build-ship", { builder })?.code,
  ).toBe(expectedCode);
});

test("a skiff costs 100 gp to build, and cannot sail for 7 days", () => {
  const driver = createFleetDriver("second-edition/skiff")
    .runAction("open-purse", { sum: 150 })
    .runAction("build-ship", { builder: "boatwright" });
  expect(driver.summary.purse).toBe(
    createFleetDriver("second-edition/skiff").runAction("open-purse", { sum: 50 }).summary.purse,
  );
  expect(driver.advanceDays(6).getRefusal("set-sail").code).toBe("cannot-move");
  expect(driver.advanceDays(1).findEvent("construction-ends")).toBeDefined();
  expect(driver.setSail().summary.voyage).not.toBeNull();
});
