/** The ring that shows a ship's allegiance. Its shape differs too, so it does not depend on colour. */
import type { Allegiance } from "../../../core/index.ts";
import { INK } from "./scene-geometry.ts";

const RING_NAME = "bluewater-allegiance";
const RING_RADIUS = 100;
const STYLES = {
  party: { colour: 0x7fd4ff, dashCount: 1, dashShare: 1 },
  enemy: { colour: 0xff5c47, dashCount: 8, dashShare: 0.6 },
};

/** A neutral ship has no ring. */
export function drawAllegianceRing(token: Token.Implementation, allegiance: Allegiance): void {
  token.getChildByName(RING_NAME)?.destroy({ children: true });
  if (allegiance === "neutral") return;
  const ring = token.addChild(new PIXI.Container());
  ring.name = RING_NAME;
  ring.eventMode = "none";
  const graphics = ring.addChild(new PIXI.Graphics());
  graphics.name = allegiance;
  const { colour, dashCount, dashShare } = STYLES[allegiance];
  const dashRadians = (2 * Math.PI) / dashCount;
  // The ring is scaled with its token, so a long ship needs a relatively thinner line.
  const tokenSpaces = Math.max(token.document.width, token.document.height, 3);
  const lineWidth = 9 / Math.sqrt(tokenSpaces);
  for (const [width, lineColour, alpha] of [
    [1.7 * lineWidth, INK, 0.5],
    [lineWidth, colour, 1],
  ] as const) {
    graphics.lineStyle(width, lineColour, alpha);
    for (let index = 0; index < dashCount; index += 1) {
      const start = index * dashRadians;
      graphics.moveTo(RING_RADIUS * Math.cos(start), RING_RADIUS * Math.sin(start));
      graphics.arc(0, 0, RING_RADIUS, start, start + dashShare * dashRadians);
    }
  }
}

export function positionAllegianceRing(token: Token.Implementation): void {
  const ring = token.getChildByName(RING_NAME);
  ring?.position.set(token.w / 2, token.h / 2);
  ring?.scale.set((0.6 * Math.max(token.w, token.h)) / RING_RADIUS);
}
