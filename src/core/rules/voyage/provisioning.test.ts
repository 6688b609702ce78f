import { expect, test } from "vitest";
import { launch, run, seededDice, summarize } from "../../index.ts";

function provisionForRoute(vesselId, miles) {
  let outcome = { fleet: launch(undefined, vesselId, { id: "ship" }) };
  for (const command of [
    { action: "open-purse", sum: 5000 },
    { action: "lay-route", legs: [{ miles, waters: "coastal" }] },
    { action: "provision-route" },
  ]) {
    outcome = run(outcome.fleet, { ...command, ship: "ship" }, seededDice(1));
    expect(outcome.reason, command.action).toBeUndefined();
  }
  return {
    ...summarize(outcome.fleet, "ship").stores,
    eventKinds: outcome.events.map(({ kind }) => kind),
  };
}

test.each(["raft", "rowboat"])(
  "a %s with a purse can buy a week's stores for 100 miles",
  (vessel) => {
    expect(provisionForRoute(`first-edition/${vessel}`, 100).days.food).toBeGreaterThanOrEqual(7);
  },
);

test("a ship whose hold is too small for a route buys what fits, and emits a warning", () => {
  const { eventKinds } = provisionForRoute("first-edition/rowboat", 2000);
  expect(eventKinds).toEqual(expect.arrayContaining(["stores-limited-by-hold", "provisioned"]));
});
