/** What every outcome shares: its definition, and seeded play of one ship under default settings. */
import { lookUpVessel } from "../../../src/core/api/catalog.ts";
import {
  catalog,
  type Command,
  type Dice,
  type Fleet,
  launch,
  run,
  seededDice,
  whyNot,
} from "../../../src/core/index.ts";

export interface OutcomeDefinition {
  title: string;
  unit: "%" | " points" | " gp";
  /** The inclusive range that each of `requiredVesselIds` must fall in. */
  expected: { min?: number; max?: number };
  vesselIds: readonly string[];
  /** The vessels that `expected` binds, if it does not bind all of `vesselIds`. */
  requiredVesselIds?: readonly string[];
  /** Runs for each vessel in the benchmark. */
  runCount: number;
  measure(vesselId: string, runCount: number): number;
}

export const SHIP_ID = "ship";
export const SEED = 1;
export const COG_ID = "first-edition/large-sailing-ship";
export const BOOKS_WITH_VOYAGES = ["first-edition", "second-edition", "bhakashal"];

export function isWithinExpected({ expected }: OutcomeDefinition, value: number): boolean {
  return value >= (expected.min ?? -Infinity) && value <= (expected.max ?? Infinity);
}

export function listVesselIds(...bookIds: string[]): string[] {
  return catalog()
    .filter(({ book }) => bookIds.includes(book))
    .map(({ id }) => id);
}

export function isBoat(vesselId: string): boolean {
  const { form } = lookUpVessel(vesselId).vessel.outline;
  return form === "boat" || form === "raft";
}

export function launchShip(vesselId: string): Fleet {
  return launch(undefined, vesselId, { id: SHIP_ID });
}

/** Runs `commands` in order for `SHIP_ID`. Throws if one is refused. */
export function runCommands(fleet: Fleet, dice: Dice, ...commands: Command[]): Fleet {
  return commands.reduce((before, command) => {
    const outcome = run(before, { ship: SHIP_ID, ...command }, dice);
    if (outcome.ok) return outcome.fleet;
    throw new Error(`Action "${command.action}" was refused: ${JSON.stringify(outcome.reason)}`);
  }, fleet);
}

export function isCommandAllowed(fleet: Fleet, command: Command): boolean {
  return whyNot(fleet, { ship: SHIP_ID, ...command }) === undefined;
}

export function createAdvanceCommand(seconds: number): Command {
  return { action: "advance", seconds, unattended: true };
}

/** Returns the dice of each run. They are the dice that `forecast` derives from `SEED`. */
export function createRunDice(runCount: number): Dice[] {
  const seedDice = seededDice(SEED);
  return Array.from({ length: runCount }, () => seededDice(seedDice(2 ** 32)));
}

export function measurePercent(runCount: number, playRun: (dice: Dice) => boolean): number {
  return (100 * createRunDice(runCount).filter(playRun).length) / runCount;
}

/** Lays a route of one leg, and provisions the ship for it unless its stores already suffice. */
export function prepareVoyage(fleet: Fleet, miles: number, waters: string): Fleet {
  const dice = seededDice(SEED);
  const routed = runCommands(fleet, dice, { action: "lay-route", legs: [{ miles, waters }] });
  const outcome = run(routed, { action: "provision", ship: SHIP_ID }, dice);
  if (outcome.ok) return outcome.fleet;
  if (outcome.reason.code === "already-stored") return routed;
  throw new Error(`Action "provision" was refused: ${JSON.stringify(outcome.reason)}`);
}
