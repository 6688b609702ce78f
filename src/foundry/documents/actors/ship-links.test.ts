import { expect, test } from "vitest";
import { getCopyOverrides, removeBaseActorLinks, removeOneSidedEngagements } from "./ship-links.ts";

const ship = {
  crewLink: { id: "crew" },
  party: [
    { id: "ann", number: 1 },
    { id: "bob", number: 2 },
  ],
  personal: [{ who: 1 }, { who: 2 }],
};
const createLinks = (...usedUuids) => ({
  isCrewAssigned: (uuid) => usedUuids.includes(uuid),
  isCharacterCarried: (uuid) => usedUuids.includes(uuid),
});

test.each([
  [[], {}],
  [["crew"], { crewLink: null }],
  [["bob"], { party: [], personal: [] }],
  [["crew", "ann"], { crewLink: null, party: [], personal: [] }],
])("with %j on another ship, a copy is overridden with %j", (usedUuids, expected) => {
  expect(getCopyOverrides(ship, createLinks(...usedUuids))).toEqual(expected);
});

test("an unlinked token keeps only the links that no actor in the world has", () => {
  expect(removeBaseActorLinks(ship, createLinks())).toEqual(ship);
  expect(removeBaseActorLinks(ship, createLinks("crew", "ann"))).toEqual({
    crewLink: null,
    party: [{ id: "bob", number: 2 }],
    personal: [{ who: 2 }],
  });
});

test("an engagement with a ship outside the fleet remains only if that ship holds it too", () => {
  const fleet = {
    ships: {
      first: { engaged: ["second", "mutual", "deleted"] },
      second: { engaged: ["first", "mutual"] },
    },
    crews: {},
  };
  const original = structuredClone(fleet);
  const { ships } = removeOneSidedEngagements(
    fleet,
    (shipId, otherId) => shipId === "mutual" && otherId === "first",
  );
  expect(ships).toEqual({
    first: { engaged: ["second", "mutual"] },
    second: { engaged: ["first"] },
  });
  expect(fleet).toEqual(original);
});
