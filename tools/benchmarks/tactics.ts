/** Times one round of a fight in which every ship has a stance. */
import { performance } from "node:perf_hooks";
import type * as Core from "../../src/core/index.ts";
import { core } from "./core.ts";
import type { Timing } from "./report.ts";

const VESSELS = [
  "first-edition/small-galley",
  "first-edition/warship",
  "second-edition/caravel",
  "bhakashal/small-warship",
  "first-edition/large-sailing-ship",
];
const STANCES = ["board", "stand-off", "ram"];
const SPACING_FEET = 300;
const RANGE_FEET = 1200;
const ROUND_COUNT = 12;

function runCommand(fleet: Core.Fleet, command: Core.Command, dice: Core.Dice): Core.Fleet {
  const outcome = core.run(fleet, command, dice);
  if (!outcome.ok) throw new Error(`${command.action} was refused: ${outcome.reason.code}`);
  return outcome.fleet;
}

/** Returns two lines abreast that face each other. */
function createBattle(shipCount: number): Core.Fleet {
  const dice = core.seededDice(1);
  const fleet = { ships: {}, crews: {}, positions: {} };
  for (let index = 0; index < shipCount; index++) {
    const [ship, side, column] = [`s${index}`, index % 2, Math.floor(index / 2)];
    const allegiance = side === 0 ? "party" : "enemy";
    let single = core.launch(undefined, VESSELS[index % VESSELS.length] ?? "", { id: ship });
    single = runCommand(single, { action: "set-allegiance", ship, allegiance }, dice);
    single = runCommand(single, { action: "set-stance", ship, stance: STANCES[index % 3] }, dice);
    Object.assign(fleet.ships, single.ships);
    const position = { x: column * SPACING_FEET, y: -side * RANGE_FEET, heading: 180 * side };
    Object.assign(fleet.positions, { [ship]: position });
  }
  return fleet;
}

/** Returns the time of each of the first rounds, from the approach to the melee, of each fight. */
function timeRounds(shipCount: number, fightCount: number): number[] {
  const start = createBattle(shipCount);
  const samplesMs: number[] = [];
  for (let seed = 1; seed <= fightCount; seed++) {
    const dice = core.seededDice(seed);
    let fleet = start;
    for (let round = 0; round < ROUND_COUNT; round++) {
      const startMs = performance.now();
      fleet = runCommand(fleet, { action: "advance", ship: "s0", seconds: 60 }, dice);
      samplesMs.push(performance.now() - startMs);
    }
  }
  return samplesMs;
}

export function timeTactics(): Timing[] {
  timeRounds(20, 20);
  return [
    { name: "A round for 20 ships with stances", samplesMs: timeRounds(20, 30) },
    { name: "A round for 200 ships with stances", samplesMs: timeRounds(200, 5) },
  ];
}
