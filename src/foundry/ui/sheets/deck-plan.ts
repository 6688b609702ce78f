/** Top-down SVG geometry of a ship for the Guns tab, with the bow to the right. */
import {
  type Outline,
  type EngineSummary,
  type RelativePoint,
  countShipHexes,
} from "../../../core/internal.ts";

/** Half the drawing's width and height, and half the hull's length in it. */
const [HALF_WIDTH, HALF_HEIGHT, HALF_LENGTH] = [295, 92, 205];
const ARC_REACH = 66;
/** Limits on the drawn half beam. Narrow hulls are widened so that engines do not overlap. */
const [MIN_HALF_BEAM, MAX_HALF_BEAM] = [30, 40];

function toCartesian(radius: number, degrees: number): [x: number, y: number] {
  const angle = (degrees * Math.PI) / 180;
  return [Math.round(radius * Math.cos(angle)), Math.round(radius * Math.sin(angle))];
}

function getHalfBeam({ lengthFeet, beamFeet }: Outline): number {
  return Math.round(
    Math.min(MAX_HALF_BEAM, Math.max(MIN_HALF_BEAM, (HALF_LENGTH * beamFeet) / lengthFeet)),
  );
}

function formatPosition(outline: Outline, { ahead, starboard }: RelativePoint): string {
  const [x, y] = [
    (HALF_LENGTH * ahead) / outline.lengthFeet,
    (getHalfBeam(outline) * starboard) / outline.beamFeet,
  ];
  return `${Math.round(2 * x)} ${Math.round(2 * y)}`;
}

export function buildEngineShape(
  outline: Outline,
  { at, facing, arc, loaded }: EngineSummary,
): object {
  const [from, to] = [-1, 1].map((way) =>
    toCartesian(ARC_REACH, facing + (way * arc) / 2).join(" "),
  );
  return {
    at: formatPosition(outline, at),
    wedge: `M0 0L${from}A${ARC_REACH} ${ARC_REACH} 0 0 1 ${to}Z`,
    loaded: Math.round(100 * loaded),
  };
}

/** Returns the SVG transform of a marker on the drawing's edge, `bearing` degrees from the bow. */
function getPointerTransform(bearing: number): string {
  const [x, y] = toCartesian(1000, bearing);
  const share = Math.min((HALF_WIDTH - 10) / Math.abs(x), (HALF_HEIGHT - 10) / Math.abs(y));
  return `translate(${Math.round(x * share)} ${Math.round(y * share)}) rotate(${Math.round(bearing)})`;
}

export function buildDeckPlan(
  outline: Outline,
  showsHexes: boolean,
  bearing: number | undefined,
): object {
  const side = getHalfBeam(outline);
  const getEvenOffsets = (count: number, reach: number): number[] =>
    Array.from({ length: count }, (_, index) => Math.round(reach * (1 - (2 * index + 1) / count)));
  const hexes = showsHexes ? countShipHexes(outline) : 0;
  const stern = side * (outline.form === "roundship" ? 0.6 : 0.2);
  return {
    box: [-HALF_WIDTH, -HALF_HEIGHT, 2 * HALF_WIDTH, 2 * HALF_HEIGHT].join(" "),
    hull:
      `M${HALF_LENGTH} 0Q175 ${side} 90 ${side}H-110Q-180 ${side} ${-HALF_LENGTH} ${stern}` +
      `V${-stern}Q-180 ${-side} -110 ${-side}H90Q175 ${-side} ${HALF_LENGTH} 0Z`,
    oars: getEvenOffsets(Math.min(outline.oarsASide, 20), 115)
      .map((x) => `M${x - 10} ${side}l-7 15M${x - 10} ${-side}l-7 -15`)
      .join(""),
    masts: getEvenOffsets(outline.masts, 150),
    hexes: getEvenOffsets(hexes, HALF_LENGTH).map((x, index) => ({
      x,
      number: index + 1,
      edge: index > 0 && `M${Math.round(x + HALF_LENGTH / hexes)} ${-side - 6}V${side + 6}`,
    })),
    pointer: bearing !== undefined && getPointerTransform(bearing),
  };
}
