import { expect, test } from "vitest";
import { concealHiddenShips } from "./hidden-ship-events.ts";

function getAudiences(engaged) {
  const events = [
    { ship: "cog", audience: "observers", values: { other: { ship: "hidden" } } },
    { ship: "cog", audience: "observers", values: { other: { ship: "visible" }, feet: 90 } },
    { ship: "hidden", audience: "all", values: {} },
  ];
  const ships = { cog: { engaged }, hidden: { engaged: engaged.length > 0 ? ["cog"] : [] } };
  return concealHiddenShips(events, { ships }, new Set(["hidden"])).map(({ audience }) => audience);
}

test("players see no event of or about a hidden ship that has not attacked", () => {
  expect(getAudiences([])).toEqual(["gm", "observers", "observers"]);
});

test("the events of a hidden ship that is engaged keep their audience", () => {
  expect(getAudiences(["hidden"])).toEqual(["observers", "observers", "all"]);
});
