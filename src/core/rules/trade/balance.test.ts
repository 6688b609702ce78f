import * as fc from "fast-check";
import { expect, test } from "vitest";
import { tradeOf } from "../../index.ts";
import { runGame } from "../../../../test/support/core/arbitraries/game.ts";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";
import { tradeCommandsArbitrary } from "../../../../test/support/core/arbitraries/trade.ts";

const tradeGameArbitrary = fc.record({
  vessels: fc.tuple(
    fc.record({
      id: fc.constantFrom(
        "first-edition/large-sailing-ship",
        "first-edition/small-sailing-ship",
        "first-edition/war-galley",
        "second-edition/cog",
      ),
    }),
  ),
  commands: fc
    .tuple(tradeCommandsArbitrary, tradeCommandsArbitrary)
    .map((ventures) => ventures.flat()),
  seed: fc.integer(),
});
const SEEDED = { seed: 20_270_107, numRuns: 400 };
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const countLoads = (lots) => sum(lots.map(({ count }) => count));
const sumEventValues = ({ events }, kinds, read) =>
  sum(events.filter(({ kind }) => kinds.includes(kind)).map(({ values }) => read(values)));

/** Calls `check` with the trade summary before and after each accepted command. */
function assertEveryStep(check) {
  return fc.assert(
    fc.property(tradeGameArbitrary, (game) => {
      runGame(game, ({ before, command, outcome }) => {
        if (outcome.ok) check(tradeOf(before, "a"), tradeOf(outcome.fleet, "a"), outcome, command);
      });
    }),
    SEEDED,
  );
}

test("the ledger always equals the purse, in whole coppers, and is append-only", async () => {
  const items = new Set();
  await assertEveryStep((previous, { ledger, purse }) => {
    expect(ledger.slice(0, previous.ledger.length)).toEqual(previous.ledger);
    let balance = 0;
    for (const entry of ledger) {
      items.add(entry.what);
      balance += entry.coppers;
      expect([entry.balance, Number.isInteger(balance) && balance >= 0]).toEqual([balance, true]);
    }
    expect(purse?.coppers ?? 0).toBe(balance);
  });
  expect(items.size, "kinds of entry seen").toBeGreaterThan(25);
});

test("income comes only from the GM, or from goods and people carried", async () => {
  const FROM_THE_GM = ["purse-opened", "paid-in", "prize-shared"];
  const EARNED = [
    "cargo-sold",
    "carriage-taken",
    "carriage-done",
    "travellers-board",
    "travellers-pay",
  ];
  let sales = 0;
  await assertEveryStep((previous, current, outcome, command) => {
    const entries = current.ledger.slice(previous.ledger.length);
    const income = sum(entries.map(({ coppers }) => Math.max(0, coppers)));
    const declared = sumEventValues(
      outcome,
      [...FROM_THE_GM, ...EARNED],
      (values) => values.sum.coppers,
    );
    expect(income).toBe(current.purse ? declared : 0);
    if (command.action !== "sell-cargo" || "goldALoad" in command) return;
    // A sale uses the existing bid, for the loads removed from the hold.
    const getLoadsLeft = (lot) =>
      current.hold.find(({ number }) => number === lot.number)?.count ?? 0;
    expect(declared).toBe(
      sum(previous.hold.map((lot) => (lot.count - getLoadsLeft(lot)) * lot.bid)),
    );
    sales += 1;
  });
  expect(sales).toBeGreaterThan(50);
});

test("loads added to the hold are removed from an offer, and every removal emits an event", async () => {
  const IN = ["cargo-bought", "carriage-taken", "travellers-board"];
  const OUT = ["cargo-sold", "carriage-done", "cargo-dropped", "goods-spoil"];
  let bought = 0;
  await assertEveryStep((previous, current, outcome, command) => {
    const count = (kinds) => sumEventValues(outcome, kinds, (values) => values.count);
    const [taken, landed] = [count(IN), count([...OUT, "travellers-land", "travellers-pay"])];
    expect(countLoads(current.hold) - countLoads(previous.hold)).toBe(
      taken + count(["cargo-stowed"]) - landed,
    );
    if (taken > 0) expect(countLoads(previous.offers) - countLoads(current.offers)).toBe(taken);
    if (command.action !== "buy-cargo") return;
    const getHoldCost = ({ hold }) => sum(hold.map(({ coppers }) => coppers));
    expect(taken).toBeLessThanOrEqual(previous.freeLoads);
    if (current.purse)
      expect(previous.purse.coppers - current.purse.coppers).toBe(
        getHoldCost(current) - getHoldCost(previous),
      );
    bought += 1;
  });
  expect(bought).toBeGreaterThan(50);
});

test("a long ledger stays bounded, and archives each dropped entry once", () => {
  const driver = createFleetDriver("raft").runAction("open-purse", { sum: 1 });
  const archived = [];
  for (let entry = 2; entry <= 500; entry++) {
    driver.runAction("pay-in", { sum: 1, note: `no. ${entry}` });
    archived.push(...driver.filed.flatMap(({ entries }) => entries));
    expect(driver.fleet.ships.ship.accounts.length).toBeLessThanOrEqual(120);
  }
  const older = archived.filter(({ kind }) => kind === "ledger-entry").map(({ values }) => values);
  const all = [
    ...older.map(({ number, balance }) => [number, balance.coppers]),
    ...tradeOf(driver.fleet, "ship").ledger.map(({ number, balance }) => [number, balance]),
  ];
  expect(all).toEqual(Array.from({ length: 500 }, (_, index) => [index + 1, 200 * (index + 1)]));
  expect(older[1].note).toBe("no. 2");
});
