/** The initial position of a Ship sheet, which must not cover the centre of the scene. */

/** A third of the width of a 1366×768 screen. */
export const SHEET_SIZE = { width: 450, height: 700 };

/** Clears the scene controls at the left edge of the screen. */
const MIN_LEFT_PIXELS = 104;
const TOP_PIXELS = 52;
const GAP_PIXELS = 8;

/** Prefers the space beside the sidebar, if the sheet fits between it and the canvas's centre. */
export function getInitialPosition(): { left: number; top: number } {
  const board = document.querySelector("#board")?.getBoundingClientRect();
  const sidebar = document.querySelector("#sidebar")?.getBoundingClientRect();
  const centreX = board ? board.left + board.width / 2 : innerWidth / 2;
  const left = (sidebar?.left ?? 0) - GAP_PIXELS - SHEET_SIZE.width;
  return { left: left > centreX ? left : MIN_LEFT_PIXELS, top: TOP_PIXELS };
}
