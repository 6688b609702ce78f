/** Draws a vessel from above, one unit to the foot. The bow points down, as a token at rotation 0 does. */
import type { Outline } from "../src/core/engine/book.ts";
import { getDrawnWidthFeet } from "../src/foundry/documents/actors/actor-data.ts";

const TAR = "#2e1f14";
const RAIL = "#6e4526";
const DECK = "#c9a06a";
const CASTLE = "#a87c48";
const OAR = "#e4c892";
const CANVAS = "#f7f1e0";
const PIXELS_LONG = 1024;
const DECK_PIXELS_LONG = 2048;

/** How far from amidships the sides keep their full beam, aft and forward, in half-lengths. */
const FULLNESS: Record<Outline["form"], { aft: number; fore: number; transom: number }> = {
  raft: { aft: 1, fore: 1, transom: 1 },
  boat: { aft: 0.6, fore: 0.6, transom: 0.55 },
  galley: { aft: 0.9, fore: 0.75, transom: 0.1 },
  longship: { aft: 0.6, fore: 0.6, transom: 0 },
  roundship: { aft: 0.8, fore: 0.8, transom: 0.6 },
};

function createElement(
  name: string,
  attributes: Record<string, number | string>,
  inner?: string,
): string {
  const listed = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  const open = `<${name}${listed.join("")}`.replaceAll(/(\.\d{2})\d+/g, "$1");
  return inner === undefined ? `${open}/>` : `${open}>${inner}</${name}>`;
}

/** `count` positions, evenly spread between two ends. */
function distributeEvenly(count: number, from: number, to: number): number[] {
  return Array.from({ length: count }, (_, index) => from + ((index + 0.5) * (to - from)) / count);
}

function createHullPath({ form, lengthFeet, beamFeet }: Outline): string {
  const { aft, fore, transom } = FULLNESS[form];
  const [half, side] = [lengthFeet * 0.495, beamFeet / 2];
  const [stern, bow] = [-half, form === "galley" ? half * 0.9 : half];
  const quarter = side * transom;
  return (
    `M${quarter} ${stern}Q${side} ${stern * aft} ${side} 0Q${side} ${bow * fore} 0 ${bow}` +
    `Q${-side} ${bow * fore} ${-side} 0Q${-side} ${stern * aft} ${-quarter} ${stern}Z`
  );
}

function drawLogs({ lengthFeet, beamFeet }: Outline): string {
  const width = beamFeet / 7;
  const drawLog = (x: number): string =>
    createElement("rect", {
      x: x - width / 2,
      y: -lengthFeet * 0.49,
      width,
      height: lengthFeet * 0.98,
      rx: width / 2,
    });
  return createElement(
    "g",
    { fill: CASTLE },
    distributeEvenly(7, -beamFeet / 2, beamFeet / 2)
      .map(drawLog)
      .join(""),
  );
}

function drawHull(outline: Outline, line: number, plankCount: number, railFeet: number): string {
  const { form, lengthFeet: length, beamFeet: beam } = outline;
  const d = createHullPath(outline);
  const drawCrossbeam = (y: number, height: number, fill: string): string =>
    createElement("rect", { x: -beam, y, width: 2 * beam, height, fill, "stroke-width": line / 2 });
  const planks = distributeEvenly(plankCount, -beam / 2, beam / 2).map(
    (x) => `M${x} ${-length}V${length}`,
  );
  const fittings =
    form === "roundship" || form === "galley"
      ? drawCrossbeam(-length / 2, length * 0.17, CASTLE) +
        drawCrossbeam(length * 0.34, length * 0.2, CASTLE)
      : distributeEvenly(Math.max(3, outline.oarsASide), -length * 0.34, length * 0.3)
          .map((y) => drawCrossbeam(y, Math.min(0.9, length / 22), CASTLE))
          .join("");
  const deck =
    createElement("path", { d: planks.join(""), "stroke-width": line / 3, opacity: 0.45 }) +
    fittings;
  const ram = `M${-beam / 9} ${length * 0.41}L0 ${length * 0.497}L${beam / 9} ${length * 0.41}Z`;
  return [
    form === "galley" ? createElement("path", { d: ram, fill: "#c08a2e" }) : "",
    createElement("clipPath", { id: "deck" }, createElement("path", { d })),
    createElement("path", { d, fill: DECK }),
    createElement(
      "g",
      { "clip-path": "url(#deck)" },
      deck + createElement("path", { d, fill: "none", stroke: RAIL, "stroke-width": 2 * railFeet }),
    ),
    createElement("path", { d, fill: "none" }),
  ].join("");
}

function drawOars(outline: Outline, line: number): string {
  const { oarsASide, lengthFeet: length, beamFeet: beam } = outline;
  const reach = getDrawnWidthFeet(outline) / 2 - line;
  const d = distributeEvenly(oarsASide, -length * 0.27, length * 0.3)
    .flatMap((y) =>
      [1, -1].map((side) => `M${(side * beam) / 4} ${y}L${side * reach} ${y - length / 22}`),
    )
    .join("");
  return (
    d &&
    createElement("path", { d, stroke: OAR, "stroke-width": line * 1.3, "stroke-linecap": "round" })
  );
}

function drawRig(outline: Outline, line: number): string {
  const { masts, lengthFeet: length, beamFeet: beam, form } = outline;
  const yard = Math.min(getDrawnWidthFeet(outline) / 2 - line, beam * 0.95);
  const belly = Math.min(length / (masts + 2.5), yard * 1.3);
  const drawSail = (y: number): string =>
    createElement("path", {
      d: `M${-yard} ${y}Q0 ${y + belly} ${yard} ${y}Z`,
      fill: form === "longship" ? "#c4523f" : CANVAS,
      "stroke-width": line * 0.7,
    }) +
    createElement("path", {
      d: `M${-yard} ${y}H${yard}`,
      "stroke-width": line * 1.8,
      "stroke-linecap": "round",
    }) +
    createElement("circle", { cy: y, r: line * 2.2, fill: RAIL });
  return distributeEvenly(masts, -length * 0.36, length * 0.36)
    .map(drawSail)
    .join("");
}

/** Draws the deck alone, without oars or sails, to fill a tile of the hull's beam and length. */
export function drawDeck(outline: Outline): string {
  const { form, masts, lengthFeet: length, beamFeet: beam } = outline;
  const line = Math.sqrt(length) / 40;
  // Planks are a foot wide, so that they cannot be mistaken for the scene's grid.
  const body =
    form === "raft"
      ? drawLogs(outline)
      : drawHull(outline, line, Math.round(beam), Math.min(1, beam / 12));
  const mastSections = distributeEvenly(masts, -length * 0.36, length * 0.36).map((y) =>
    createElement("circle", { cy: y, r: Math.min(1.2, beam / 12), fill: RAIL }),
  );
  const frame = {
    xmlns: "http://www.w3.org/2000/svg",
    width: Math.round((DECK_PIXELS_LONG * beam) / length),
    height: DECK_PIXELS_LONG,
    viewBox: `${-beam / 2} ${-length / 2} ${beam} ${length}`,
  };
  const pen = { stroke: TAR, "stroke-width": line, "stroke-linejoin": "round" };
  return createElement("svg", frame, createElement("g", pen, body + mastSections.join("")));
}

export function drawShip(outline: Outline): string {
  const [span, length] = [getDrawnWidthFeet(outline), outline.lengthFeet];
  const line = Math.sqrt(length) / 26;
  const body =
    outline.form === "raft" ? drawLogs(outline) : drawHull(outline, line, 7, outline.beamFeet / 12);
  const frame = {
    xmlns: "http://www.w3.org/2000/svg",
    width: Math.round((PIXELS_LONG * span) / length),
    height: PIXELS_LONG,
    viewBox: `${-span / 2} ${-length / 2} ${span} ${length}`,
  };
  const pen = { stroke: TAR, "stroke-width": line, "stroke-linejoin": "round" };
  return createElement(
    "svg",
    frame,
    createElement("g", pen, drawOars(outline, line) + body + drawRig(outline, line)),
  );
}
