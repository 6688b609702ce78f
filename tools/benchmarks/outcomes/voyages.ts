/** Outcomes of unattended voyages. */
import { DAY, YEAR } from "../../../src/core/engine/time-units.ts";
import { forecast, run, seededDice, summarize } from "../../../src/core/index.ts";
import {
  BOOKS_WITH_VOYAGES,
  createAdvanceCommand,
  isBoat,
  launchShip,
  listVesselIds,
  measurePercent,
  type OutcomeDefinition,
  prepareVoyage,
  runCommands,
  SEED,
  SHIP_ID,
} from "./simulation.ts";

const SAIL_ROUTE = { action: "sail-route", ship: SHIP_ID };
const FIRST_EDITION_SHIP_IDS = listVesselIds("first-edition").filter((id) => !isBoat(id));

function measureArrivalPercent(
  vesselId: string,
  runs: number,
  miles: number,
  waters: string,
): number {
  const fleet = prepareVoyage(launchShip(vesselId), miles, waters);
  return (100 * forecast(fleet, SAIL_ROUTE, { runs, seed: SEED }).arrived) / runs;
}

function defineShipLoss(waters: string): OutcomeDefinition {
  return {
    title: `A provisioned first-edition ship is sunk or stranded in 400 ${waters} miles`,
    unit: "%",
    expected: { max: 5 },
    vesselIds: FIRST_EDITION_SHIP_IDS,
    runCount: 4000,
    measure: (vesselId, runCount) => 100 - measureArrivalPercent(vesselId, runCount, 400, waters),
  };
}

export const COASTAL_SHIP_LOSS: OutcomeDefinition = defineShipLoss("coastal");
export const OPEN_SEA_SHIP_LOSS: OutcomeDefinition = defineShipLoss("open-sea");

export const EXCELLENT_CAPSIZE: OutcomeDefinition = {
  title: "An Excellent ship capsizes in one day of storm on the open sea",
  unit: "%",
  expected: { max: 5 },
  vesselIds: FIRST_EDITION_SHIP_IDS,
  runCount: 1000,
  measure(vesselId, runCount) {
    const fleet = runCommands(
      launchShip(vesselId),
      seededDice(SEED),
      { action: "fit-out", quality: "excellent" },
      { action: "set-wind", wind: "storm" },
      { action: "set-sail", miles: 400, waters: "open-sea" },
    );
    return measurePercent(runCount, (dice) => {
      const outcome = run(fleet, { ship: SHIP_ID, ...createAdvanceCommand(DAY) }, dice);
      if (!outcome.ok) throw new Error(`Action "advance" was refused: ${outcome.reason.code}`);
      return outcome.events.some(({ kind }) => kind === "capsizes");
    });
  },
};

export const BOAT_ARRIVAL: OutcomeDefinition = {
  title: "A provisioned boat arrives after 100 coastal miles",
  unit: "%",
  expected: { min: 85 },
  vesselIds: listVesselIds(...BOOKS_WITH_VOYAGES).filter(
    (id) => isBoat(id) || id.endsWith("longboat"),
  ),
  runCount: 2000,
  measure: (vesselId, runCount) => measureArrivalPercent(vesselId, runCount, 100, "coastal"),
};

export const FORECAST_ERROR: OutcomeDefinition = {
  title: "The forecast and a year of play differ on ships sunk in 1,500 open-sea miles",
  unit: " points",
  expected: { max: 2 },
  vesselIds: listVesselIds(...BOOKS_WITH_VOYAGES),
  runCount: 400,
  measure(vesselId, runCount) {
    const fleet = prepareVoyage(launchShip(vesselId), 1500, "open-sea");
    const { sunk } = forecast(fleet, SAIL_ROUTE, { runs: runCount, seed: SEED });
    const playedPercent = measurePercent(runCount, (dice) => {
      const played = runCommands(fleet, dice, SAIL_ROUTE, createAdvanceCommand(YEAR));
      return summarize(played, SHIP_ID).status === "sunk";
    });
    return Math.abs((100 * sunk) / runCount - playedPercent);
  },
};
