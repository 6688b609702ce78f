import { expect, test } from "vitest";
import { ROUND } from "../../engine/time-units.ts";
import { createCharactersDriver } from "../../../../test/support/core/characters-driver.ts";

/** Constitution 3 gives one round of breath, and a 20 then fails the first check. */
function drownDiver(gear = {}) {
  const driver = createCharactersDriver("warship", { Ada: { con: 3 } }).runAsCharacter(
    "Ada",
    "jump",
  );
  driver.runAsCharacter("Ada", "dive", { depthInches: 3 }).runAsCharacter("Ada", "set-gear", gear);
  return driver.advanceSeconds(2 * ROUND, [20]);
}

test("a diver who floats rises half an inch a round", () => {
  const driver = createCharactersDriver("warship", { Ada: { con: 18 } }).runAsCharacter(
    "Ada",
    "jump",
  );
  expect(driver.getRefusal("float").code).toBe("not-at-depth");
  driver.runAsCharacter("Ada", "dive", { depthInches: 2 }).runAsCharacter("Ada", "float");
  const depths = [1, 2, 3].map(
    () => driver.advanceSeconds(ROUND).findCharacterRow("Ada").text.values.inches,
  );
  expect(depths).toEqual([1.5, 1, 0.5]);
  expect(driver.advanceSeconds(ROUND).findEvent("surfaces")).toBeDefined();
});

test("a body 3 inches down surfaces after 6 rounds, and remains lifeless", () => {
  const driver = drownDiver().advanceSeconds(5 * ROUND);
  expect(driver.findStatusRow("floating-body").text.values.inches).toBe(0.5);
  expect(driver.advanceSeconds(ROUND).findEvent("body-surfaces")).toBeDefined();
  expect(driver.getCharacter("Ada").place).toBe("lifeless");
});

test("a body in metal armour does not rise", () => {
  const driver = drownDiver({ armour: "metal-armour" });
  expect(driver.findEvent("body-stays-down")).toBeDefined();
  expect(driver.findStatusRow("floating-body")).toBeUndefined();
});

test("saving the character ends the rise", () => {
  expect(
    drownDiver().runAsCharacter("Ada", "spare").findStatusRow("floating-body"),
  ).toBeUndefined();
});
