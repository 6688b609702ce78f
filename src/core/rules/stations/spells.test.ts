import { expect, test } from "vitest";
import { BOOKS } from "../../books/index.ts";
import { summarize } from "../../index.ts";
import { createCharactersDriver } from "../../../../test/support/core/characters-driver.ts";
import {
  getFleetStringErrors,
  getOutcomeStringErrors,
} from "../../../../test/support/core/string-errors.ts";

function declareSpell(inputs = {}, vessel = "large-sailing-ship", hull?) {
  const driver = createCharactersDriver("warship", { Ada: {} }).add("a", vessel, hull);
  return driver.runAction("declare-spell", { target: "a", ...inputs });
}
const confirmSpell = (driver, inputs = {}, faces = {}) =>
  driver.runAction("confirm-spell", { target: "a", ...inputs }, faces);

test("declaring and declining a spell do not change the target or emit an event for it", () => {
  const driver = declareSpell({ spellName: "<b>Sunburst</b>" });
  const target = structuredClone(driver.fleet.ships.a);
  expect(driver.events).toMatchObject([{ ship: "ship", values: { spell: "<b>Sunburst</b>" } }]);
  expect(driver.findCharacterRow("Ada").steps.map(({ action }) => action)).toEqual([
    "confirm-spell",
    "decline-spell",
  ]);
  driver.runAction("decline-spell");
  expect(driver.fleet.ships.a).toEqual(target);
  expect(driver.getRefusal("confirm-spell", { target: "a" }).code).toBe("no-declared-spell");
});

test("a 10-die fireball makes two Hull Burn checks and reports casualties to the caster", () => {
  const driver = confirmSpell(declareSpell({ hitDice: 10 }), { handsInArea: 7 });
  expect(driver.findEvent("fire-starts")).toMatchObject({ ship: "a", values: { count: 2 } });
  expect(driver.findEvent("spell-kills")).toMatchObject({
    ship: "ship",
    values: { killed: 7, wounded: 0 },
  });
  expect(driver.findEvent("spell-starts-fire").ship).toBe("ship");
  expect(driver.fleet.ships.a.crew.muster.sailors.dead).toBe(7);
});

test("2-die lightning costs 1 hull point, and a save turns a death into a wound", () => {
  const driver = declareSpell({ effect: "lightning", hitDice: 2 }, "large-sailing-ship", 40);
  confirmSpell(driver, { handsInArea: 3 }, { "spell-damage": [3, 3], "spell-save": [18, 19, 1] });
  expect(driver.findEvent("spell-casualties").values).toMatchObject({ killed: 2, wounded: 1 });
  expect(summarize(driver.fleet, "a").hull.value).toBe(39);
});

test("another attack costs a hull point for each full ten hit points", () => {
  const driver = declareSpell({ effect: "other-spell", hitDice: 5 }, "large-sailing-ship", 40);
  confirmSpell(driver, {}, { "spell-damage": [6, 6, 6, 6, 5] });
  expect(summarize(driver.fleet, "a").hull.value).toBe(38);
  expect(driver.findEvent("spell-no-casualties")).toBeDefined();
});

test.each(Object.values(BOOKS).map(({ id, vessels }) => `${id}/${vessels.at(-1).id}`))(
  "a fireball harms a %s",
  (vessel) => {
    const driver = declareSpell({ hitDice: 10 }, vessel);
    expect(getFleetStringErrors(driver.fleet)).toEqual([]);
    const { burning, hull } = summarize(confirmSpell(driver).fleet, "a");
    expect(burning || hull.value < hull.max).toBe(true);
    expect(getOutcomeStringErrors({ ok: true, events: driver.events })).toEqual([]);
  },
);
