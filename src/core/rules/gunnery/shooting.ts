/** Firing one engine, or all that bear. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import {
  SHIP_ID_INPUT,
  defineChoiceInput,
  defineBooleanInput,
  defineIntegerInput,
} from "../../engine/inputs.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import { createRefusal, createTermValue, type Values } from "../../engine/message.ts";
import { getTargetShip } from "../common/engagement.ts";
import { hasSurrendered } from "../common/surrendered.ts";
import {
  ATTACK_ROLL,
  type ShotOverrides,
  type AimedShot,
  aimEngine,
  checkShot,
  type Odds,
  getAttackOdds,
  checkReady,
} from "./aiming.ts";
import { ENGINE_NUMBER_INPUT, chooseEngine, checkHasEngines } from "./armament.ts";
import { COVER_INPUT, getCoverModifiers } from "./cover.ts";
import { createEngineValues, type ShotResult, usesPots } from "./engine-type.ts";
import { getEngineType } from "./book-hooks.ts";
import { openFire } from "./hit-resolution.ts";
import { startEngineWork, getEngineWork } from "./engine-crew.ts";
import {
  defineGunneryAction,
  AIMS,
  type Engine,
  type Gunner,
  type GunneryContext,
  type GunneryView,
} from "./state.ts";
import { createFailure, createSuccess, type Result } from "../../engine/result.ts";

const COMBAT_HEX_FEET = 5;
/** The armour class, by missile, of a target other than a hull. */
export const ARMOUR_AGAINST = { bolts: 10, stones: 0 } as const;
/** Reconstructed. */
export const MAN_SIZED = -2;

const EVENT_KIND_BY_RESULT: Readonly<Record<ShotResult, string>> = {
  miss: "shot-misses",
  hit: "shot-hits",
  critical: "shot-critical",
  misfire: "shot-misfires",
};

/** Rolls to hit, consumes the missile and starts reloading. */
function rollEngineAttack(
  context: GunneryContext,
  engine: Engine,
  odds: Odds,
  pitch: boolean,
  targetValues: Values,
): ShotResult {
  const type = getEngineType(context, engine);
  context.roll(ATTACK_ROLL, createFormula(1, 20), odds);
  const face = context.commandContext.throws.at(-1)?.faces[0] ?? 0;
  const hit = face >= type.criticalFrom ? "critical" : "hit";
  const isHit = face === 20 || face >= odds.needed;
  const result = face === 1 && type.misfires ? "misfire" : isHit ? hit : "miss";
  const { magazine } = context.ship;
  const missile = pitch && usesPots(type) ? "pots" : type.missile;
  if (result !== "misfire") magazine[missile] = Math.max(0, magazine[missile] - 1);
  context.endProcesses(...getEngineWork(context.ship, engine));
  startEngineWork(context, engine, "loading");
  const values = {
    ...createEngineValues(engine),
    ...targetValues,
    face,
    needed: Math.max(1, odds.needed),
  };
  context.emitEvent(EVENT_KIND_BY_RESULT[result], values, { book: type.book, logged: false });
  return result;
}

function fireShot(
  context: GunneryContext,
  shot: AimedShot,
  modifier: number,
  weight: "news" | "routine",
): boolean {
  const { engine, type, feet, pitch, hex } = shot;
  const other = getTargetShip(context, shot.other.id);
  const mark = type.getTargetDefense(shot);
  mark.modifiers.push(
    ...getCoverModifiers(shot.cover),
    ...createModifiers(["gm-modifier", modifier]),
  );
  // Ranging shots from an earlier engagement with this target do not count.
  if (!context.ship.engaged.includes(other.id)) {
    for (const candidate of context.ship.engines)
      if (candidate.ranged?.target === other.id) candidate.ranged = null;
  }
  openFire(context, other);
  engine.ranged = { target: other.id, shots: shot.earlier + 1 };
  const targetValues = { other: { ship: other.id } };
  const result = rollEngineAttack(
    context,
    engine,
    getAttackOdds(context, engine, mark),
    pitch,
    targetValues,
  );
  const range = feet === undefined ? undefined : { feet, count: Math.ceil(feet / COMBAT_HEX_FEET) };
  const [measured, unmeasured] = type.fixed
    ? ["laid-on-hex", "laid-on-hex-unmeasured"]
    : ["laid", "laid-unmeasured"];
  const values = { aim: createTermValue(shot.aim), armourClass: mark.armourClass, hex, ...range };
  context.emitEvent(range ? measured : unmeasured, values, {
    weight,
    book: type.book,
    logged: false,
  });
  type.applyAttackResult(context, other, shot, result);
  return result === "hit" || result === "critical";
}

function prepareShot(
  context: GunneryView,
  { target, engine, ...declared }: ShotOverrides & { target: string; engine: number | null },
): Result<AimedShot> {
  const other = context.getOtherShip(target);
  if (!other) return createFailure("no-such-ship", { id: target });
  const aimAtTarget = (candidate: Engine): AimedShot =>
    aimEngine(context, other, candidate, declared);
  const chosen = chooseEngine(context, engine, (candidate) => checkShot(aimAtTarget(candidate)));
  return chosen.ok ? createSuccess(aimAtTarget(chosen.value)) : chosen;
}

const shootAction = defineGunneryAction({
  id: "shoot",
  allowedPosts: ["artillerist"],
  forecast: {
    successEvents: ["shot-hits", "shot-critical"],
    targetSuccessEvents: ["hull-damaged", "hit-unpriced"],
  },
  inputs: {
    target: SHIP_ID_INPUT,
    engine: ENGINE_NUMBER_INPUT,
    aim: defineChoiceInput(AIMS, null),
    targetCover: COVER_INPUT,
    pitch: defineBooleanInput(null),
    feet: defineIntegerInput(0, 100_000, null),
    hex: defineIntegerInput(1, 100, null),
    broadside: defineBooleanInput(null),
    modifier: { ...defineIntegerInput(-30, 30, 0), gmOnly: true },
  },
  checkPreconditions: checkHasEngines,
  checkInputs(context, inputs) {
    const shot = prepareShot(context, inputs);
    return shot.ok ? checkShot(shot.value) : shot.reason;
  },
  resolve(context, inputs) {
    const shot = prepareShot(context, inputs);
    return shot.ok ? void fireShot(context, shot.value, inputs.modifier, "news") : shot.reason;
  },
});

const volleyAction = defineGunneryAction({
  id: "volley",
  quickSlots: { fight: 1, sinking: 6 },
  allowedPosts: ["artillerist"],
  forecast: {
    successEvents: ["shot-hits", "shot-critical"],
    targetSuccessEvents: ["hull-damaged", "hit-unpriced"],
  },
  inputs: { target: SHIP_ID_INPUT, feet: defineIntegerInput(0, 100_000, null) },
  checkPreconditions: checkHasEngines,
  checkInputs(context, inputs) {
    if (hasSurrendered(context)) return createRefusal("colours-struck");
    const shot = prepareShot(context, { ...inputs, engine: null });
    return !shot.ok || checkShot(shot.value) ? createRefusal("nothing-bears") : undefined;
  },
  resolve(context, { target, feet }) {
    const hits: boolean[] = [];
    for (const engine of context.ship.engines) {
      const shot = aimEngine(context, getTargetShip(context, target), engine, { feet });
      if (!checkShot(shot)) hits.push(fireShot(context, shot, 0, "routine"));
    }
    const values = { other: { ship: target }, count: hits.filter(Boolean).length, of: hits.length };
    context.emitEvent("volley", values, { weight: "milestone" });
  },
});

function chooseEngineForCreature(context: GunneryView, number: number | null): Result<Engine> {
  return chooseEngine(context, number, (candidate) => checkReady(context, candidate, false));
}

/** Creatures are not in the fleet, so the GM judges the range and applies the damage. */
const shootCreatureAction = defineGunneryAction({
  id: "shoot-creature",
  allowedPosts: ["artillerist"],
  group: "guns",
  inputs: {
    engine: ENGINE_NUMBER_INPUT,
    large: defineBooleanInput(true),
    armourClass: defineIntegerInput(-10, 10, null),
  },
  isVisible: (context) => !checkHasEngines(context),
  checkPreconditions: checkHasEngines,
  checkInputs(context, inputs) {
    const engine = chooseEngineForCreature(context, inputs.engine);
    return engine.ok ? checkReady(context, engine.value, false) : engine.reason;
  },
  resolve(context, { engine: number, large, armourClass }) {
    const chosen = chooseEngineForCreature(context, number);
    if (!chosen.ok) return chosen.reason;
    const engine = chosen.value;
    const type = getEngineType(context, engine);
    const odds = getAttackOdds(context, engine, {
      armourClass: armourClass ?? ARMOUR_AGAINST[type.missile],
      modifiers: createModifiers(["man-sized", !large && MAN_SIZED]),
    });
    engine.ranged = null;
    const result = rollEngineAttack(context, engine, odds, false, {
      other: createTermValue("the-creature"),
    });
    if (result === "miss" || result === "misfire") return undefined;
    return context.emitEvent("creature-hit", {
      damage: context.roll("wound", type[large ? "large" : "person"]),
    });
  },
});

export const SHOOTING_ACTIONS: readonly Action<Gunner>[] = [
  shootAction,
  volleyAction,
  shootCreatureAction,
];
