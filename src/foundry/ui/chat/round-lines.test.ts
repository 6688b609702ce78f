import { expect, test } from "vitest";
import { simplifyRoundEvents } from "./round-lines.ts";

function getLines(...specs) {
  const events = specs.map((spec) => {
    const [ship, kind, other] = spec.split(" ");
    const weight = kind === "ship-moves" ? "routine" : "news";
    return { ship, kind, weight, elapsed: 60, values: other ? { other: { ship: other } } : {} };
  });
  return specs.filter((_, index) => simplifyRoundEvents(events)[index].weight !== "routine");
}

test("a fact that both ships report gets one line", () => {
  expect(
    getLines(
      "galley hull-contact cog",
      "cog hull-contact galley",
      "galley grapples cog",
      "cog is-grappled galley",
      "sloop hull-contact cog",
      "cog hull-contact sloop",
    ),
  ).toEqual(["galley grapples cog", "sloop hull-contact cog"]);
});

test("a reader who sees only one ship's report keeps it", () => {
  expect(getLines("cog is-grappled galley")).toEqual(["cog is-grappled galley"]);
});

test("a move gets a line only if its ship has no other", () => {
  expect(
    getLines(
      "cog ship-moves",
      "cog engine-loaded",
      "galley ship-moves",
      "galley shot-misses cog",
      "galley laid",
    ),
  ).toEqual(["cog ship-moves", "galley shot-misses cog"]);
});

test("the arrows of several ships make one line of casualties", () => {
  const events = [2, 5].map((dead) => {
    return { ship: "cog", kind: "arrows-fall", weight: "news", values: { dead, wounded: 3 } };
  });
  expect(simplifyRoundEvents(events)).toMatchObject([
    { weight: "news", values: { dead: 7, wounded: 6 } },
    { weight: "routine" },
  ]);
});
