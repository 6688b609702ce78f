/** Mouse and keyboard input for setting the helm, captured before Foundry handles it. */
import type { Point } from "../../documents/tokens/token-geometry.ts";
import { consumeEvent, getScenePoint } from "./plot-controls.ts";

export interface HelmControls {
  steerTowards(point: Point): void;
  turnBy(degrees: number): void;
  /** `step` is 1 for the next faster pace and -1 for the next slower. */
  changePace(step: number): void;
  submit(): void;
  cancel(): void;
}

const [TURN_STEP_DEGREES, LARGE_TURN_STEP_DEGREES] = [5, 45];

function findKeyHandler(controls: HelmControls, event: KeyboardEvent): (() => void) | undefined {
  const degrees = event.shiftKey ? LARGE_TURN_STEP_DEGREES : TURN_STEP_DEGREES;
  const handlersByKey: Record<string, () => void> = {
    ArrowLeft: () => controls.turnBy(-degrees),
    ArrowRight: () => controls.turnBy(degrees),
    ArrowUp: () => controls.changePace(1),
    ArrowDown: () => controls.changePace(-1),
    Enter: () => controls.submit(),
  };
  return handlersByKey[event.key];
}

/** Keys are captured only on the scene and on `banner`, and not in `banner`'s own form controls. */
export function captureHelmInput(
  controls: HelmControls,
  banner: HTMLElement,
  signal: AbortSignal,
): void {
  const view = canvas.app?.view as unknown as HTMLElement;
  const addListener = <Type extends keyof WindowEventMap>(
    type: Type,
    handler: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, handler, { capture: true, signal });
  let isDragging = false;

  addListener("pointerdown", (event) => {
    // The right button is left to Foundry, which pans when it is dragged.
    isDragging = event.target === view && event.button === 0;
    if (!isDragging) return;
    event.stopImmediatePropagation();
    controls.steerTowards(getScenePoint(event));
  });
  addListener("pointermove", (event) => {
    isDragging &&= event.buttons === 1;
    if (isDragging) controls.steerTowards(getScenePoint(event));
  });
  addListener("dblclick", (event) => {
    if (event.target !== view) return;
    consumeEvent(event);
    controls.submit();
  });
  addListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    const isOnScene = target === banner || target.contains(view);
    const handler =
      event.key === "Escape"
        ? (isOnScene || banner.contains(target)) && ((): void => controls.cancel())
        : isOnScene && findKeyHandler(controls, event);
    if (!handler) return;
    consumeEvent(event);
    handler();
  });
}
