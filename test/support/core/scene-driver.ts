import { launch, run, seededDice, summarize } from "../../../src/core/index.ts";

export const COG = "first-edition/large-sailing-ship";
export const GALLEY = "first-edition/small-galley";

/** A test driver for ships on a scene. Each entry of `ships` is `[catalogId, x, y, heading]`. */
export function createSceneDriver(
  ships,
  { seed = 1, bounds }: { seed?: number; bounds?: object } = {},
) {
  const entries = Object.entries(ships);
  const positions = entries.map(([id, [, x, y, heading = 0]]) => [id, { x, y, heading }]);
  let launched;
  for (const [id, [catalogId]] of entries) launched = launch(launched, catalogId, { id });
  const dice = seededDice(seed);
  const driver = {
    fleet: { ...launched, positions: Object.fromEntries(positions), ...(bounds && { bounds }) },
    events: [],
    elapsed: 0,
    runAction(ship, action, inputs = {}) {
      const outcome = run(driver.fleet, { action, ship, ...inputs }, dice);
      if (!outcome.ok) throw new Error(`${action} was refused: ${JSON.stringify(outcome.reason)}`);
      driver.fleet = outcome.fleet;
      driver.events.push(...outcome.events);
      driver.elapsed = outcome.elapsed;
      return driver;
    },
    setSide: (ship, allegiance, stance = "manual") =>
      driver
        .runAction(ship, "set-allegiance", { allegiance })
        .runAction(ship, "set-stance", { stance }),
    advanceSeconds: (seconds) =>
      driver.runAction(entries[0][0], "advance", { seconds, unattended: true }),
    advanceRounds: (count = 1) => driver.advanceSeconds(60 * count),
    /** Returns the number of rounds until `predicate` holds, or `Infinity` after `maxRounds`. */
    advanceUntil(predicate, maxRounds) {
      for (let round = 1; round <= maxRounds; round++)
        if (predicate(driver.advanceRounds())) return round;
      return Infinity;
    },
    getPosition: (ship) => driver.fleet.positions[ship],
    getSummary: (ship) => summarize(driver.fleet, ship),
    filterEvents: (kind, ship?) =>
      driver.events.filter((event) => event.kind === kind && event.ship === (ship ?? event.ship)),
  };
  return driver;
}
