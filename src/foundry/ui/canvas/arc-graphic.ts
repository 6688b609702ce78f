/** One ship's firing arcs and range bands, drawn bow up about its centre and rotated to its heading. */
import type { EngineSummary } from "../../../core/internal.ts";
import { formatRangeInterval, localize, localizeTerm } from "../../platform/localization.ts";
import { CHALK, INK } from "./scene-geometry.ts";
import { separateLabels } from "./label-layout.ts";
import { getShipHeading, type Point } from "../../documents/tokens/token-geometry.ts";
import { getTokenHalfSize } from "../../documents/tokens/tokens.ts";

export interface ArcGraphicData {
  engines: EngineSummary[];
  feetInAPixel: number;
  labels: "bands" | "engines" | "none";
}

const RADIAN = Math.PI / 180;
const IDLE_COLOUR = 0xb8c2c8;
/** Fill alpha of the nearest band. Each further band is fainter. */
const FILL_ALPHA = 0.2;
const DEGREES_PER_CHORD = 2;
const DEGREES_PER_LABEL = 15;
const LABEL_PIXELS = 160;
export const LABEL_STYLE = {
  fontFamily: "Signika, sans-serif",
  fontSize: 14,
  fill: 0xffffff,
  stroke: INK,
  strokeThickness: 4,
  lineJoin: "round",
  align: "center",
} as const;

function formatEngine({ number, kind, state }: EngineSummary): string {
  const names = { number, kind: localizeTerm(kind), state: localizeTerm(state) };
  return localize(state === "ready" ? "arc.engine" : "arc.idle-engine", names);
}

function formatBand({ label, fromFeet, toFeet }: EngineSummary["bands"][number]): string {
  const range = formatRangeInterval(fromFeet, toFeet);
  return localize("arc.band", { band: localizeTerm(label), range });
}

/** Engines with similar facing and range share a label, to avoid overlapping labels. */
function getLabelGroupKey({ facing, bands }: EngineSummary): string {
  return [Math.round(facing / DEGREES_PER_LABEL), bands[0]?.toFeet].join();
}

export class ArcGraphic extends PIXI.Container {
  readonly #plan: ArcGraphicData;
  readonly #lines = this.addChild(new PIXI.Graphics());
  readonly #labels = new Map<PIXI.Text, EngineSummary>();
  #zoom = 0;

  constructor(plan: ArcGraphicData) {
    super();
    this.#plan = plan;
    this.eventMode = "none";
    if (plan.labels === "none") return;
    for (const battery of Map.groupBy(plan.engines, getLabelGroupKey).values()) {
      const [engine] = battery;
      if (!engine) continue;
      const bands = plan.labels === "bands" ? engine.bands.map(formatBand) : [];
      const text = [...battery.map(formatEngine), ...bands].join("\n");
      const label = this.addChild(new PIXI.Text(text, LABEL_STYLE));
      label.resolution = 2;
      this.#labels.set(label, engine);
    }
  }

  /** Matches `token`'s position and rotation. Line widths and labels keep their size at any zoom. */
  follow(token: Token.Implementation): void {
    const zoom = canvas.stage?.scale.x ?? 1;
    const half = getTokenHalfSize(token.document);
    this.position.set(token.x + half.x, token.y + half.y);
    this.angle = getShipHeading(token.document.rotation);
    for (const [label, engine] of this.#labels) this.#positionLabel(label, engine, zoom);
    this.#separateLabels(zoom);
    if (zoom === this.#zoom) return;
    this.#zoom = zoom;
    this.#lines.clear();
    for (const engine of this.#plan.engines) this.#drawEngine(engine);
  }

  /** The labels are upright, so their boxes are compared along the scene's axes, not the ship's. */
  #separateLabels(zoom: number): void {
    const rotation = new PIXI.Matrix().rotate(this.rotation);
    const labels = [...this.#labels.keys()];
    const boxes = labels.map(({ position, anchor, width, height }) => {
      const { x, y } = rotation.apply(position);
      return { x: x - anchor.x * width, y: y - anchor.y * height, width, height };
    });
    for (const [index, box] of separateLabels(boxes, 1 / zoom).entries()) {
      const label = labels[index];
      label?.anchor.set(0);
      label?.position.copyFrom(rotation.applyInverse(box));
    }
  }

  #getPoint({ at, facing }: EngineSummary, feet: number, offsetDegrees: number = 0): Point {
    const [angle, { feetInAPixel }] = [(facing + offsetDegrees) * RADIAN, this.#plan];
    return {
      x: (at.starboard + feet * Math.sin(angle)) / feetInAPixel,
      y: -(at.ahead + feet * Math.cos(angle)) / feetInAPixel,
    };
  }

  #getArcPoints(engine: EngineSummary, feet: number): Point[] {
    const chords = feet > 0 ? Math.ceil(engine.arc / DEGREES_PER_CHORD) : 0;
    if (chords === 0) return [this.#getPoint(engine, feet)];
    return Array.from({ length: chords + 1 }, (_, index) =>
      this.#getPoint(engine, feet, engine.arc * (index / chords - 0.5)),
    );
  }

  /** The area inside minimum range, and every band of an idle engine, is outlined but not filled. */
  #drawEngine(engine: EngineSummary): void {
    const ready = engine.state === "ready";
    const colour = ready ? CHALK : IDLE_COLOUR;
    const tooNear = { fromFeet: 0, toFeet: engine.bands[0]?.fromFeet ?? 0 };
    for (const [index, { fromFeet, toFeet }] of [tooNear, ...engine.bands].entries()) {
      if (toFeet <= fromFeet) continue;
      const edge = [
        ...this.#getArcPoints(engine, fromFeet),
        ...this.#getArcPoints(engine, toFeet).toReversed(),
      ];
      const [inReach, lines] = [index > 0, this.#lines];
      lines.lineStyle(3 / this.#zoom, INK, 0.35).drawPolygon(edge);
      lines.lineStyle(1.25 / this.#zoom, colour, inReach ? 0.95 : 0.45);
      if (ready && inReach) lines.beginFill(colour, FILL_ALPHA / index);
      lines.drawPolygon(edge).endFill();
    }
  }

  /** Positions `label` upright: inside the arc if it fits on screen, otherwise just beyond it. */
  #positionLabel(label: PIXI.Text, engine: EngineSummary, zoom: number): void {
    const [near, far] = [engine.bands[0]?.fromFeet ?? 0, engine.bands.at(-1)?.toFeet ?? 0];
    const room = (LABEL_PIXELS * this.#plan.feetInAPixel) / zoom;
    const fits = far - near >= room;
    const feet = fits ? near + Math.min(room, (far - near) / 2) : far + room / 20;
    const [bearing, outward] = [(this.angle + engine.facing) * RADIAN, fits ? 0 : 0.5];
    label.anchor.set(0.5 - outward * Math.sin(bearing), 0.5 + outward * Math.cos(bearing));
    label.position.copyFrom(this.#getPoint(engine, feet));
    label.angle = -this.angle;
    label.scale.set(1 / zoom);
  }
}
