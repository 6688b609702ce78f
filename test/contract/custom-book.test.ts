import * as v from "valibot";
import { expect, test } from "vitest";
import { createRulesApi } from "../../src/core/api/rules-api.ts";
import { defineBook } from "../../src/core/rules/define-book.ts";
import { createCrew } from "../../src/core/engine/crew.ts";
import { createShipFields, shipFields } from "../../src/core/engine/ship.ts";
import { HOUR } from "../../src/core/engine/time-units.ts";
import { launch, seededDice } from "../../src/core/index.ts";
import { TIME_ACTIONS } from "../../src/core/rules/common/time-actions.ts";
import { LIGHT_CATAPULT } from "../../src/core/rules/gunnery/artillery.ts";
import { createGunneryFields } from "../../src/core/rules/gunnery/deck-positions.ts";
import { createGunneryModule } from "../../src/core/rules/gunnery/index.ts";
import { createGunnerySchemaFields, GUN_PROCESSES } from "../../src/core/rules/gunnery/state.ts";
import { createVoyageModule } from "../../src/core/rules/voyage/index.ts";
import * as voyageState from "../../src/core/rules/voyage/state.ts";
import { summarizeSea } from "../../src/core/rules/voyage/summary.ts";

const MAX_HULL = 30;
const outline = { form: "roundship", lengthFeet: 60, beamFeet: 20, masts: 1, oarsASide: 0 };
const doNothing = () => undefined;
const damageHull = ({ ship }, points) => void (ship.hull -= points);
const getStandardCrew = () => createCrew({ sailors: 20, marines: 10, captain: 1, mates: 2 });

const book = defineBook({
  id: "canal",
  schema: v.strictObject({
    book: v.literal("canal"),
    vessel: v.literal("barge"),
    hull: v.number(),
    // The naval combat module stores a field of the same name.
    colours: v.string(),
    ...shipFields,
    ...voyageState.seaFields,
    ...createGunnerySchemaFields([LIGHT_CATAPULT]),
    processes: v.array(v.variant("kind", [...voyageState.SEA_PROCESSES, ...GUN_PROCESSES])),
  }),
  modules: [
    createVoyageModule({
      getMilesPerDay: () => 24,
      getUsualMilesPerDay: () => 24,
      getMaxSpeedInches: () => 6,
      getAccelerationRounds: () => 1,
      getRationCapacity: () => 500,
      getRegister: () => ({ hull: MAX_HULL, coins: 50_000, berths: 40, mounts: [], gold: 900 }),
      sailsByNight: () => true,
      isUnseaworthy: () => false,
      isCrippled: () => false,
      checkCanSail: doNothing,
      checkSailingOrders: doNothing,
      findVesselId: doNothing,
      onWindChanged: doNothing,
      onWindEnded: doNothing,
      onDayPassed: doNothing,
      strikeHazard: doNothing,
      damageHull,
      breachHull: doNothing,
      groundOnSand: doNothing,
      breakUp: doNothing,
    }),
    createGunneryModule(
      { engines: [LIGHT_CATAPULT], isWreck: ({ hull }) => hull <= 0, canRepair: () => true },
      { getSpeedInches: () => 0, takeHit: (context, { hull }) => damageHull(context, hull) },
    ),
    { id: "time", actions: TIME_ACTIONS },
  ],
  vessels: [{ id: "barge", outline, particulars: [] }],
  design: { getOutline: () => outline },
  getStandardCrew,
  launch: (vessel) => ({
    book: "canal",
    vessel,
    hull: MAX_HULL,
    colours: "struck",
    processes: [],
    ...createShipFields(getStandardCrew()),
    ...voyageState.createVoyageShipFields(500, "sea-rations"),
    ...createGunneryFields(outline, [[LIGHT_CATAPULT, 0.5, 0]]),
  }),
  summarize: (view) => ({ ...summarizeSea(view), hull: { value: view.ship.hull }, stations: {} }),
});

const api = createRulesApi([book]);
const launchBarge = (id, fleet?) => api.launch(fleet, "canal/barge", { id });

function runCommand(fleet, command, dice = seededDice(1)) {
  const outcome = api.run(fleet, { ship: "ship", ...command }, dice);
  expect(outcome.reason).toBeUndefined();
  return outcome.fleet;
}

test("a custom book sails at the speed that its hooks return", () => {
  let fleet = runCommand(launchBarge("ship"), { action: "set-sail", miles: 48 });
  fleet = runCommand(fleet, { action: "advance", seconds: 3 * HOUR });
  expect(api.summarize(fleet, "ship")).toMatchObject({ inPort: false, milesSailed: 3 });
});

test("a custom book shoots, and its hooks apply the hit", () => {
  const command = { action: "shoot", target: "target", feet: 500 };
  const fleet = runCommand(launchBarge("target", launchBarge("ship")), command, (sides) => sides);
  expect(api.summarize(fleet, "target").hull.value).toBe(MAX_HULL - 4);
});

test("a custom book has the character rules without listing them", () => {
  const characters = [{ id: "ada", name: "Ada" }];
  const aboard = runCommand(launchBarge("ship"), { action: "embark", characters });
  const swim = { action: "tread-water", ship: "ship", who: 1 };
  expect(api.run(aboard, swim, seededDice(1)).ok).toBe(false);
  const overboard = runCommand(aboard, { action: "jump", who: 1 }, () => 1);
  expect(api.run(overboard, swim, seededDice(1)).ok).toBe(true);
});

test("a field name does not enable a module", () => {
  const fleet = launchBarge("ship");
  expect(api.summarize(fleet, "ship")).toMatchObject({ surrendered: false });
  const actionIds = api.actions(fleet, "ship").map(({ id }) => id);
  expect(actionIds).toEqual(expect.arrayContaining(["set-sail", "shoot", "jump"]));
  expect(actionIds).not.toContain("grapple");
});

test("each API accepts only its own books", () => {
  expect(() => launch(undefined, "canal/barge", { id: "ship" })).toThrow("has no ship");
  expect(() => api.launch(undefined, "first-edition/raft", { id: "a" })).toThrow("has no ship");
});
