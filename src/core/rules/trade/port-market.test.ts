import { expect, test } from "vitest";
import { createTradeDriver, getTrade, sailTo } from "../../../../test/support/core/trade-driver.ts";
import { run, seededDice, whyNot } from "../../index.ts";

const WINE = { kind: "comfort-goods", name: "Wine" };

/** A cog in Tern, bound for Skua. */
function createPortDriver(ports = {}) {
  const driver = createTradeDriver(100_000);
  driver.fleet.ports = {
    tern: { name: "Tern", size: "minor-port", worldDay: 0, ...ports.tern },
    skua: { name: "Skua", size: "minor-port", worldDay: 0, ...ports.skua },
  };
  return driver.runAction("name-port", {
    portName: "Tern",
    portId: "tern",
    nextName: "Skua",
    nextId: "skua",
  });
}

/** Runs a command for a copy of the ship called "other", with every die at its middle face. */
function runOther(driver, command) {
  const outcome = run(driver.fleet, { ...command, ship: "other" }, (sides) => Math.ceil(sides / 2));
  expect(outcome.reason).toBeUndefined();
  driver.fleet = outcome.fleet;
  return outcome;
}

function addOther(driver) {
  driver.fleet.ships.other = structuredClone(driver.fleet.ships.ship);
}

function createLadenDriver(ports, miles = 300) {
  const driver = createPortDriver(ports);
  driver.runAction("stow-cargo", { goods: WINE.kind, cargoName: "Wine", loads: 10 }, {});
  sailTo(driver, miles);
  addOther(driver);
  return driver;
}

function getOtherBid(driver) {
  const { events, fleet } = runOther(driver, { action: "seek-buyers", force: true });
  return { bid: fleet.ships.other.hold[0].bid, throws: events.flatMap(({ throws }) => throws) };
}

test("arrival links the ship to its next port, and both ports record the visit", () => {
  const driver = sailTo(createPortDriver(), 50);
  expect(driver.fleet.ships.ship.port).toMatchObject({ name: "Skua", id: "skua", nextId: null });
  for (const { market } of Object.values(driver.fleet.ports))
    expect(market.visits).toMatchObject([{ ship: "ship", count: 1 }]);
});

test("typing another name detaches the ship from that port only", () => {
  const driver = createPortDriver().runAction("name-port", {
    portName: "Tern",
    nextName: "Elsewhere",
  });
  expect(driver.fleet.ships.ship.port).toMatchObject({ id: "tern", nextId: null });
});

test("ten loads lower a minor port's price by 20% for another ship, less 1% for each day since", () => {
  const driver = createLadenDriver();
  const { bid } = getOtherBid(driver);
  driver.runAction("sell-cargo", { goldALoad: 250, force: true }, {});
  const getBidOnDay = (worldDay) => {
    driver.fleet.ports.skua.worldDay = worldDay;
    return getOtherBid(driver).bid;
  };
  expect([0, 10, 20, 30].map(getBidOnDay)).toEqual([0.8 * bid, 0.9 * bid, bid, bid]);
});

test("prices recover by the ship's own log when the calendar does not move", () => {
  const driver = createLadenDriver();
  const { bid } = getOtherBid(driver);
  driver.runAction("sell-cargo", { goldALoad: 250, force: true }, {});
  runOther(driver, { action: "advance", seconds: "10 days" });
  expect(getOtherBid(driver).bid).toBe(0.9 * bid);
});

test("the reduction stops at 50%", () => {
  const driver = createLadenDriver();
  driver.fleet.ports.skua.size = "anchorage";
  driver.runAction("sell-cargo", { goldALoad: 250, force: true }, {});
  runOther(driver, { action: "sell-cargo", goldALoad: 250, force: true });
  expect(driver.fleet.ports.skua.market.gluts).toEqual([{ kind: WINE.kind, perMille: 500 }]);
});

test.each([
  [{ wants: [{ ...WINE, name: "wine" }] }, [["port-wants", 2]]],
  [{ wants: [{ ...WINE, name: "" }] }, [["port-wants", 2]]],
  [{ wants: [{ ...WINE, name: "Silk" }] }, []],
  [{ exports: [WINE] }, [["port-exports", -2]]],
])("300 miles is a long haul with no distance roll, in a port with %j", (skua, expected) => {
  const { throws } = getOtherBid(createLadenDriver({ skua }));
  expect(throws.map(({ label }) => label)).not.toContain("market-distance");
  const modifiers = throws
    .find(({ label }) => label === "sale-price")
    .modifiers.map((modifier) => [modifier.label.term, modifier.value]);
  expect(modifiers).toContainEqual(["long-haul", 2]);
  expect(modifiers.filter(([label]) => label.startsWith("port-"))).toEqual(expected);
});

test("a second ship meets the same merchants, and cannot buy what the first one bought", () => {
  const driver = createPortDriver({ tern: { exports: [WINE] } });
  addOther(driver);
  driver.runAction(
    "seek-merchants",
    {},
    { merchants: [1], bargaining: [14], "loads-offered": [6, 6, 6] },
  );
  // 18 less the rarity of 10, at 250 gp less the export's 10%.
  const offer = { ...WINE, count: 8, coppers: 8 * 225 * 200 };
  expect(driver.fleet.ships.ship.port.offers).toMatchObject([offer]);
  const { events } = runOther(driver, { action: "seek-merchants" });
  expect(events.flatMap(({ throws }) => throws)).toEqual([]);
  expect(driver.fleet.ships.other.port.offers).toMatchObject([offer]);
  driver.runAction("buy-cargo", { loads: 5 }, {});
  expect(whyNot(driver.fleet, { action: "buy-cargo", ship: "other", loads: 4 })).toMatchObject({
    code: "too-many-loads",
    values: { count: 3 },
  });
  runOther(driver, { action: "buy-cargo" });
  expect(driver.fleet.ships.other.hold).toMatchObject([{ ...WINE, count: 3 }]);
  expect(whyNot(driver.fleet, { action: "buy-cargo", ship: "ship" }).code).toBe("no-such-offer");
});

test("new merchants come after a week", () => {
  const driver = createPortDriver();
  addOther(driver);
  driver.runAction("seek-merchants", {}, {});
  driver.fleet.ports.tern.worldDay = 7;
  expect(runOther(driver, { action: "seek-merchants" }).events[0].kind).toBe("merchants-come");
});

test("freight is for the length of the route to the next port", () => {
  const driver = createPortDriver().runAction("lay-route", { legs: [{ miles: 323.4 }] }, {});
  driver.runAction("seek-fares", {}, { freight: [1] });
  expect(driver.fleet.ships.ship.port.offers.find(({ kind }) => kind === "freight").miles).toBe(
    323,
  );
});

test("a ship whose ports are deleted arrives and trades under the typed name", () => {
  const driver = createPortDriver();
  delete driver.fleet.ports;
  sailTo(driver, 50);
  expect(
    run(driver.fleet, { action: "seek-merchants", ship: "ship", force: true }, seededDice(1)).ok,
  ).toBe(true);
  expect(getTrade(driver).port.name).toBe("Skua");
});
