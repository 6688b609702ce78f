/** The client setting that turns the scene's visual effects off. */
import { MODULE } from "../../platform/ids.ts";

const REDUCED_MOTION_QUERY = "(prefers-reduced-motion: reduce)";

/** Calls `onChange` when the setting or the browser's reduced-motion preference changes. */
export function registerEffectsSetting(onChange: () => void): void {
  game.settings.register(MODULE, "scene-effects", {
    name: "BLUEWATER.effects.name",
    hint: "BLUEWATER.effects.hint",
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
    onChange,
  });
  matchMedia(REDUCED_MOTION_QUERY).addEventListener("change", onChange);
}

export function areEffectsEnabled(): boolean {
  return game.settings.get(MODULE, "scene-effects") && !matchMedia(REDUCED_MOTION_QUERY).matches;
}
