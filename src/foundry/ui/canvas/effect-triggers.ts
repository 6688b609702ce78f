/** Decides when a visual effect is needed, so that the code that draws them loads on first use. */
import type { Event } from "../../../core/index.ts";
import { areEffectsEnabled } from "../../documents/settings/effects-setting.ts";
import { loadChunk } from "../../platform/lazy-load.ts";
import { loadCardChunk } from "../chat/lazy.ts";
import type { ShipEffectState, Shot } from "./effects.ts";

const SHOT_EVENT_KINDS = new Set(["shot-hits", "shot-critical", "shot-misses", "bows-shot"]);

let chunkPromise: Promise<typeof import("./effects.ts")> | undefined;

function loadEffects(): Promise<typeof import("./effects.ts")> {
  return (chunkPromise ??= loadChunk(import("./effects.ts")));
}

function toShots({ kind, ship, values: { other, hits } }: Event): Shot[] {
  if (typeof other !== "object" || !("ship" in other)) return [];
  if (kind === "hit-by")
    return [{ shooterUuid: other.ship, targetUuid: ship, isHit: true, isArchery: false }];
  if (!SHOT_EVENT_KINDS.has(kind)) return [];
  const isHit = kind !== "shot-misses" && hits !== 0;
  return [{ shooterUuid: ship, targetUuid: other.ship, isHit, isArchery: kind === "bows-shot" }];
}

/** `events` must be only those that this user may see. */
export async function showShotEffects(cardId: string, events: readonly Event[]): Promise<void> {
  if (!canvas.ready || !areEffectsEnabled()) return;
  const incomingHits = game.user.isGM ? [] : (await loadCardChunk()).findIncomingHits(cardId);
  const shots = [...events, ...incomingHits].flatMap(toShots);
  if (shots.length > 0) (await loadEffects()).playShots(shots);
}

/** `state` must hold only what this user may see. */
export async function showShipEffects(
  token: Token.Implementation,
  state: ShipEffectState | undefined,
): Promise<void> {
  const hasEffect =
    state && (state.isBurning || state.submergedShare > 0 || state.grappledUuids.length > 0);
  if (hasEffect && areEffectsEnabled()) (await loadEffects()).setShipEffects(token, state);
  else (await chunkPromise)?.setShipEffects(token, undefined);
}
