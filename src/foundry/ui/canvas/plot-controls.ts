/** Mouse and keyboard input for route plotting, captured before Foundry handles it. */
import { getPixelDistance } from "./scene-geometry.ts";
import type { Point } from "../../documents/tokens/token-geometry.ts";

export interface PlotControls {
  add(point: Point): void;
  hover(point: Point): void;
  back(): void;
  finish(): void;
  cancel(): void;
}

const KEYS: Readonly<Record<string, "back" | "finish" | "cancel">> = {
  Backspace: "back",
  Enter: "finish",
  Escape: "cancel",
};
const TEXT_INPUT_SELECTOR = "input:not([type=checkbox]), textarea, select, [contenteditable]";
/** Maximum pointer movement, in screen pixels, that still counts as a click. */
const CLICK_TOLERANCE_PX = 5;

export function consumeEvent(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function getScenePoint({ x, y }: MouseEvent): Point {
  const view = canvas.app?.view as unknown as HTMLElement;
  const { left, top } = view.getBoundingClientRect();
  const point = canvas.stage?.toLocal({ x: x - left, y: y - top }) ?? { x, y };
  return { x: Math.round(point.x), y: Math.round(point.y) };
}

export function capturePlotInput(controls: PlotControls, signal: AbortSignal): void {
  const view = canvas.app?.view as unknown as HTMLElement;
  const addListener = <Type extends keyof WindowEventMap>(
    type: Type,
    handler: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, handler, { capture: true, signal });
  let pressed: PointerEvent | undefined;
  const isStill = (event: Point): boolean =>
    !!pressed && getPixelDistance(pressed, event) <= CLICK_TOLERANCE_PX;

  addListener("pointerdown", (event) => {
    if (event.target !== view) return;
    // The second press of a double click is not another waypoint.
    const isRepeatClick = pressed?.button === 0 && isStill(event);
    pressed = event;
    // The right button is left to Foundry, which pans when it is dragged.
    if (event.button !== 0) return;
    event.stopImmediatePropagation();
    if (!isRepeatClick) controls.add(getScenePoint(event));
  });
  addListener("pointerup", (event) => {
    if (event.button === 2 && isStill(event)) controls.back();
  });
  addListener("pointermove", (event) => {
    if (event.target === view) controls.hover(getScenePoint(event));
  });
  addListener("dblclick", (event) => {
    if (event.target !== view) return;
    consumeEvent(event);
    controls.finish();
  });
  addListener("keydown", (event) => {
    const handler = KEYS[event.key];
    if (!handler || (event.target as Element).closest(TEXT_INPUT_SELECTOR)) return;
    consumeEvent(event);
    pressed = undefined;
    if (!event.repeat) controls[handler]();
  });
}
