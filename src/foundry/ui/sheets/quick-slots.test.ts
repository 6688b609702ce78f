import { expect, test } from "vitest";
import { actions, launch, summarize } from "../../../core/index.ts";
import { getSituation, selectQuickActions } from "./quick-slots.ts";

const VESSELS = [
  "first-edition/large-galley",
  "second-edition/trireme",
  "bhakashal/small-galley",
  "ragnarok/snekkja",
];
const createFleet = (vessel) => launch(undefined, vessel, { id: "ship" });
const getQuickIds = (fleet, situation) =>
  selectQuickActions(actions(fleet, "ship"), situation).map(({ descriptor }) => descriptor.id);

test.each(VESSELS)("%s has damage in a fight, and no action that starts a fire", (vessel) => {
  const ids = getQuickIds(createFleet(vessel), "fight");
  expect(ids).toContain("damage");
  expect(ids).not.toContain("ignite");
  expect(ids[0]).toBe(vessel.startsWith("ragnarok") ? "move" : "volley");
});

test("a slot shows the available action of highest priority", () => {
  const createDescriptor = (id, quickPriority, refusal?) => ({
    id,
    quickPriority,
    refusal,
    quickSlots: { sea: 1 },
  });
  const select = (...descriptors) =>
    selectQuickActions(descriptors, "sea").map(({ descriptor }) => descriptor.id);
  expect(select(createDescriptor("low", 0), createDescriptor("high", 1))).toEqual(["high"]);
  expect(select(createDescriptor("low", 0), createDescriptor("high", 1, {}))).toEqual(["low"]);
  expect(select(createDescriptor("low", 0, {}), createDescriptor("high", 1, {}))).toEqual(["low"]);
});

test("sinking takes precedence over a fight, and a fight over the port", () => {
  const summary = summarize(createFleet(VESSELS[0]), "ship");
  expect(getSituation(summary, false)).toBe("port");
  expect(getSituation({ ...summary, inPort: false }, false)).toBe("sea");
  expect(getSituation(summary, true)).toBe("fight");
  expect(getSituation({ ...summary, status: "sinking" }, true)).toBe("sinking");
});
