/** The work of an engine's crew: loading it, training it and repairing it. */
import {
  createForceableRefusal,
  createMessage,
  type Refusal,
  createRefusal,
  createTermValue,
} from "../../engine/message.ts";
import { filterProcesses } from "../../engine/process.ts";
import { HOUR, ROUND, TURN } from "../../engine/time-units.ts";
import { getShipOutline } from "../common/geometry.ts";
import { countFreeHands } from "../../engine/hand-allocation.ts";
import { getShipHexAt, getHexSection } from "./deck-positions.ts";
import { canShoot, type EngineType, isStanding, createEngineValues } from "./engine-type.ts";
import { getEngineType, getGunneryHooks } from "./book-hooks.ts";
import type {
  Engine,
  EngineState,
  Gunner,
  GunneryContext,
  GunneryProcessRule,
  ProcessState,
  GunneryView,
} from "./state.ts";

export type Work = ProcessState<"engine-work">;

/** A common multiple of the loading times in rounds. The rate for any other time is rounded up. */
const LOADING_ROUNDS_MULTIPLE = 360;
export const LOADING_WORK = LOADING_ROUNDS_MULTIPLE * ROUND;
/** The rate of training and repair with a full crew. It is halved with too few hands. */
const FULL_RATE = 2;
const TRAINERS = 4;
/** Hand allocation priority: after damage control. */
const RANK = 9;

/** House. The hour is what first-edition allows for a point of repair at sea. */
export const REPAIR_SECONDS: Readonly<Partial<Record<EngineState, number>>> = {
  offset: 2 * ROUND,
  impaired: TURN,
  damaged: HOUR,
  wrecked: 8 * HOUR,
};

/**
 * Below the minimum crew, loading takes the longer of double time or one more round per missing
 * hand.
 */
export function getLoadingRounds({ crew, rounds }: EngineType, hands: number): number {
  if (hands >= crew[0]) return rounds[hands >= crew[1] ? 1 : 0];
  return rounds[0] + Math.max(rounds[0], crew[0] - hands);
}

export function findEngine({ engines }: Gunner, number: number | null): Engine | undefined {
  return engines.find((engine) => engine.number === number);
}

/** Returns the engine's work processes. Only the last one progresses. */
export function getEngineWork(ship: Gunner, { number }: Engine, task?: Work["task"]): Work[] {
  return filterProcesses(ship, "engine-work").filter(
    (work) => work.engine === number && (task ?? work.task) === work.task,
  );
}

/** Returns a refusal if `engine` can be neither loaded nor fired. */
export function checkEngineOperable(context: GunneryView, engine: Engine): Refusal | undefined {
  const { ship } = context;
  if (getGunneryHooks(context).isWreck(ship)) return createRefusal("wreck-cannot-shoot");
  if (!canShoot(engine))
    return createRefusal("engine-out", {
      ...createEngineValues(engine),
      state: createTermValue(engine.state),
    });
  const isFouled = filterProcesses(ship, "fallen-rigging").some(
    ({ section }) =>
      section ===
      getHexSection(getShipOutline(context), getShipHexAt(getShipOutline(context), engine.ahead)),
  );
  return isFouled
    ? createForceableRefusal("engine-fouled", createEngineValues(engine))
    : getEngineType(context, engine).checkCanOperate?.(context);
}

function countRequiredHands(context: GunneryView, work: Work): number {
  const engine = findEngine(context.ship, work.engine);
  if (!engine || getEngineWork(context.ship, engine).at(-1) !== work) return 0;
  if (work.task === "loading") return checkEngineOperable(context, engine) ? 0 : engine.crew;
  const gunnery = getGunneryHooks(context);
  if (gunnery.isWreck(context.ship) || engine.state === "destroyed") return 0;
  const [min] = getEngineType(context, engine).crew;
  if (work.task === "training") return Math.max(TRAINERS, min);
  return isStanding(engine) || gunnery.canRepair(context) ? min : 0;
}

/** Sets `work.ordered` explicitly if automatic allocation (`damageControl`) is off. */
export function assignEngineCrew(context: GunneryContext, work: Work): void {
  const hands = countRequiredHands(context, work) || findEngine(context.ship, work.engine)?.crew;
  work.ordered = context.ship.damageControl ? null : (hands ?? 0);
}

/**
 * Starts or restarts `task`. Assigns hands immediately, so the next engine of a volley cannot use
 * them.
 */
export function startEngineWork(
  context: GunneryContext,
  engine: Engine,
  task: Work["task"],
  seconds: number = 0,
): Work {
  const spare = getEngineWork(context.ship, engine).reduce(
    (sum, { hands }) => sum + hands,
    countFreeHands(context),
  );
  context.endProcesses(...getEngineWork(context.ship, engine, task));
  for (const waiting of getEngineWork(context.ship, engine)) waiting.hands = 0;
  const amount = task === "loading" ? LOADING_WORK : FULL_RATE * seconds;
  const work = context.startProcess("engine-work", amount, {
    engine: engine.number,
    task,
    facing: engine.facing,
  });
  assignEngineCrew(context, work);
  work.hands = Math.min(spare, countRequiredHands(context, work));
  return work;
}

export const engineWorkRule: GunneryProcessRule<"engine-work"> = {
  stage: "job",
  rate(context, work) {
    const [engine, needed] = [
      findEngine(context.ship, work.engine),
      countRequiredHands(context, work),
    ];
    if (!engine || needed === 0 || work.hands === 0) return 0;
    if (work.task !== "loading") return work.hands < needed ? 1 : FULL_RATE;
    return Math.ceil(
      LOADING_ROUNDS_MULTIPLE / getLoadingRounds(getEngineType(context, engine), work.hands),
    );
  },
  work: {
    duty: "serving-engines",
    rank: RANK,
    needs: countRequiredHands,
    getUsefulHandCount: (spare) => spare,
  },
  onExpire(context, work) {
    const engine = findEngine(context.ship, work.engine);
    context.endProcesses(work);
    if (!engine) return;
    if (work.task === "loading")
      return context.emitEvent("engine-loaded", createEngineValues(engine), { logged: false });
    if (work.task === "training") engine.facing = work.facing;
    else if (engine.state !== "destroyed") engine.state = "ready";
    const kind = work.task === "training" ? "engine-trained" : "engine-repaired";
    return context.emitEvent(kind, createEngineValues(engine), {
      weight: "milestone",
      logged: false,
    });
  },
  getStatus(view, work) {
    const engine = findEngine(view.ship, work.engine);
    if (!engine || work.task !== "under-repair") return undefined;
    const isPaused = !isStanding(engine) && !getGunneryHooks(view).canRepair(view);
    return isPaused
      ? { text: createMessage("engine-repair-paused", createEngineValues(engine)) }
      : undefined;
  },
};

export const fallenRiggingRule: GunneryProcessRule<"fallen-rigging"> = {
  stage: "job",
  onExpire(context, process) {
    context.endProcesses(process);
    context.emitEvent(
      "rigging-cleared",
      { section: createTermValue(process.section) },
      { logged: false },
    );
  },
  getStatus: (_context, { section }) => ({
    text: createMessage("fallen-rigging", { section: createTermValue(section) }),
    clock: "public",
  }),
};
