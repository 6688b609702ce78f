/** Aiming an engine at a ship: range, firing arc and the roll needed to hit. */
import type { Modifier } from "../../engine/events.ts";
import { createModifiers, getActiveModifiers } from "../../engine/modifiers.ts";
import {
  createForceableRefusal,
  type Refusal,
  createRefusal,
  createTermValue,
} from "../../engine/message.ts";
import type { ShipView } from "../../engine/context.ts";
import {
  getAspectAngle,
  getFeetToHull,
  getFeetWithinArc,
  type RelativePose,
  getRelativePose,
  getShipOutline,
  transformDeckPoint,
} from "../common/geometry.ts";
import type { Arc } from "../../engine/position.ts";
import { countFreeHands } from "../../engine/hand-allocation.ts";
import { getRangeFeet } from "../naval-combat/range.ts";
import { hasSurrendered } from "../common/surrendered.ts";
import { getPostAttackModifiers } from "../characters/posts.ts";
import { checkCover, type Cover } from "./cover.ts";
import { getShipHexCorners, countShipHexes } from "./deck-positions.ts";
import { createEngineValues, type Shot } from "./engine-type.ts";
import { getEngineType } from "./book-hooks.ts";
import { checkAmmunition } from "./magazine.ts";
import { checkEngineOperable, getEngineWork } from "./engine-crew.ts";
import type { Aim, Engine, GunneryView } from "./state.ts";
import { checkLineOfFire } from "./line-of-fire.ts";

export const ATTACK_ROLL = "engine-attack";
/** House. */
const IMPAIRED = -2;
const BROADSIDE_DEGREES = 45;

/** Optional overrides for a shot. An omitted value is measured, or is the engine's default. */
export interface ShotOverrides {
  aim?: Aim | null;
  targetCover?: Cover | null;
  pitch?: boolean | null;
  feet?: number | null;
  hex?: number | null;
  broadside?: boolean | null;
}

export interface AimedShot extends Shot {
  bears: boolean;
}

export function getEngineArc(context: GunneryView, engine: Engine): Arc {
  const { ahead, starboard, facing } = engine;
  return { at: { ahead, starboard }, facing, arc: getEngineType(context, engine).arc };
}

function getHexPose(other: ShipView, pose: RelativePose, hex: number): RelativePose {
  return {
    ...pose,
    hull: getShipHexCorners(getShipOutline(other), hex).map((corner) =>
      transformDeckPoint(pose, corner),
    ),
  };
}

/** Returns the nearest hex of `other` within `arc`, or the middle hex if none can be measured. */
function findNearestHex(other: ShipView, arc: Arc, pose: RelativePose | undefined): number {
  const count = countShipHexes(getShipOutline(other));
  let nearest = { hex: Math.ceil(count / 2), feet: Infinity };
  if (!pose) return nearest.hex;
  for (let hex = 1; hex <= count; hex++) {
    const feet = getFeetWithinArc(arc, getHexPose(other, pose, hex)) ?? Infinity;
    if (feet < nearest.feet) nearest = { hex, feet };
  }
  return nearest.hex;
}

export function aimEngine(
  context: GunneryView,
  other: ShipView,
  engine: Engine,
  declared: ShotOverrides = {},
): AimedShot {
  const [type, arc, pose] = [
    getEngineType(context, engine),
    getEngineArc(context, engine),
    getRelativePose(context, other),
  ];
  const targetPose = pose && declared.hex ? getHexPose(other, pose, declared.hex) : pose;
  const within = targetPose && getFeetWithinArc(arc, targetPose);
  const measured = targetPose
    ? (within ?? getFeetToHull(arc.at, targetPose))
    : getRangeFeet(context, other);
  const feet = declared.feet ?? (measured === undefined ? undefined : Math.round(measured));
  const pitch = Boolean(type.throwsPitch && (declared.pitch ?? engine.pitch));
  const band = type
    .getRangeBands(pitch)
    .findLast(({ fromFeet }, index) => index === 0 || (feet ?? 0) > fromFeet);
  const isRanged = engine.ranged?.target === other.id && context.ship.engaged.includes(other.id);
  return {
    attacker: context,
    other,
    engine,
    type,
    aim: declared.aim ?? (declared.targetCover ? "crew" : engine.aim),
    cover: declared.targetCover ?? null,
    pitch,
    feet,
    band: band?.label ?? "",
    hex: declared.hex ?? findNearestHex(other, arc, pose),
    broadside:
      declared.broadside ?? (!!pose && Math.abs(getAspectAngle(pose) - 90) <= BROADSIDE_DEGREES),
    earlier: isRanged ? (engine.ranged?.shots ?? 0) : 0,
    bears: !targetPose || within !== undefined,
  };
}

/** Returns the first non-forceable refusal, or else the first forceable one. */
export function pickStrictestRefusal(
  reasons: readonly (Refusal | false | undefined)[],
): Refusal | undefined {
  const found = reasons.filter((reason) => reason !== false && reason !== undefined);
  return found.find(({ forceable }) => !forceable) ?? found[0];
}

/** Returns a refusal if `engine` cannot fire, regardless of target. */
export function checkReady(
  context: GunneryView,
  engine: Engine,
  pitch: boolean,
): Refusal | undefined {
  const task = getEngineWork(context.ship, engine).at(-1)?.task;
  return pickStrictestRefusal([
    checkEngineOperable(context, engine),
    task &&
      createForceableRefusal("engine-busy", {
        ...createEngineValues(engine),
        task: createTermValue(task),
      }),
    checkAmmunition(context, getEngineType(context, engine), pitch),
    countFreeHands(context) === 0 && createForceableRefusal("no-gunners"),
  ]);
}

export function checkCanAim(context: GunneryView, engine: Engine, aim: Aim): Refusal | undefined {
  const values = {
    ...createEngineValues(engine),
    aim: createTermValue(aim),
    input: { input: "aim" },
  };
  return getEngineType(context, engine).aims.includes(aim)
    ? undefined
    : createRefusal("cannot-aim", values);
}

export function checkShot(shot: AimedShot): Refusal | undefined {
  const { attacker: context, other, engine, type, aim, pitch, feet, hex, bears } = shot;
  const bands = type.getRangeBands(pitch);
  const [min, max] = [bands[0]?.fromFeet ?? 0, bands.at(-1)?.toFeet ?? 0];
  const count = countShipHexes(getShipOutline(other));
  return pickStrictestRefusal([
    other.ship.sunk && createRefusal("target-sunk"),
    hasSurrendered(context) && createForceableRefusal("colours-struck"),
    checkCanAim(context, engine, aim),
    checkCover(other, shot.cover),
    shot.cover !== null && aim !== "crew" && createRefusal("cover-needs-crew-aim"),
    hex > count && createRefusal("no-such-hex", { count, input: { input: "hex" } }),
    checkReady(context, engine, pitch),
    feet !== undefined && feet < min && createForceableRefusal("too-close", { feet, least: min }),
    feet !== undefined && feet > max && createForceableRefusal("too-far", { feet, most: max }),
    !bears && createForceableRefusal("out-of-arc", createEngineValues(engine)),
    bears && checkLineOfFire(context, other, engine),
  ]);
}

export interface Odds {
  modifiers: Modifier[];
  /** The minimum d20 face that hits. It may exceed 20; a natural 20 still hits. */
  needed: number;
}

export function getAttackOdds(
  context: GunneryView,
  engine: Engine,
  mark: { armourClass: number; modifiers: Modifier[] },
): Odds {
  const allModifiers = [
    ...mark.modifiers,
    ...getEngineType(context, engine).getAttackerModifiers(context),
    // An engine type with its own THAC0 gets no artillerist modifier.
    ...(getEngineType(context, engine).thac0 === undefined
      ? getPostAttackModifiers(
          context.ship,
          "artillerist",
          engine.thac0,
          context.ship.engines.indexOf(engine),
        )
      : []),
    ...createModifiers(["impaired", engine.state === "impaired" && IMPAIRED]),
  ];
  const needed = [...allModifiers, ...getActiveModifiers(context.ship, ATTACK_ROLL)].reduce(
    (face, { value }) => face - value,
    engine.thac0 - mark.armourClass,
  );
  return { modifiers: allModifiers, needed };
}

/** The lowest face of the d20 that would hit. */
export function getMinHitFace(shot: Shot): number {
  const { needed } = getAttackOdds(shot.attacker, shot.engine, shot.type.getTargetDefense(shot));
  return Math.min(20, Math.max(shot.type.misfires ? 2 : 1, needed));
}
