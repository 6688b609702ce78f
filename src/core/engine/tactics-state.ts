/** The stored state of a ship's movement on a scene and of its automatic captain. */
import * as v from "valibot";
import { Count } from "./process.ts";

export const ALLEGIANCES = ["party", "enemy", "neutral"] as const;
export type Allegiance = (typeof ALLEGIANCES)[number];
export const STANCES = ["manual", "board", "ram", "stand-off", "flee", "escort"] as const;
export type Stance = (typeof STANCES)[number];
export const PACES = ["full", "half", "stop"] as const;
export type Pace = (typeof PACES)[number];

const Finite = v.pipe(v.number(), v.finite());
const Feet = v.pipe(Finite, v.minValue(0));

const HelmSchema = v.strictObject({ heading: Finite, pace: v.picklist(PACES) });
export type Helm = v.InferOutput<typeof HelmSchema>;

export const TacticsSchema = v.strictObject({
  /** `null` until it is set. Read it with `getAllegiance`. */
  allegiance: v.nullable(v.picklist(ALLEGIANCES)),
  /** `stance` and `target` are visible only to the GM. */
  stance: v.picklist(STANCES),
  target: v.nullable(v.string()),
  helm: v.nullable(HelmSchema),
  /** A chase course that replaces `helm` each round. `feet` is the range when it was ordered. */
  following: v.nullable(
    v.strictObject({
      ship: v.string(),
      course: v.picklist(["closing", "opening", "holding"]),
      feet: Feet,
    }),
  ),
  /** Feet a round. */
  speedFeet: Feet,
  /** The side of the unfinished turn: -1 for port, 1 for starboard, 0 for none. */
  turnSide: v.picklist([-1, 0, 1]),
  /** The distance run straight since that turn was ordered. */
  leadFeet: Feet,
  /** A hull or the scene's edge obstructed the last move. */
  isBlocked: v.boolean(),
  /** Where the ship left the scene. A position at this point is ignored. */
  exit: v.nullable(v.strictObject({ x: Finite, y: Finite })),
  /** The quarters of hull or crew lost for which morale has been checked. */
  moraleLevel: Count,
  /** Consecutive rounds grappled to, or rammed into, an opponent. */
  lockedRounds: Count,
  /** The ids of the attacks that were possible at the end of the last round. */
  attackOptions: v.array(v.string()),
});
export type Tactics = v.InferOutput<typeof TacticsSchema>;

interface TacticalShip {
  readonly tactics: Tactics;
  readonly party: readonly unknown[];
}

export function createDefaultTactics(): Tactics {
  return {
    allegiance: null,
    stance: "manual",
    target: null,
    helm: null,
    following: null,
    speedFeet: 0,
    turnSide: 0,
    leadFeet: 0,
    isBlocked: false,
    exit: null,
    moraleLevel: 0,
    lockedRounds: 0,
    attackOptions: [],
  };
}

/** Defaults to `party` for a ship with characters aboard, and otherwise to `neutral`. */
export function getAllegiance({ tactics, party }: TacticalShip): Allegiance {
  return tactics.allegiance ?? (party.length > 0 ? "party" : "neutral");
}

/** Whether no player decides for the ship, so that its prompts and alarms must not stop time. */
export function isNonPlayerShip({ tactics, party }: TacticalShip): boolean {
  return tactics.allegiance === "enemy" || (tactics.stance !== "manual" && party.length === 0);
}

/** Whether the ship's movement is simulated, so that `speedFeet` is its actual speed. */
export function isSteered({ tactics }: TacticalShip): boolean {
  return tactics.helm !== null || tactics.following !== null || tactics.stance !== "manual";
}

/** `stance` and `target` are for the GM alone; `helm` and `following` are for observers. */
export interface TacticsStateSummary extends Pick<
  Tactics,
  "stance" | "target" | "helm" | "speedFeet"
> {
  allegiance: Allegiance;
  following: Omit<NonNullable<Tactics["following"]>, "feet"> | null;
  hasLeftScene: boolean;
}

export function summarizeTacticsState(view: {
  readonly ship: TacticalShip;
  readonly position: unknown;
}): TacticsStateSummary {
  const { stance, target, helm, following, speedFeet, exit } = view.ship.tactics;
  return {
    allegiance: getAllegiance(view.ship),
    stance,
    target,
    helm: helm && { ...helm },
    following: following && { ship: following.ship, course: following.course },
    speedFeet,
    hasLeftScene: exit !== null && view.position === undefined,
  };
}
