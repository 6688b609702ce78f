/** Selecting a ship's engines, and the GM's actions to add, move and remove them. */
import type { Action } from "../../engine/action.ts";
import {
  defineChoiceInput,
  type ChoiceInput,
  defineBooleanInput,
  type NumberInput,
  defineIntegerInput,
} from "../../engine/inputs.ts";
import { type Refusal, createRefusal } from "../../engine/message.ts";
import { normalizeBearing, getFeetBetween, getShipOutline } from "../common/geometry.ts";
import { createMountedEngine, createFullMagazine, type DeckPosition } from "./deck-positions.ts";
import { type EngineType, createEngineValues } from "./engine-type.ts";
import { getEngineType, getGunneryHooks } from "./book-hooks.ts";
import { startEngineWork, findEngine, getEngineWork } from "./engine-crew.ts";
import {
  defineGunneryAction,
  type Engine,
  ENGINE_STATES,
  type Gunner,
  type GunneryContext,
  type GunneryView,
} from "./state.ts";
import { createFailure, createSuccess, type Result } from "../../engine/result.ts";

const MAX_ENGINES = 40;
/** The minimum distance between engines. */
const ROOM_FEET = 6;
export const ENGINE_NUMBER_INPUT: NumberInput<null> = defineIntegerInput(1, 1_000_000, null);

const DECK_POSITIONS = new Map<string, DeckPosition>([
  ["in-the-bow", [0.7, 0]],
  ["starboard-bow", [0.45, 45]],
  ["starboard-beam", [0, 90]],
  ["starboard-quarter", [-0.45, 135]],
  ["in-the-stern", [-0.7, 180]],
  ["port-quarter", [-0.45, 225]],
  ["port-beam", [0, 270]],
  ["port-bow", [0.45, 315]],
]);

/** Returns the id of the deck position whose facing is nearest to `facing`. */
export function getDeckPositionId(facing: number): string {
  return (
    [...DECK_POSITIONS.keys()][
      Math.round((facing * DECK_POSITIONS.size) / 360) % DECK_POSITIONS.size
    ] ?? ""
  );
}

export function checkHasEngines({ ship }: GunneryView): Refusal | undefined {
  return ship.engines.length === 0 ? createRefusal("no-engines") : undefined;
}

/** Returns engine `number` or, if it is `null`, the first engine with the least severe refusal. */
export function chooseEngine(
  { ship }: GunneryView,
  number: number | null,
  checkEngine: (engine: Engine) => Refusal | undefined = () => undefined,
): Result<Engine> {
  const chosen =
    number === null
      ? (ship.engines.find((candidate) => !checkEngine(candidate)) ??
        ship.engines.find((candidate) => checkEngine(candidate)?.forceable) ??
        ship.engines[0])
      : findEngine(ship, number);
  return chosen
    ? createSuccess(chosen)
    : createFailure("no-such-engine", { number: number ?? 1, input: { input: "engine" } });
}

export const DECK_POSITION_INPUT: ChoiceInput<string, string> = defineChoiceInput(
  [...DECK_POSITIONS.keys()],
  "in-the-bow",
);

export function checkDeckCapacity({ ship }: GunneryView): Refusal | undefined {
  return ship.engines.length < MAX_ENGINES
    ? undefined
    : createRefusal("deck-full", { max: MAX_ENGINES });
}

export function mountEngine(context: GunneryContext, kind: string, place: string): void {
  const { engines } = context.ship;
  const [type, outline] = [getEngineType(context, { kind }), getShipOutline(context)];
  const number = Math.max(0, ...engines.map((candidate) => candidate.number)) + 1;
  const engine = createMountedEngine(
    outline,
    [type, ...(DECK_POSITIONS.get(place) ?? [0, 0])],
    number,
  );
  const step = engine.ahead > 0 ? -1 : 1;
  const isCrowded = (): boolean =>
    engines.some((candidate) => getFeetBetween(candidate, engine) < ROOM_FEET);
  while (isCrowded() && 2 * (engine.ahead * step + 1) < outline.lengthFeet) engine.ahead += step;
  engines.push(engine);
  context.emitEvent("engine-mounted", createEngineValues(engine));
  getGunneryHooks(context).onEngineMounted?.(context, type);
}

function createAddEngineAction(types: readonly EngineType[]): Action<Gunner> {
  const kinds = types.map(({ id }) => id);
  return defineGunneryAction({
    id: "add-engine",
    group: "armoury",
    gmOnly: true,
    opensDialog: true,
    inputs: { kind: defineChoiceInput(kinds, kinds[0] ?? ""), place: DECK_POSITION_INPUT },
    checkPreconditions: checkDeckCapacity,
    resolve(context, { kind, place }) {
      const [{ magazine }, type] = [context.ship, getEngineType(context, { kind })];
      const outfit = createFullMagazine([type]);
      magazine[type.missile] += outfit[type.missile];
      magazine.pots += outfit.pots;
      mountEngine(context, kind, place);
    },
  });
}

const fitEngineAction = defineGunneryAction({
  id: "fit-engine",
  gmOnly: true,
  opensDialog: true,
  inputs: {
    engine: ENGINE_NUMBER_INPUT,
    ahead: defineIntegerInput(-1000, 1000, null),
    starboard: defineIntegerInput(-1000, 1000, null),
    facing: defineIntegerInput(-360, 360, null),
    thac0: defineIntegerInput(-10, 30, null),
    state: defineChoiceInput(ENGINE_STATES, null),
    loaded: defineBooleanInput(null),
  },
  checkPreconditions: checkHasEngines,
  resolve(context, { engine: number, ahead, starboard, facing, thac0, state, loaded }) {
    const chosen = chooseEngine(context, number);
    if (!chosen.ok) return chosen.reason;
    const engine = chosen.value;
    const { lengthFeet, beamFeet } = getShipOutline(context);
    for (const [input, feet, max] of [
      ["ahead", ahead, lengthFeet / 2],
      ["starboard", starboard, beamFeet / 2],
    ] as const) {
      if (Math.abs(feet ?? 0) > max)
        return createRefusal("overboard", { most: max, input: { input } });
    }
    if (state && state !== engine.state)
      context.endProcesses(...getEngineWork(context.ship, engine, "under-repair"));
    engine.ahead = ahead ?? engine.ahead;
    engine.starboard = starboard ?? engine.starboard;
    engine.facing = normalizeBearing(facing ?? engine.facing);
    engine.thac0 = thac0 ?? engine.thac0;
    engine.state = state ?? engine.state;
    const loading = getEngineWork(context.ship, engine, "loading");
    if (loaded) context.endProcesses(...loading);
    else if (loaded === false && loading.length === 0) startEngineWork(context, engine, "loading");
    return undefined;
  },
});

const removeEngineAction = defineGunneryAction({
  id: "remove-engine",
  gmOnly: true,
  inputs: { engine: ENGINE_NUMBER_INPUT },
  checkPreconditions: checkHasEngines,
  resolve(context, { engine: number }) {
    const chosen = chooseEngine(context, number);
    if (!chosen.ok) return chosen.reason;
    const engine = chosen.value;
    context.endProcesses(...getEngineWork(context.ship, engine));
    context.ship.engines = context.ship.engines.filter((candidate) => candidate !== engine);
    return context.emitEvent("engine-removed", createEngineValues(engine));
  },
});

export function createArmamentActions(types: readonly EngineType[]): Action<Gunner>[] {
  return [createAddEngineAction(types), fitEngineAction, removeEngineAction];
}
