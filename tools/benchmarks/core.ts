/** Times the built rules core through its public API. */
import { pathToFileURL } from "node:url";
import { Bench } from "tinybench";
import type * as Core from "../../src/core/index.ts";
import { DAY, ROUND } from "../../src/core/engine/time-units.ts";
import type { Timing } from "./report.ts";

export const core = (await import(pathToFileURL("dist/core.js").href)) as typeof Core;
const dice = core.seededDice(1);

const COG = "first-edition/large-sailing-ship";
const MERCHANTMEN = [COG, "second-edition/cargo-ship", "bhakashal/small-merchant"];

function runCommands(fleet: Core.Fleet, ...commands: Core.Command[]): Core.Fleet {
  return commands.reduce((before, command) => {
    const outcome = core.run(before, { ship: "s0", ...command }, dice);
    if (!outcome.ok) throw new Error(`${command.action} was refused: ${outcome.reason.code}`);
    return outcome.fleet;
  }, fleet);
}

function launchShip(vessel: string, id: string = "s0"): Core.Fleet {
  return core.launch(undefined, vessel, { id });
}

function createHalfBurningFleet(count: number): Core.Fleet {
  const fleets = Array.from({ length: count }, (_, index) => {
    const ship = `s${index}`;
    const cog = launchShip(COG, ship);
    return index % 2 === 0 ? runCommands(cog, { action: "ignite", ship, cause: "pitch" }) : cog;
  });
  return {
    ships: Object.fromEntries(fleets.flatMap(({ ships }) => Object.entries(ships))),
    crews: {},
  };
}

function createCompany(count: number): Core.Fleet {
  const ids = Array.from({ length: count }, (_, index) => `s${index}`);
  const ships = Object.fromEntries(ids.flatMap((id) => Object.entries(launchShip(COG, id).ships)));
  return runCommands(
    { ships, crews: {} },
    { action: "set-sail", miles: 5000 },
    ...ids.slice(1).map((ship) => ({ action: "join-company", ship, target: "s0" })),
  );
}

function sailDays(start: Core.Fleet, days: number, rolled: Core.Dice): Core.Outcome {
  const advance = { action: "advance", ship: "s0", seconds: days * DAY, unattended: true };
  return core.run(start, advance, rolled);
}

function countDaysSailed(outcome: Core.Outcome): number {
  const events = outcome.ok ? outcome.events : [];
  return events.filter(({ kind }) => kind === "day-ends" || kind === "days-run").length;
}

/** Returns a task that sails `days` days, cycling through the first ten seeds that the ship survives. */
function createVoyageTask(inPort: Core.Fleet, days: number): () => unknown {
  const start = runCommands(inPort, { action: "set-sail", miles: 50_000, waters: "open-sea" });
  const sailWithSeed = (seed: number): Core.Outcome => sailDays(start, days, core.seededDice(seed));
  const seeds: number[] = [];
  for (let seed = 1; seeds.length < 10; seed++) {
    if (countDaysSailed(sailWithSeed(seed)) === days) seeds.push(seed);
  }
  let runs = 0;
  return () => sailWithSeed(seeds[runs++ % seeds.length] ?? 0);
}

function timeEach(cases: Iterable<[string, () => unknown]>, ms: number): Timing[] {
  const bench = new Bench({ time: ms, warmupTime: ms / 3, retainSamples: true, throws: true });
  for (const [name, task] of cases) bench.add(name, task);
  bench.runSync();
  return bench.tasks.map(({ name, result }) => ({
    name,
    samplesMs: "latency" in result ? [...(result.latency.samples ?? [])] : [],
  }));
}

export function timeCore(): Timing[] {
  const cog = launchShip(COG);
  const cases = new Map<string, () => unknown>([
    ["summarize", () => core.summarize(cog, "s0")],
    ["actions", () => core.actions(cog, "s0")],
  ]);
  for (const count of [50, 500]) {
    const fleet = createHalfBurningFleet(count);
    const round = (): unknown => runCommands(fleet, { action: "advance", seconds: ROUND });
    cases.set(`a round for ${count} ships, half of them burning`, round);
  }
  for (const count of [10, 100]) {
    const company = createCompany(count);
    cases.set(`30 days for ${count} ships in company`, () =>
      sailDays(company, 30, core.seededDice(3)),
    );
  }
  for (const vessel of MERCHANTMEN)
    cases.set(`30 days in ${vessel}`, createVoyageTask(launchShip(vessel), 30));
  const stored = runCommands(
    cog,
    { action: "provision", days: 365, food: "iron-rations" },
    { action: "set-rations", eatFirst: "iron-rations" },
  );
  cases.set(`365 days in ${COG}`, createVoyageTask(stored, 365));
  return timeEach(cases, 500);
}

/** Sails 30-day voyages, counting only the days before each ship arrives or is lost. */
export function measureSailingDaysPerSecond(): number {
  const start = launchShip(COG);
  const startMs = performance.now();
  let days = 0;
  for (let voyage = 0; voyage < 10_000; voyage++) {
    days += countDaysSailed(
      sailDays(runCommands(start, { action: "set-sail", miles: 5000 }), 30, dice),
    );
  }
  return days / ((performance.now() - startMs) / 1000);
}

/** Plays 10,000 runs, once: of thirty days at sea or, with `milesToPort`, of a whole voyage. */
export function timeForecast(milesToPort?: number): { seconds: number; shipDays: number } {
  const start = runCommands(launchShip(COG), { action: "set-sail", miles: milesToPort ?? 5000 });
  const command = milesToPort
    ? { action: "carry-on" }
    : { action: "advance", seconds: 30 * DAY, unattended: true };
  const startMs = performance.now();
  const { shipDays } = core.forecast(start, { ...command, ship: "s0" }, { runs: 10_000, seed: 1 });
  return { seconds: (performance.now() - startMs) / 1000, shipDays };
}
