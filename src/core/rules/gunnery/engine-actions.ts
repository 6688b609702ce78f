/** Engine actions other than firing. */
import type { Action } from "../../engine/action.ts";
import {
  SHIP_ID_INPUT,
  defineChoiceInput,
  defineBooleanInput,
  defineIntegerInput,
} from "../../engine/inputs.ts";
import { type Refusal, createRefusal, createTermValue } from "../../engine/message.ts";
import { filterProcesses, findProcess, hasProcess } from "../../engine/process.ts";
import { ROUND } from "../../engine/time-units.ts";
import { getBearingTo, normalizeBearing, getRelativePose } from "../common/geometry.ts";
import { checkCanAim } from "./aiming.ts";
import { ENGINE_NUMBER_INPUT, chooseEngine, checkHasEngines } from "./armament.ts";
import { isStanding, createEngineValues } from "./engine-type.ts";
import { getEngineType, getGunneryHooks } from "./book-hooks.ts";
import {
  startEngineWork,
  assignEngineCrew,
  REPAIR_SECONDS,
  type Work,
  getEngineWork,
} from "./engine-crew.ts";
import { defineGunneryAction, AIMS, type Engine, type Gunner, type GunneryView } from "./state.ts";

/** The value for catapults (`stones`) is house. */
const ROUNDS_TO_TRAIN = { bolts: 3, stones: 6 } as const;

const layEngineAction = defineGunneryAction({
  id: "lay-engine",
  allowedPosts: ["artillerist"],
  inputs: {
    engine: ENGINE_NUMBER_INPUT,
    aim: defineChoiceInput(AIMS, null),
    pitch: defineBooleanInput(null),
    gunners: defineIntegerInput(1, 20, null),
  },
  checkPreconditions: checkHasEngines,
  resolve(context, { engine: number, aim, pitch, gunners }) {
    const chosen = chooseEngine(context, number);
    if (!chosen.ok) return chosen.reason;
    const engine = chosen.value;
    const reason = checkCanAim(context, engine, aim ?? engine.aim);
    if (reason) return reason;
    if (pitch && !getEngineType(context, engine).throwsPitch)
      return createRefusal("throws-no-pitch");
    engine.aim = aim ?? engine.aim;
    engine.pitch = pitch ?? engine.pitch;
    engine.crew = gunners ?? engine.crew;
    for (const work of gunners ? getEngineWork(context.ship, engine) : [])
      assignEngineCrew(context, work);
    return undefined;
  },
});

export function checkCanTrain(context: GunneryView, engine: Engine): Refusal | undefined {
  if (getGunneryHooks(context).isWreck(context.ship)) return createRefusal("wreck-cannot-shoot");
  if (getEngineType(context, engine).fixed)
    return createRefusal("engine-fixed", createEngineValues(engine));
  const values = { ...createEngineValues(engine), state: createTermValue(engine.state) };
  return isStanding(engine) ? undefined : createRefusal("engine-out", values);
}

const trainEngineAction = defineGunneryAction({
  id: "train-engine",
  allowedPosts: ["artillerist"],
  inputs: { target: SHIP_ID_INPUT, engine: ENGINE_NUMBER_INPUT },
  checkPreconditions: checkHasEngines,
  resolve(context, { target, engine: number }) {
    const chosen = chooseEngine(context, number, (candidate) => checkCanTrain(context, candidate));
    if (!chosen.ok) return chosen.reason;
    const engine = chosen.value;
    const other = context.getOtherShip(target);
    const pose = other && getRelativePose(context, other);
    const reason = checkCanTrain(context, engine);
    if (reason || !pose) return reason ?? createRefusal("no-bearing");
    const { missile } = getEngineType(context, engine);
    const seconds = ROUNDS_TO_TRAIN[missile] * ROUND;
    const work = startEngineWork(context, engine, "training", seconds);
    work.facing = normalizeBearing(Math.round(getBearingTo(pose.middle, engine)));
    const values = { ...createEngineValues(engine), other: { ship: target }, span: { seconds } };
    const provenance = missile === "bolts" ? "printed" : "house";
    return context.emitEvent("training-begins", values, { provenance, logged: false });
  },
});

export function checkCanRepair(context: GunneryView, engine: Engine): Refusal | undefined {
  if (getGunneryHooks(context).isWreck(context.ship)) return createRefusal("beyond-repair");
  if (getEngineWork(context.ship, engine, "under-repair").length > 0) {
    return createRefusal("engine-busy", {
      ...createEngineValues(engine),
      task: createTermValue("under-repair"),
    });
  }
  const values = { ...createEngineValues(engine), state: createTermValue(engine.state) };
  return REPAIR_SECONDS[engine.state] ? undefined : createRefusal("no-repair-for", values);
}

const repairEngineAction = defineGunneryAction({
  id: "repair-engine",
  allowedPosts: ["artillerist"],
  inputs: { engine: ENGINE_NUMBER_INPUT },
  checkPreconditions: checkHasEngines,
  resolve(context, { engine: number }) {
    const chosen = chooseEngine(context, number, (candidate) => checkCanRepair(context, candidate));
    if (!chosen.ok) return chosen.reason;
    const engine = chosen.value;
    const reason = checkCanRepair(context, engine);
    if (reason) return reason;
    const seconds = REPAIR_SECONDS[engine.state] ?? 0;
    startEngineWork(context, engine, "under-repair", seconds);
    const values = { ...createEngineValues(engine), span: { seconds } };
    return context.emitEvent("engine-repair-begins", values, { provenance: "house" });
  },
});

function isStoodDown({ ship }: GunneryView, { ordered }: Work): boolean {
  return ordered === 0 || (ordered === null && !ship.damageControl);
}

function getStoodDownWork(context: GunneryView): Work[] {
  return filterProcesses(context.ship, "engine-work").filter((work) => isStoodDown(context, work));
}

const ceaseFireAction = defineGunneryAction({
  id: "cease-fire",
  allowedPosts: ["artillerist"],
  group: "guns",
  inputs: {},
  isVisible: (context) => !checkHasEngines(context),
  checkPreconditions(context) {
    const isBusy = filterProcesses(context.ship, "engine-work").some(
      (work) => !isStoodDown(context, work),
    );
    return isBusy || hasProcess(context.ship, "pitch-kettle")
      ? undefined
      : createRefusal("not-firing");
  },
  resolve(context) {
    for (const work of filterProcesses(context.ship, "engine-work")) work.ordered = 0;
    for (const engine of context.ship.engines) engine.ranged = null;
    context.endProcesses(findProcess(context.ship, "pitch-kettle"));
    context.emitEvent("fire-ceased");
  },
});

const manEnginesAction = defineGunneryAction({
  id: "man-engines",
  allowedPosts: ["artillerist"],
  group: "guns",
  inputs: {},
  isVisible: (context) => getStoodDownWork(context).length > 0,
  checkPreconditions: (context) =>
    getStoodDownWork(context).length > 0 ? undefined : createRefusal("engines-manned"),
  resolve(context) {
    for (const work of getStoodDownWork(context)) assignEngineCrew(context, work);
    context.emitEvent("engines-manned", {}, { logged: false });
  },
});

export const ENGINE_ACTIONS: readonly Action<Gunner>[] = [
  layEngineAction,
  trainEngineAction,
  repairEngineAction,
  ceaseFireAction,
  manEnginesAction,
];
