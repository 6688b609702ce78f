import { expect, test } from "vitest";
import { getWitnessIds } from "./alongside.ts";

const createShip = (characterId, engaged, launchedFrom = null) => ({
  party: [{ id: characterId }],
  engaged,
  launchedFrom,
});
const SHIPS = {
  ship: createShip("captain", ["gig", "skiff", "pirate"]),
  gig: createShip("ada", ["ship", "pirate"], "ship"),
  skiff: createShip("bran", ["ship"], "ship"),
  departed: createShip("cole", [], "ship"),
  copy: createShip("dara", ["ship"], "ship"),
  pirate: createShip("raider", ["ship", "gig"]),
};
const getShip = (shipId) => SHIPS[shipId];

test.each(["ship", "gig", "skiff"])(
  "%s is seen from the ship and from its engaged boats",
  (shipId) => {
    expect(getWitnessIds(shipId, getShip)).toEqual(["captain", "ada", "bran"]);
  },
);

test("an enemy, a boat that has left and a copy of a boat are seen only from aboard", () => {
  const witnessIds = ["pirate", "departed", "copy"].map((id) => getWitnessIds(id, getShip));
  expect(witnessIds).toEqual([["raider"], ["cole"], ["dara"]]);
});
