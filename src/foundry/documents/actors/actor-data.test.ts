import { expect, test } from "vitest";
import { summarize } from "../../../core/index.ts";
import { createLifeboatActorData } from "./actor-data.ts";

test("a new lifeboat has no hands", () => {
  const { name, system } = createLifeboatActorData("Boat");
  expect(name).toBe("Boat");
  expect(summarize({ ships: { boat: system.state }, crews: {} }, "boat")).toMatchObject({
    vessel: "lifeboat",
    hands: 0,
  });
});
