import { expect, test } from "vitest";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";

const SHIPS = { ships: [{ id: "a" }, { id: "b" }] };
const sightPirates = (vessel) =>
  createFleetDriver(vessel).runAction("encounter", { what: "pirate" }, {});

test.each(["warship", "second-edition/cog", "bhakashal/small-merchant"])(
  "a sighting by %s is placed once, and a new one can be placed",
  (vessel) => {
    const driver = sightPirates(vessel).runAction("place-sighting", SHIPS);
    expect(driver.summary).toMatchObject({ awaitsGm: false, stranger: { placed: true } });
    expect(driver.getRefusal("place-sighting", SHIPS).code).toBe("sighting-already-placed");
    expect(driver.runAction("encounter", { what: "pirate" }, {}).summary.stranger.placed).toBe(
      false,
    );
  },
);

test("an encounter that has already begun can be placed", () => {
  const driver = sightPirates("warship").runAction("meet").runAction("place-sighting", SHIPS);
  expect(driver.events.map(({ kind }) => kind)).toEqual(["sighting-placed"]);
});

test.each(["warship", "bhakashal/small-merchant"])(
  "a chase by %s begins with each ship at the distance sighted, and ends the sighting",
  (vessel) => {
    const driver = sightPirates(vessel).add("a", vessel).add("b", "warship");
    const { yards } = driver.summary.stranger;
    driver.runAction("place-sighting", { ...SHIPS, chase: true }, {});
    const chases = driver.fleet.ships.ship.processes.filter(({ kind }) => kind === "chase");
    expect(chases).toMatchObject(["a", "b"].map((other) => ({ other, feet: 3 * yards })));
    expect(driver.getRefusal("place-sighting", SHIPS).code).toBe("no-ship-sighted");
  },
);

test("bad input is refused", () => {
  const chase = { ...SHIPS, chase: true };
  expect([
    sightPirates("warship").getRefusal("place-sighting").code,
    sightPirates("warship").getRefusal("place-sighting", chase).code,
    sightPirates("bhakashal/small-merchant")
      .add("a", "ragnarok/karve")
      .getRefusal("place-sighting", chase).code,
    createFleetDriver("warship")
      .runAction("encounter", { what: "dolphin" }, {})
      .getRefusal("place-sighting", SHIPS).code,
  ]).toEqual(["missing-input", "no-such-ship", "other-rules", "no-ship-sighted"]);
});
