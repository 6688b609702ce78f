import { expect, test } from "vitest";
import { countAboard, ROLES } from "../../engine/crew.ts";
import { createBhakashalDriver } from "../../../../test/support/core/bhakashal-driver.ts";
import { createCharactersDriver } from "../../../../test/support/core/characters-driver.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

const countCrew = (driver) => countAboard(driver.fleet.ships.ship.crew, ROLES);
/** The cog has 24 aboard, officers included. */
const sailCog = (stores) =>
  createFleetDriver("large-sailing-ship").runAction("set-stores", stores).setSail();

test.each([
  [{ barrels: 0 }, 3, "thirst"],
  [{ seaRations: 0 }, 21, "hunger"],
  [{ barrels: 0, seaRations: 0 }, 3, "thirst"],
])("with %j, a tenth of the crew dies each day after %d days", (stores, days, cause) => {
  const driver = sailCog(stores).advanceDays(days);
  expect([countCrew(driver), driver.findNotice(cause).text.values.days]).toEqual([24, days]);
  expect([1, 2, 3].map(() => countCrew(driver.advanceDays(1)))).toEqual([21, 18, 16]);
  expect(driver.findEvent("crew-starves").values.cause.term).toBe(cause);
});

test("a day with water restarts the count", () => {
  const driver = sailCog({ barrels: 0 })
    .advanceDays(3)
    .runAction("set-stores", { barrels: 0.5 })
    .advanceDays(4);
  expect(countCrew(driver)).toBe(24);
});

test("half rations kill nobody", () => {
  expect(
    countCrew(sailCog({}).runAction("set-rations", { ration: "half-rations" }).advanceDays(30)),
  ).toBe(24);
});

test("the setting penalties-only kills nobody", () => {
  const driver = sailCog({ barrels: 0 }).setRules({ starvation: "penalties-only" }).advanceDays(10);
  expect([countCrew(driver), driver.findNotice("thirst")]).toEqual([24, undefined]);
});

test("officers die after the hands", () => {
  const driver = sailCog({ barrels: 0 }).runAction("muster", { count: 1 }).advanceDays(7);
  expect([countCrew(driver), driver.muster.captain.fit]).toEqual([1, 1]);
  expect(driver.advanceDays(1).findEvent("crew-dead").weight).toBe("alarm");
});

test("a character is named for the GM, and is not harmed", () => {
  const driver = createCharactersDriver("large-sailing-ship", { Ysolde: {} })
    .runAction("set-stores", { barrels: 0 })
    .setSail();
  const before = driver.getCharacter("Ysolde");
  expect(driver.advanceDays(4).findEvent("characters-starve")).toMatchObject({
    weight: "alarm",
    values: { names: "Ysolde" },
  });
  expect(driver.getCharacter("Ysolde")).toEqual(before);
});

test("a Bhakashal crew lives on created water, and dies without it", () => {
  const sailMerchant = (waterLevels) =>
    createBhakashalDriver("small-merchant")
      .runAction("set-stores", { waterFeet: 0 })
      .runAction("set-rations", { waterLevels })
      .setSail()
      .advanceDays(4);
  expect(sailMerchant(20).findEvent("crew-starves")).toBeUndefined();
  expect(sailMerchant(0).filterEvents("crew-starves")).toHaveLength(1);
});
