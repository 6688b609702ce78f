/** Shots, smoke, grapples and sinking, drawn on this client's canvas. Nothing is stored. */
import { getShipTokensByUuid, getViewedScene } from "../../documents/tokens/tokens.ts";
import { addEffect, type Effect, removeEffect } from "./effect-layer.ts";
import { drawGrapples, drawSettling, drawShot, drawSmoke } from "./effect-shapes.ts";

export interface Shot {
  shooterUuid: string;
  targetUuid: string;
  isHit: boolean;
  isArchery: boolean;
}

export interface ShipEffectState {
  isBurning: boolean;
  /** The compass bearing that smoke drifts towards. */
  smokeBearing: number;
  /** 0 for a sound ship, up to 1. */
  submergedShare: number;
  grappledUuids: string[];
}

/** A long advance may hold hundreds of shots, of which the last are shown. */
const MAX_SHOT_COUNT = 16;
const [SHOT_INTERVAL_MS, SHOT_DURATION_MS] = [140, 1400];
const [SMOKE_DURATION_MS, SETTLING_DURATION_MS, GRAPPLE_DURATION_MS] = [4000, 2500, 400];

/** For each token, its persistent effects by a key that changes with their appearance. */
const effectsByToken = new WeakMap<Token.Implementation, Map<string, Effect>>();

export function playShots(shots: readonly Shot[]): void {
  const tokensByUuid = getShipTokensByUuid(getViewedScene());
  for (const [index, shot] of shots.slice(-MAX_SHOT_COUNT).entries()) {
    const shooter = tokensByUuid.get(shot.shooterUuid)?.object;
    const target = tokensByUuid.get(shot.targetUuid)?.object;
    if (!shooter || !target) continue;
    const path = { ...shot, shooter, target, index };
    addEffect({
      name: shot.isHit ? "hit" : "splash",
      tokens: [shooter, target],
      delayMs: index * SHOT_INTERVAL_MS,
      durationMs: SHOT_DURATION_MS,
      draw: (graphics, ...frame) => drawShot(graphics, path, ...frame),
    });
  }
}

function createShipEffects(
  token: Token.Implementation,
  { isBurning, smokeBearing, submergedShare, grappledUuids }: ShipEffectState,
): Map<string, Effect> {
  const effects = new Map<string, Effect>();
  const common = { tokens: [token], isPersistent: true };
  if (submergedShare > 0) {
    effects.set(`settling ${submergedShare}`, {
      ...common,
      name: "settling",
      durationMs: SETTLING_DURATION_MS,
      draw: (graphics, ...frame) => drawSettling(graphics, token, submergedShare, ...frame),
    });
  }
  for (const uuid of grappledUuids) {
    const other = canvas.tokens?.placeables.findLast(({ actor }) => actor?.uuid === uuid);
    if (!other) continue;
    effects.set(`grapple ${other.document.id}`, {
      ...common,
      name: "grapple",
      tokens: [token, other],
      durationMs: GRAPPLE_DURATION_MS,
      draw: (graphics, ...frame) => drawGrapples(graphics, token, other, ...frame),
    });
  }
  if (isBurning) {
    effects.set(`smoke ${smokeBearing}`, {
      ...common,
      name: "smoke",
      durationMs: SMOKE_DURATION_MS,
      draw: (graphics, progress) => drawSmoke(graphics, token, smokeBearing, progress),
    });
  }
  return effects;
}

/** Replaces `token`'s persistent effects. One that is unchanged does not restart its animation. */
export function setShipEffects(
  token: Token.Implementation,
  state: ShipEffectState | undefined,
): void {
  const current = effectsByToken.get(token) ?? new Map<string, Effect>();
  const requested = state && !token.destroyed ? createShipEffects(token, state) : undefined;
  for (const [key, effect] of current) {
    if (requested?.has(key)) continue;
    removeEffect(effect);
    current.delete(key);
  }
  for (const [key, effect] of requested ?? []) {
    if (current.has(key)) continue;
    addEffect(effect);
    current.set(key, effect);
  }
  effectsByToken.set(token, current);
}
