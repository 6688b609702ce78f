/** Holds this client's visual effects and animates them. The ticker runs only while one is moving. */

export interface Effect {
  name: string;
  /** The effect is drawn only while this user sees all of these. */
  tokens: readonly Token.Implementation[];
  delayMs?: number;
  durationMs: number;
  /** Keeps the last frame until `removeEffect` is called. */
  isPersistent?: boolean;
  /** `progress` runs from 0 to 1. `screenPixel` is the size of one screen pixel on the scene. */
  draw(graphics: PIXI.Graphics, progress: number, screenPixel: number): void;
}

const activeEffects = new Map<Effect, { graphics: PIXI.Graphics; startMs: number }>();
let isTicking = false;

function setTicking(shouldTick: boolean): void {
  if (shouldTick !== isTicking) canvas.app?.ticker[shouldTick ? "add" : "remove"](drawFrame);
  isTicking = shouldTick;
}

function drawFrame(): void {
  const screenPixel = 1 / (canvas.stage?.scale.x ?? 1);
  let isAnimating = false;
  for (const [effect, { graphics, startMs }] of activeEffects) {
    const progress = (performance.now() - startMs) / effect.durationMs;
    const isOrphaned = graphics.destroyed || effect.tokens.some(({ destroyed }) => destroyed);
    if (isOrphaned || (progress >= 1 && !effect.isPersistent)) {
      removeEffect(effect);
      continue;
    }
    isAnimating ||= progress < 1;
    graphics.clear();
    graphics.visible = effect.tokens.every(({ isVisible }) => isVisible);
    if (graphics.visible && progress >= 0)
      effect.draw(graphics, Math.min(1, progress), screenPixel);
  }
  setTicking(isAnimating);
}

/** Draws on the next tick, so that many token updates cause one redraw. */
function requestFrame(): void {
  if (activeEffects.size > 0) setTicking(true);
}

export function addEffect(effect: Effect): void {
  const graphics = new PIXI.Graphics();
  graphics.name = `bluewater-effect ${effect.name}`;
  graphics.eventMode = "none";
  canvas.tokens?.addChild(graphics);
  activeEffects.set(effect, { graphics, startMs: performance.now() + (effect.delayMs ?? 0) });
  requestFrame();
}

export function removeEffect(effect: Effect): void {
  const graphics = activeEffects.get(effect)?.graphics;
  if (graphics && !graphics.destroyed) graphics.destroy();
  activeEffects.delete(effect);
}

for (const hook of ["refreshToken", "deleteToken", "canvasPan", "sightRefresh"] as const) {
  Hooks.on(hook, requestFrame);
}
Hooks.on("canvasTearDown", () => {
  for (const effect of activeEffects.keys()) removeEffect(effect);
  setTicking(false);
});
