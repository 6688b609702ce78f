import { expect, test } from "vitest";
import { getIncomingHits } from "./incoming-hits.ts";

const createShot = (kind, values = {}) => ({
  kind,
  ship: "pirate",
  audience: "observers",
  values: { other: { ship: "party" }, ...values },
  throws: [{ faces: [18] }],
});

test("hits by one unobserved ship become one event that has no dice", () => {
  const events = [createShot("shot-hits", { face: 18 }), createShot("volley", { count: 1 })];
  const [hit, ...rest] = getIncomingHits(events, new Set(["party"]));
  expect(rest).toEqual([]);
  expect(hit).toMatchObject({ kind: "hit-by", ship: "party", throws: [] });
  expect(hit.values).toEqual({ other: { ship: "pirate" } });
});

test("a miss, an observed attacker and an unobserved target add no event", () => {
  const misses = [createShot("shot-misses"), createShot("volley", { count: 0 })];
  expect(getIncomingHits(misses, new Set(["party"]))).toEqual([]);
  expect(getIncomingHits([createShot("shot-hits")], new Set(["party", "pirate"]))).toEqual([]);
  expect(getIncomingHits([createShot("shot-hits")], new Set())).toEqual([]);
});
