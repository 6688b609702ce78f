import { describe, expect, test } from "vitest";
import { createRagnarokDriver } from "../../../../test/support/core/ragnarok-driver.ts";

describe("a Locked, Sinking skiff (Health 3)", () => {
  const createLockedSkiff = () =>
    createRagnarokDriver({ ship: "skiff", power: "becalmed" })
      .advanceToMelee()
      .runAction("lock", { target: "foe", force: true }, {})
      .runAction("damage", { points: 4 })
      .runAction("damage", { points: 5 });

  test("stays afloat past twice its Health, also through the End Phase", () => {
    const driver = createLockedSkiff();
    expect(driver.findNotice("sinking").text.code).toBe("kept-afloat");
    expect(driver.endTurn().summary.status).toBe("sinking");
  });

  test.each([
    ["it casts off", "cast-off", { target: "foe" }],
    ["the other ship casts off", "cast-off", { ship: "foe", target: "ship" }],
    ["the other ship starts Sinking", "damage", { ship: "foe", points: 9 }],
    ["the other ship sinks", "damage", { ship: "foe", points: 16 }],
    ["the battle ends, even if Broken ships are spared", "end-battle", { spared: true }],
  ])("sinks once when %s", (_name, action, inputs) => {
    const driver = createLockedSkiff().endTurn().advanceToMelee().runAction(action, inputs, {});
    expect(driver.summary.status).toBe("sunk");
    expect(
      driver.filterEvents("lost-to-the-sea").filter(({ ship }) => ship === "ship"),
    ).toHaveLength(1);
  });

  test("stays afloat when the other ship is only Broken", () => {
    expect(createLockedSkiff().runAction("damage", { ship: "foe", points: 8 }).summary.status).toBe(
      "sinking",
    );
  });
});

describe("drift in a moderate north wind is 3 inches (15 feet) once per turn", () => {
  test.each([
    ["no move is ordered", (driver) => driver],
    ["the moves are skipped", (driver) => driver.advanceToMelee()],
    ["it moves", (driver) => driver.runAction("move").advanceToMelee()],
  ])("for a Broken ship when %s", (_name, playTurn) => {
    const driver = playTurn(createRagnarokDriver().runAction("damage", { points: 7 })).endTurn();
    expect(driver.at().y).toBeCloseTo(15);
    expect(driver.at("foe").y).toBe(0);
  });

  test("for a surrendered ship when the moves are skipped", () => {
    expect(
      createRagnarokDriver().runAction("surrender").advanceToMelee().endTurn().at().y,
    ).toBeCloseTo(15);
  });
});
