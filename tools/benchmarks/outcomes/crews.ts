/** Outcomes of a ship's crew: what it can spare, what it can patch and what it can endure. */
import { DAY } from "../../../src/core/engine/time-units.ts";
import { countAboard, ROLES } from "../../../src/core/engine/crew.ts";
import {
  type Command,
  type Fleet,
  launch,
  seededDice,
  summarize,
} from "../../../src/core/index.ts";
import {
  BOOKS_WITH_VOYAGES,
  COG_ID,
  createAdvanceCommand,
  createRunDice,
  isBoat,
  launchShip,
  listVesselIds,
  measurePercent,
  type OutcomeDefinition,
  runCommands,
  SEED,
  SHIP_ID,
} from "./simulation.ts";

const FIRST_EDITION_SHIP_IDS = listVesselIds("first-edition").filter((id) => !isBoat(id));

function getShip(fleet: Fleet): Fleet["ships"][string] {
  const ship = fleet.ships[SHIP_ID];
  if (!ship) throw new RangeError(`The fleet has no ship "${SHIP_ID}"`);
  return ship;
}

function measureSpeedLossPercent(fleet: Fleet, command: Command): number {
  const after = runCommands(fleet, seededDice(SEED), command);
  return 100 * (1 - summarize(after, SHIP_ID).speedFactor / summarize(fleet, SHIP_ID).speedFactor);
}

export const SHOT_HOLE_LOSS: OutcomeDefinition = {
  title: "A sound, fully manned ship sinks from a light catapult's 4-inch hole",
  unit: "%",
  expected: { max: 15 },
  vesselIds: FIRST_EDITION_SHIP_IDS,
  requiredVesselIds: [COG_ID],
  runCount: 2000,
  measure(vesselId, runCount) {
    const fleet = launchShip(vesselId);
    return measurePercent(runCount, (dice) => {
      const hole = { action: "hole", by: "shot", points: 4 };
      const holed = runCommands(fleet, dice, hole, createAdvanceCommand(DAY));
      return summarize(holed, SHIP_ID).status === "sunk";
    });
  },
};

export const LOST_HAND_SPEED_LOSS: OutcomeDefinition = {
  title: "Speed lost with one sailor",
  unit: "%",
  expected: { max: 0 },
  vesselIds: FIRST_EDITION_SHIP_IDS,
  requiredVesselIds: [COG_ID],
  runCount: 1,
  measure(vesselId) {
    const fleet = launchShip(vesselId);
    const count = getShip(fleet).crew.muster.sailors.fit - 1;
    return measureSpeedLossPercent(fleet, { action: "muster", role: "sailors", count });
  },
};

export const SHOOTING_SPEED_LOSS: OutcomeDefinition = {
  title: "Speed lost while one engine is reloaded",
  unit: "%",
  expected: { max: 0 },
  vesselIds: FIRST_EDITION_SHIP_IDS.filter(
    (id) => (summarize(launchShip(id), SHIP_ID).engines?.length ?? 0) > 0,
  ),
  requiredVesselIds: [COG_ID],
  runCount: 1,
  measure(vesselId) {
    const fleet = launch(launchShip(vesselId), COG_ID, { id: "target" });
    const shoot = { action: "shoot", target: "target", engine: 1, feet: 600, force: true };
    return measureSpeedLossPercent(fleet, shoot);
  },
};

export const STARVATION_SURVIVORS: OutcomeDefinition = {
  title: "Crew alive after 60 days with no food or water, in runs that the ship survives",
  unit: "%",
  expected: { max: 0 },
  vesselIds: listVesselIds(...BOOKS_WITH_VOYAGES),
  runCount: 20,
  measure(vesselId, runCount) {
    // Sixty days of Bhakashal's gales sink nearly every boat, and its inland waters have none.
    const preparations: Command[] = vesselId.startsWith("bhakashal/")
      ? [
          { action: "set-stores", foodFeet: 0, waterFeet: 0 },
          { action: "change-orders", inland: true },
        ]
      : [{ action: "set-stores", seaRations: 0, ironRations: 0, barrels: 0 }];
    const launched = launchShip(vesselId);
    const survivorCounts = createRunDice(runCount)
      .map((dice) =>
        runCommands(
          launched,
          dice,
          ...preparations,
          { action: "set-sail", miles: 50_000, waters: "coastal" },
          { action: "end-voyage" },
          createAdvanceCommand(60 * DAY),
        ),
      )
      .map(getShip)
      .filter(({ sunk }) => !sunk)
      .map(({ crew }) => countAboard(crew, ROLES));
    // With no surviving ship the result is NaN, which meets no expected range.
    const mostSurvivors = survivorCounts.length > 0 ? Math.max(...survivorCounts) : Number.NaN;
    return (100 * mostSurvivors) / countAboard(getShip(launched).crew, ROLES);
  },
};
