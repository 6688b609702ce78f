/** Times every action of every book, in states from random games and from setup scenarios. */
import { pathToFileURL } from "node:url";
import * as fc from "fast-check";
import type { Command, Fleet, Outcome } from "../../src/core/index.ts";
import { isRequested } from "./arguments.ts";
import { core } from "./core.ts";
import type { Timing } from "./report.ts";
import { SCENARIO_VESSEL_IDS, type Scenario, SCENARIOS } from "./setup-scenarios.ts";

const GAME_COUNT = 10_000;
const SEEDS_PER_SCENARIO = 10;
const SAMPLES_PER_ACTION = 40;
/** Their run time depends on the duration that they advance, which in a random game can be months. */
const PASSES_TIME = new Set(["advance", "wait"]);
/** Inputs for a scenario's actions that accept them: the other ship, and the first character. */
const DEFAULT_INPUTS = Object.entries({ target: "b", who: 1 });

interface Step {
  before: Fleet;
  command: Command;
  outcome: Outcome;
}

const { gameArbitrary, runGame } = (await import(
  pathToFileURL("test/support/core/arbitraries/game.ts").href
)) as {
  gameArbitrary: fc.Arbitrary<object>;
  runGame: (game: object, onStep: (step: Step) => void) => Fleet;
};

/** Successful steps, keyed by book and action id. */
type Samples = Map<string, Step[]>;

function needsMoreSamples(samples: Samples, fleet: Fleet, { ship = "", action }: Command): boolean {
  return (
    (samples.get(`${fleet.ships[ship]?.book} ${action}`)?.length ?? Infinity) < SAMPLES_PER_ACTION
  );
}

function recordSample(samples: Samples, step: Step): void {
  const { before, command, outcome } = step;
  if (!outcome.ok || !needsMoreSamples(samples, before, command)) return;
  samples.get(`${before.ships[command.ship ?? ""]?.book} ${command.action}`)?.push(step);
}

/** Runs `scenario`, and after each command tries every action that still needs samples. */
function runScenario(samples: Samples, vessel: string, scenario: Scenario, seed: number): void {
  let fleet = core.launch(core.launch(undefined, vessel, { id: "a" }), vessel, { id: "b" });
  fleet.crews = { hands: fleet.ships["a"]?.crew } as Fleet["crews"];
  const dice = core.seededDice(seed);
  const runCommand = (scenarioStep: Command): Fleet => {
    const command = { ship: "a", ...scenarioStep, force: true };
    const outcome = core.run(fleet, command, dice);
    recordSample(samples, { before: fleet, command, outcome });
    return outcome.ok ? outcome.fleet : fleet;
  };
  for (const scenarioStep of scenario) {
    if (typeof scenarioStep === "function") scenarioStep(fleet);
    else fleet = runCommand(scenarioStep);
    for (const { id: action, inputs } of core.actions(fleet, "a")) {
      if (!needsMoreSamples(samples, fleet, { action, ship: "a" })) continue;
      const named = DEFAULT_INPUTS.filter(([name]) => inputs.some((input) => input.name === name));
      runCommand({ action, ...Object.fromEntries(named) });
    }
  }
}

async function collectSamples(): Promise<Samples> {
  const samples: Samples = new Map();
  for (const { id, book } of core.catalog()) {
    for (const descriptor of core.actions(core.launch(undefined, id, { id: "a" }), "a")) {
      if (isRequested(`${book} ${descriptor.id}`)) samples.set(`${book} ${descriptor.id}`, []);
    }
  }
  for (const game of await fc.sample(gameArbitrary, { seed: 1, numRuns: GAME_COUNT })) {
    runGame(game, (step) => {
      if (!PASSES_TIME.has(step.command.action)) recordSample(samples, step);
    });
  }
  for (let seed = 1; seed <= SEEDS_PER_SCENARIO; seed++) {
    for (const id of SCENARIO_VESSEL_IDS)
      for (const scenario of SCENARIOS) runScenario(samples, id, scenario, seed);
  }
  return samples;
}

/** Repeats `steps` until there are `SAMPLES_PER_ACTION` of them. */
function repeatSteps(steps: readonly Step[]): Step[] {
  return Array.from(
    { length: SAMPLES_PER_ACTION },
    (_, index) => steps[index % steps.length] ?? [],
  ).flat();
}

function multiplyFleet(fleet: Fleet, times: number): Fleet {
  const ships = Object.entries(fleet.ships).flatMap(([id, ship]) =>
    Array.from(
      { length: times },
      (_, index) => [index === 0 ? id : `${id}${index}`, ship] as const,
    ),
  );
  return { ...fleet, ships: Object.fromEntries(ships) };
}

function timeOnce(fleet: Fleet, command: Command): number {
  const dice = core.seededDice(1);
  const startMs = performance.now();
  core.run(fleet, command, dice);
  return performance.now() - startMs;
}

export async function timeActions(): Promise<{ timings: Timing[]; untimed: string[] }> {
  const actionSamples = [...(await collectSamples())];
  const timeAll = (...sizes: number[]): Timing[] =>
    sizes.flatMap((times) =>
      actionSamples
        .filter(([, steps]) => steps.length > 0)
        .map(([name, steps]) => ({
          name: `${name}, ${2 * times} ships`,
          samplesMs: repeatSteps(steps).map(({ before, command }) =>
            timeOnce(multiplyFleet(before, times), command),
          ),
        })),
    );
  // The first pass is a warm-up.
  timeAll(1);
  const untimed = actionSamples.flatMap(([name, steps]) => (steps.length > 0 ? [] : [name]));
  return { timings: timeAll(1, 10), untimed };
}
