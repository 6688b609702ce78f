import { expect } from "vitest";
import { DAY } from "../../../src/core/engine/time-units.ts";
import { type Event, launch, run, scriptedDice, summarize } from "../../../src/core/index.ts";

/** A moderate westerly, a fifth lost to currents, no encounter, no mishap, and every check passed. */
const UNEVENTFUL = { 4: 4, 6: 3, 8: 4, 12: 7, 20: 2, 100: 100 };

/**
 * Runs a command with the faces given for each roll label, such as `{ navigation: [17] }`, and
 * uneventful ones for the rest. Dice do not know what they are for, so it reruns until they fit.
 */
function runWithLabelledFaces(fleet, command, byLabel, uneventful) {
  const facesByIndex = new Map();
  for (;;) {
    let dieIndex = 0;
    const outcome = run(
      fleet,
      command,
      (sides) => facesByIndex.get(dieIndex++) ?? uneventful[sides] ?? 1,
    );
    if (!outcome.ok) return outcome;
    const remainingFaces = structuredClone(byLabel);
    const mismatch = outcome.events
      .flatMap(({ throws }) => throws)
      .flatMap(({ label, faces, index }) =>
        faces.map((face, n) => ({
          face,
          index: index + n,
          expected: remainingFaces[label]?.shift() ?? face,
        })),
      )
      .find(({ face, expected }) => face !== expected);
    if (!mismatch) {
      expect(
        Object.entries(remainingFaces).filter(([, faces]) => faces.length > 0),
        "faces left over",
      ).toEqual([]);
      return outcome;
    }
    facesByIndex.set(mismatch.index, mismatch.expected);
  }
}

function runScripted(fleet, command, faces) {
  const dice = scriptedDice(faces);
  let rolledCount = 0;
  const outcome = run(fleet, command, (sides) => {
    rolledCount += 1;
    return dice(sides);
  });
  if (outcome.ok) expect(rolledCount, "dice rolled").toBe(faces.length);
  return outcome;
}

const toCatalogId = (vessel) => (vessel.includes("/") ? vessel : `first-edition/${vessel}`);

/** A test driver for one ship. Every command must use all the faces that it is given, and a list no others. */
export function createFleetDriver(vessel, hull?, uneventful = UNEVENTFUL) {
  const driver = {
    fleet: launch(undefined, toCatalogId(vessel), { id: "ship", hull }),
    events: [] as Event[],
    filed: [],
    add(id, other, otherHull?) {
      driver.fleet = launch(driver.fleet, toCatalogId(other), { id, hull: otherHull });
      return driver;
    },
    runAction(action, inputs = {}, faces = []) {
      const command = { action, ship: "ship", ...inputs };
      const outcome = (Array.isArray(faces) ? runScripted : runWithLabelledFaces)(
        driver.fleet,
        command,
        faces,
        uneventful,
      );
      if (!outcome.ok) throw new Error(`Refused: ${JSON.stringify(outcome.reason)}`);
      driver.fleet = outcome.fleet;
      driver.filed = outcome.filed;
      driver.events = outcome.events;
      return driver;
    },
    advanceSeconds: (seconds, faces = []) =>
      driver.runAction("advance", { seconds, unattended: true }, faces),
    advanceDays: (count, faces = {}) => driver.advanceSeconds(count * DAY, faces),
    setSail: (inputs = {}, faces = {}) =>
      driver.runAction("set-sail", { miles: 10_000, ...inputs }, faces),
    sailRoute: (legs, inputs = {}, faces = {}) =>
      driver.runAction("lay-route", { legs }).runAction("sail-route", inputs, faces),
    setRules(options, tables = {}) {
      driver.fleet.rules = { options, tables };
      return driver;
    },
    disableStandingOrders: () => driver.runAction("standing-orders", { damageControl: false }),
    getRefusal: (action, inputs = {}) =>
      run(driver.fleet, { action, ship: "ship", ...inputs }, scriptedDice([])).reason,
    findEvent: (kind) => driver.events.find((event) => event.kind === kind),
    filterEvents: (kind) => driver.events.filter((event) => event.kind === kind),
    getRolls: (label) =>
      driver.events.flatMap(({ throws }) => throws).filter((roll) => roll.label === label),
    findNotice: (kind) => driver.summary.notices.find((notice) => notice.kind === kind),
    findStatusRow: (kind) => driver.summary.concerns.find((row) => row.kind === kind),
    get summary() {
      return summarize(driver.fleet, "ship");
    },
    get lost() {
      return Math.round(10 * (driver.summary.hull.max - driver.summary.hull.value)) / 10;
    },
    get muster() {
      return driver.fleet.ships.ship.crew.muster;
    },
  };
  return driver;
}
