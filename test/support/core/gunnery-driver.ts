import { summarize } from "../../../src/core/index.ts";
import { createFleetDriver } from "./fleet-driver.ts";

/** Two ships, `ship` and `foe`, with helpers to shoot in either direction and to read the last attack. */
export function createGunneryDriver(vessel, foe, foeHull?) {
  const driver = createFleetDriver(vessel).add("foe", foe, foeHull);
  const duel = Object.assign(driver, {
    /** The ship heads north, and the foe is `east` and `north` feet from it. */
    place(east, north, heading = 0) {
      driver.fleet.positions = {
        ship: { x: 0, y: 0, heading: 0 },
        foe: { x: east, y: -north, heading },
      };
      return duel;
    },
    shoot(inputs = {}, face = 2, faces = {}) {
      driver.runAction(
        "shoot",
        { target: "foe", ...inputs },
        { "engine-attack": [face], ...faces },
      );
      return duel;
    },
    whyNot: (inputs = {}) => driver.getRefusal("shoot", { target: "foe", ...inputs })?.code,
    /** The face that the last shot needed. */
    getNeededFace: () => driver.events.find(({ values }) => "face" in values).values.needed,
    getFoeSummary: () => summarize(driver.fleet, "foe"),
    findFoeRow: (kind) => duel.getFoeSummary().concerns.find((row) => row.kind === kind),
    getFoeMuster: () => driver.fleet.ships.foe.crew.muster,
    engine: (number) => driver.summary.engines.find((entry) => entry.number === number),
    reading: (label, summary = driver.summary) =>
      summary.battery.find((entry) => entry.label === label)?.text.values,
  });
  return duel;
}
