/** Previews a ship's move and its points of sail, on this client only. */
import { type Outline, getHullPolygon, transformDeckPoint } from "../../../core/internal.ts";
import type { Position, Preview } from "../../../core/index.ts";
import { localize } from "../../platform/localization.ts";
import { CHALK, INK } from "./scene-geometry.ts";
import type { Point } from "../../documents/tokens/token-geometry.ts";
import { LABEL_STYLE } from "./arc-graphic.ts";
import { getViewedScene } from "../../documents/tokens/tokens.ts";
import { getCombatFeetPerPixel } from "../../documents/tokens/units.ts";

export interface MovePlan extends Preview {
  outline: Outline;
  windFrom: number | undefined;
  /** The heading of a helm order, which the ship may take several rounds to reach. */
  orderedHeading?: number;
  /** The ships that an engine will bear on from the end of the first track. */
  targets?: Position[];
}

const [FOUL_WIND_COLOUR, FAIR_WIND_COLOUR, ALTERNATIVE_COLOUR] = [0xe0604a, 0x8fe3b0, 0xb8c2c8];
/** In screen pixels: the rose's minimum radius, its ring width, and the wind arrow's length. */
const [ROSE_PIXELS, RING_PIXELS, ARROW_PIXELS] = [135, 14, 45];

let plan: MovePlan | undefined;
let container: PIXI.Container | undefined;

function drawPlan(
  layer: PIXI.Container,
  { tracks, rose, outline, windFrom, orderedHeading, targets = [] }: MovePlan,
  feetInAPixel: number,
): void {
  const zoom = canvas.stage?.scale.x ?? 1;
  const graphics = layer.addChild(new PIXI.Graphics());
  const toCanvasPoint = (
    { x, y, heading }: Position,
    ahead: number = 0,
    starboard: number = 0,
  ): Point => {
    const spot = transformDeckPoint(
      { middle: { ahead: -y, starboard: x }, heading },
      { ahead, starboard },
    );
    return { x: spot.starboard / feetInAPixel, y: -spot.ahead / feetInAPixel };
  };
  const drawPolyline = (points: readonly Point[], colour: number): void => {
    for (const [width, ink] of [
      [5, INK],
      [2.5, colour],
    ] as const) {
      graphics.lineStyle(width / zoom, ink, 0.9);
      for (const [index, { x, y }] of points.entries()) graphics[index ? "lineTo" : "moveTo"](x, y);
    }
  };

  const start = tracks[0]?.path[0];
  if (!start) return;
  const screenFeet = feetInAPixel / zoom;
  const inner = Math.max(0.55 * outline.lengthFeet, ROSE_PIXELS * screenFeet);
  const outer = inner + RING_PIXELS * screenFeet;
  const getRosePoint = (heading: number, feet: number, aside?: number): Point =>
    toCanvasPoint({ ...start, heading }, feet, aside);
  for (const { bearing, text, share } of rose) {
    const angles = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map(
      (step) => bearing + (step * 44) / rose.length,
    );
    const sector = [
      ...angles.map((angle) => getRosePoint(angle, inner)),
      ...angles.toReversed().map((angle) => getRosePoint(angle, outer)),
    ];
    graphics
      .lineStyle(1 / zoom, INK, 0.6)
      .beginFill(
        share > 0 ? FAIR_WIND_COLOUR : FOUL_WIND_COLOUR,
        share > 0 ? 0.1 + 0.7 * share : 0.6,
      );
    graphics.drawPolygon(sector).endFill();
    const label = layer.addChild(
      new PIXI.Text(localize(text.code, text.values), { ...LABEL_STYLE, fontSize: 12 }),
    );
    const outward = toCanvasPoint({ x: 0, y: 0, heading: bearing }, feetInAPixel / 2);
    label.resolution = 2;
    label.anchor.set(0.5 - outward.x, 0.5 - outward.y);
    label.position.copyFrom(getRosePoint(bearing, outer + 6 * screenFeet));
    label.scale.set(1 / zoom);
  }
  if (windFrom !== undefined) {
    const getArrowPoint = (pixels: number, aside: number = 0): Point =>
      getRosePoint(windFrom, inner - pixels * screenFeet, aside * screenFeet);
    drawPolyline(
      [
        getArrowPoint(4),
        getArrowPoint(ARROW_PIXELS),
        getArrowPoint(ARROW_PIXELS - 12, 8),
        getArrowPoint(ARROW_PIXELS),
        getArrowPoint(ARROW_PIXELS - 12, -8),
      ],
      0xffffff,
    );
  }

  if (orderedHeading !== undefined) {
    const centre = toCanvasPoint(start);
    graphics.lineStyle(1 / zoom, CHALK, 0.5).drawCircle(centre.x, centre.y, outer / feetInAPixel);
    const pointer = [
      getRosePoint(orderedHeading, outer),
      getRosePoint(orderedHeading, inner - 8 * screenFeet, 8 * screenFeet),
      getRosePoint(orderedHeading, inner - 8 * screenFeet, -8 * screenFeet),
    ];
    graphics.lineStyle(1.5 / zoom, INK).beginFill(CHALK);
    graphics.drawPolygon(pointer).endFill();
  }
  for (const target of targets) {
    const from = tracks[0]?.path.at(-1) ?? start;
    drawPolyline([toCanvasPoint(from), toCanvasPoint(target)], FOUL_WIND_COLOUR);
  }

  for (const [index, { path }] of [...tracks.entries()].toReversed()) {
    const [end = start, colour] = [path.at(-1), index === 0 ? CHALK : ALTERNATIVE_COLOUR];
    graphics.lineStyle(2 / zoom, colour, 0.95).beginFill(colour, index === 0 ? 0.4 : 0.08);
    graphics
      .drawPolygon(
        getHullPolygon(outline).map(({ ahead, starboard }) => toCanvasPoint(end, ahead, starboard)),
      )
      .endFill();
    drawPolyline(
      path.map((position) => toCanvasPoint(position)),
      colour,
    );
  }
}

function redrawPreview(): void {
  if (container && !container.destroyed) container.destroy({ children: true });
  container = undefined;
  const feetInAPixel = getCombatFeetPerPixel(getViewedScene());
  if (!plan || !feetInAPixel) return;
  container = new PIXI.Container();
  container.name = "bluewater-move";
  container.eventMode = "none";
  drawPlan(container, plan, feetInAPixel);
  canvas.tokens?.addChild(container);
}

/** Shows the `requested` plan, or clears the preview if it is `undefined`. */
export function showPlan(requested: MovePlan | undefined): void {
  if (JSON.stringify(requested) === JSON.stringify(plan) && !container?.destroyed) return;
  plan = requested;
  redrawPreview();
}

let zoomDrawn = 0;
Hooks.on("canvasPan", () => {
  const zoom = canvas.stage?.scale.x ?? 1;
  if (zoom !== zoomDrawn) redrawPreview();
  zoomDrawn = zoom;
});
Hooks.on("canvasTearDown", () => showPlan(undefined));
