import { createMessage } from "../../engine/message.ts";
import { getProcessRate } from "../../engine/process-rule.ts";
import type { Stat } from "../../engine/summary.ts";
import { getEngineArc } from "./aiming.ts";
import { usesPots } from "./engine-type.ts";
import { getEngineType, getGunneryHooks } from "./book-hooks.ts";
import { LOADING_WORK, getLoadingRounds, getEngineWork } from "./engine-crew.ts";
import type { Engine, GunneryView } from "./state.ts";
import type { Arc } from "../../engine/position.ts";

/** An engine of war, where it stands and what it can reach. */
export interface EngineSummary extends Arc {
  /** What an action's `engine` input calls it. */
  number: number;
  kind: string;
  state: string;
  /** Nearest first, with no gap. Each `label` is a term. */
  bands: { label: string; fromFeet: number; toFeet: number }[];
  thac0: number;
  /** The hands who load it, and the rounds that so many take. */
  crew: number;
  roundsToLoad: number;
  aim: string;
  aims: readonly string[];
  /** Whether it is to throw pitch; `null` if it cannot. */
  pitch: boolean | null;
  /** It stands on a hardpoint, and is aimed at a ship hex. */
  fixed: boolean;
  /** From 0, when it has just been fired, to 1. */
  loaded: number;
  /** What its crew is doing. `seconds` is `null` while that is at a stand. */
  work: { task: string; hands: number; seconds: number | null } | null;
}

declare module "../../engine/summary.ts" {
  interface BookSummary {
    engines: EngineSummary[];
    /** Stats shown with the engines, such as remaining ammunition. */
    battery: Stat[];
  }
}

function summarizeEngine(context: GunneryView, engine: Engine): EngineSummary {
  const { ship } = context;
  const { number, kind, state, thac0, crew, aim, pitch } = engine;
  const type = getEngineType(context, engine);
  const work = getEngineWork(ship, engine).at(-1);
  const rate = work ? getProcessRate(context, work) : 0;
  const isLost = ship.sunk || getGunneryHooks(context).isWreck(ship);
  return {
    ...getEngineArc(context, engine),
    number,
    kind,
    state: state === "ready" && isLost ? "unusable" : state,
    bands: type.getRangeBands(pitch),
    thac0,
    crew,
    roundsToLoad: getLoadingRounds(type, crew),
    aim,
    aims: type.aims,
    pitch: type.throwsPitch ? pitch : null,
    fixed: type.fixed ?? false,
    loaded: 1 - (getEngineWork(ship, engine, "loading")[0]?.remaining ?? 0) / LOADING_WORK,
    work: work
      ? {
          task: work.task,
          hands: work.hands,
          seconds: rate ? Math.ceil(work.remaining / rate) : null,
        }
      : null,
  };
}

export function summarizeEngines(context: GunneryView): EngineSummary[] {
  return context.ship.engines.map((engine) => summarizeEngine(context, engine));
}

/** Returns a stat for each ammunition type that the ship has or can use. */
export function getMagazineStats(context: GunneryView): Stat[] {
  const types = context.ship.engines.map((engine) => getEngineType(context, engine));
  const isUsed = (label: string): boolean =>
    types.some((type) => (label === "pots" ? usesPots(type) : type.missile === label));
  return Object.entries(context.ship.magazine)
    .filter(([label, count]) => count > 0 || isUsed(label))
    .map(([label, count]) => ({
      label,
      text: createMessage(label, { count }),
      provenance: "printed",
    }));
}
