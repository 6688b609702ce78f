import type { Formula } from "../../engine/dice.ts";
import type { Modifier } from "../../engine/events.ts";
import { type Refusal, createTermValue, type Values } from "../../engine/message.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import type { Cover } from "./cover.ts";
import {
  type Aim,
  type Engine,
  ENGINE_STATES,
  type GunneryContext,
  type GunneryView,
} from "./state.ts";

export interface Band {
  label: string;
  fromFeet: number;
  toFeet: number;
}

/** One engine aimed at one ship, with the declared and measured values. */
export interface Shot {
  attacker: GunneryView;
  other: ShipView;
  engine: Engine;
  type: EngineType;
  aim: Aim;
  /** The cover of the person aimed at. */
  cover: Cover | null;
  pitch: boolean;
  /** `undefined` if the ships have neither positions nor a chase. */
  feet: number | undefined;
  band: string;
  /** The target's ship hex, counted from its bow. */
  hex: number;
  broadside: boolean;
  /** The number of consecutive earlier shots by this engine at this target. */
  earlier: number;
}

export type ShotResult = "miss" | "hit" | "critical" | "misfire";

/** A kind of engine, with the rules that it is fired by. */
export interface EngineType {
  readonly id: string;
  /** The text to credit, if it is not the ship's own book. */
  readonly book?: string;
  readonly missile: "bolts" | "stones";
  readonly arc: number;
  readonly weightCoins: number;
  /** The minimum and full crew sizes. `rounds` is the loading time for each. */
  readonly crew: readonly [min: number, full: number];
  readonly rounds: readonly [min: number, full: number];
  /** Damage to a person. `large` is the damage to a large creature. */
  readonly person: Formula;
  readonly large: Formula;
  /** The first is the default. */
  readonly aims: readonly [Aim, ...Aim[]];
  readonly throwsPitch?: boolean;
  /** Pitch is applied to the missile itself, so no pot or kettle is needed. */
  readonly lightsShot?: boolean;
  /** It stands on a hardpoint, and cannot be trained. */
  readonly fixed?: boolean;
  /** The hull damage of a hit that destroys it. */
  readonly defence?: number;
  /** Overrides the default THAC0 of the crew chief. */
  readonly thac0?: number;
  readonly misfires?: boolean;
  readonly criticalFrom: number;
  getRangeBands(pitch: boolean): Band[];
  /** Returns a refusal if the engine can be neither loaded nor fired. */
  checkCanOperate?(context: GunneryView): Refusal | undefined;
  /** Returns the attack modifiers that do not depend on the target. */
  getAttackerModifiers(context: GunneryView): Modifier[];
  getTargetDefense(shot: Shot): { armourClass: number; modifiers: Modifier[] };
  /** Applies the effects of the attack roll's `result`. */
  applyAttackResult(
    context: GunneryContext,
    other: ShipContext,
    shot: Shot,
    result: ShotResult,
  ): void;
}

export function usesPots({ throwsPitch, lightsShot }: EngineType): boolean {
  return throwsPitch === true && !lightsShot;
}

export function createEngineValues({ kind, number }: Engine): Values {
  return { engine: createTermValue(kind), number };
}

export function canShoot({ state }: Engine): boolean {
  return state === "ready" || state === "impaired";
}

/** Returns whether the engine's state is better than `damaged`. */
export function isStanding({ state }: Engine): boolean {
  return ENGINE_STATES.indexOf(state) < ENGINE_STATES.indexOf("damaged");
}
