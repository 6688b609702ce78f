import { expect, test } from "vitest";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

/** A foundering caravel, whose crew numbers are 40, 20 and 10. */
const createCaravel = (count) =>
  createFleetDriver("second-edition/caravel")
    .runAction("damage", { points: 27 }, { seaworthiness: [19] })
    .runAction("muster", { count });

test.each([19, 11])("a caravel with %i hands can patch and repair", (count) => {
  expect(
    createCaravel(count).runAction("patch-her", { skilled: false }, [12]).findEvent("patched"),
  ).toBeDefined();
  expect(
    createCaravel(count).runAction("repair-at-sea", {}, {}).findEvent("sea-repair-begins"),
  ).toBeDefined();
});

test.each(["patch-her", "repair-at-sea"])("a caravel with 10 hands is refused %s", (action) => {
  expect(createCaravel(10).getRefusal(action)).toMatchObject({
    code: "skeleton-crew",
    values: { minimum: 11 },
  });
});

test("a keelboat, which has room for only its skeleton crew of 1, can repair", () => {
  const driver = createFleetDriver("second-edition/keelboat").runAction(
    "damage",
    { points: 1 },
    {},
  );
  expect(driver.runAction("repair-at-sea", {}, {}).findEvent("sea-repair-begins")).toBeDefined();
});
