/** Draws one frame of each visual effect. `progress` runs from 0 to 1. */
import { type Point, getShipHeading } from "../../documents/tokens/token-geometry.ts";
import { CHALK, INK } from "./scene-geometry.ts";

type ShipPlaceable = Token.Implementation;

const [FOAM, FLAME, SMOKE, WATER, ROPE] = [0xffffff, 0xff8a2b, 0x33363a, 0x1f5573, 0xe2c08d];
/** The share of a shot's duration that is spent in flight. The rest shows its impact. */
const FLIGHT_SHARE = 0.55;
const SMOKE_PUFF_COUNT = 9;
const SMOKE_CYCLE_COUNT = 2;
/** Fractions of the half-length ahead of the centre. */
const GRAPPLE_POSITIONS = [-0.6, -0.3, 0.3, 0.6];

function offsetPoint({ x, y }: Point, bearing: number, pixels: number): Point {
  const radians = (bearing * Math.PI) / 180;
  return { x: x + pixels * Math.sin(radians), y: y - pixels * Math.cos(radians) };
}

/** `ahead` and `starboard` are fractions of the token's half-length and half-width. */
function getDeckPoint(token: ShipPlaceable, ahead: number, starboard: number = 0): Point {
  const heading = getShipHeading(token.document.rotation);
  const keelPoint = offsetPoint(token.center, heading, (ahead * token.h) / 2);
  return offsetPoint(keelPoint, heading + 90, (starboard * token.w) / 2);
}

function drawSegment(graphics: PIXI.Graphics, from: Point, to: Point): void {
  graphics.moveTo(from.x, from.y).lineTo(to.x, to.y);
}

export interface ShotPath {
  shooter: ShipPlaceable;
  target: ShipPlaceable;
  isHit: boolean;
  isArchery: boolean;
  /** Varies the point of impact between the shots of one card. */
  index: number;
}

function drawImpact(
  graphics: PIXI.Graphics,
  point: Point,
  isHit: boolean,
  radius: number,
  alpha: number,
): void {
  if (!isHit) {
    for (const share of [0.4, 0.7, 1])
      graphics.lineStyle(radius / 8, FOAM, alpha).drawCircle(point.x, point.y, radius * share);
    return;
  }
  const star = Array.from({ length: 16 }, (_, index) =>
    offsetPoint(point, index * 22.5, index % 2 ? radius * 0.45 : radius),
  );
  graphics.lineStyle(radius / 10, CHALK, alpha).beginFill(FLAME, alpha);
  graphics.drawPolygon(star).endFill();
}

export function drawShot(
  graphics: PIXI.Graphics,
  { shooter, target, isHit, isArchery, index }: ShotPath,
  progress: number,
  screenPixel: number,
): void {
  const from = shooter.center;
  const ahead = ((index * 0.37) % 1) - 0.5;
  const to = getDeckPoint(target, ahead, isHit ? 0 : index % 2 ? 2.5 : -2.5);
  if (progress > FLIGHT_SHARE) {
    const impactProgress = (progress - FLIGHT_SHARE) / (1 - FLIGHT_SHARE);
    const radius = (isArchery ? 10 : 20) * screenPixel * (0.5 + impactProgress);
    drawImpact(graphics, to, isHit, radius, 1 - impactProgress ** 3);
    return;
  }
  const apexPixels = Math.hypot(to.x - from.x, to.y - from.y) / 8;
  const getFlightPoint = (share: number): Point => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share - 4 * apexPixels * share * (1 - share),
  });
  const flightProgress = progress / FLIGHT_SHARE;
  const trail = [0.7, 0.8, 0.9, 1].map((share) => getFlightPoint(flightProgress * share));
  const head = getFlightPoint(flightProgress);
  for (const offset of isArchery ? [-5, 0, 5] : [0]) {
    graphics.lineStyle((isArchery ? 1 : 2) * screenPixel, CHALK, 0.8);
    for (const [step, { x, y }] of trail.entries())
      graphics[step ? "lineTo" : "moveTo"](x + offset * screenPixel, y + offset * screenPixel);
  }
  if (isArchery) return;
  graphics.lineStyle(1.5 * screenPixel, CHALK).beginFill(INK);
  graphics.drawCircle(head.x, head.y, 4.5 * screenPixel).endFill();
}

export function drawSmoke(
  graphics: PIXI.Graphics,
  token: ShipPlaceable,
  bearing: number,
  progress: number,
): void {
  for (let index = 0; index < SMOKE_PUFF_COUNT; index += 1) {
    const age = (index / SMOKE_PUFF_COUNT + progress * SMOKE_CYCLE_COUNT) % 1;
    const drift = 12 * Math.sin(index * 2.4);
    const { x, y } = offsetPoint(token.center, bearing + drift, token.h * (0.2 + age));
    graphics.beginFill(SMOKE, 0.6 * (1 - age));
    graphics.drawCircle(x, y, token.h * (0.08 + 0.2 * age)).endFill();
  }
}

/** Covers the hull with water, up to an opacity of `submergedShare`, and rings it with foam. */
export function drawSettling(
  graphics: PIXI.Graphics,
  token: ShipPlaceable,
  submergedShare: number,
  progress: number,
  screenPixel: number,
): void {
  const getEllipse = (scale: number): Point[] =>
    Array.from({ length: 32 }, (_, index) => {
      const radians = (index * Math.PI) / 16;
      return getDeckPoint(token, scale * Math.cos(radians), scale * Math.sin(radians));
    });
  graphics.beginFill(WATER, submergedShare * progress);
  graphics.drawPolygon(getEllipse(1.05)).endFill();
  for (const spread of [0.1, 0.25]) {
    graphics.lineStyle(1.5 * screenPixel, FOAM, 0.7 - 1.5 * spread);
    graphics.drawPolygon(getEllipse(1 + spread * progress));
  }
}

/** Lines from `ship`'s keel, each to the nearest point of the keel of `other`. They avoid the badges amidships. */
export function drawGrapples(
  graphics: PIXI.Graphics,
  ship: ShipPlaceable,
  other: ShipPlaceable,
  progress: number,
  screenPixel: number,
): void {
  const anchors = GRAPPLE_POSITIONS.map((ahead) => getDeckPoint(other, ahead));
  for (const ahead of GRAPPLE_POSITIONS) {
    const from = getDeckPoint(ship, ahead);
    const getDistance = ({ x, y }: Point): number => Math.hypot(x - from.x, y - from.y);
    const [anchor = from] = anchors.toSorted((a, b) => getDistance(a) - getDistance(b));
    const to = {
      x: from.x + (anchor.x - from.x) * progress,
      y: from.y + (anchor.y - from.y) * progress,
    };
    drawSegment(graphics.lineStyle(4 * screenPixel, INK), from, to);
    drawSegment(graphics.lineStyle(2 * screenPixel, ROPE), from, to);
  }
}
