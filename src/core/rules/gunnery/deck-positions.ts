/** Deck geometry: engine positions, and the ship hexes and sections that shots hit. */
import type { Outline } from "../../engine/book.ts";
import { getShipOutline } from "../common/geometry.ts";
import type { RelativePoint } from "../../engine/position.ts";
import { type EngineType, usesPots } from "./engine-type.ts";
import type { Engine, GunFields, Magazine, Section, GunneryContext } from "./state.ts";

/** Reconstructed. */
const SHIP_HEX_FEET = 20;
const DEFAULT_THAC0 = 18;
const SHOT_TO_AN_ENGINE = 20;
/** House. */
const POTS_TO_A_CATAPULT = 5;

/** `forward` is −1 at the stern to 1 at the bow. `facing` is in degrees clockwise from the bow. */
export type DeckPosition = readonly [forward: number, facing: number];
export type Mount = readonly [type: EngineType, ...place: DeckPosition];

/** Returns mirrored starboard and port mounts. */
export function createMountPair(type: EngineType, forward: number, facing: number = 90): Mount[] {
  return [
    [type, forward, facing],
    [type, forward, 360 - facing],
  ];
}

/** Creates an engine, offset towards the side that it faces. */
export function createMountedEngine(
  outline: Outline,
  [type, forward, facing]: Mount,
  number: number,
): Engine {
  const side = facing % 180 === 0 ? 0 : Math.sign(180 - facing);
  return {
    number,
    kind: type.id,
    state: "ready",
    // Adding zero turns -0, which JSON cannot hold, into 0.
    ahead: Math.round((forward * outline.lengthFeet) / 2) + 0,
    starboard: side * Math.floor(outline.beamFeet * 0.3) + 0,
    facing,
    thac0: type.thac0 ?? DEFAULT_THAC0,
    crew: type.crew[0],
    aim: type.aims[0],
    pitch: false,
    ranged: null,
  };
}

export function createFullMagazine(types: readonly EngineType[]): Magazine {
  const magazine = { bolts: 0, stones: 0, pots: 0 };
  for (const type of types) {
    magazine[type.missile] += SHOT_TO_AN_ENGINE;
    if (usesPots(type)) magazine.pots += POTS_TO_A_CATAPULT;
  }
  return magazine;
}

/** Returns a new ship's loaded engines and full magazine. */
export function createGunneryFields(outline: Outline, mounts: readonly Mount[]): GunFields {
  return {
    engines: mounts.map((placement, index) => createMountedEngine(outline, placement, index + 1)),
    magazine: createFullMagazine(mounts.map(([type]) => type)),
  };
}

export function countShipHexes({ lengthFeet }: Outline): number {
  return Math.ceil(lengthFeet / SHIP_HEX_FEET);
}

/** Hexes are counted from 1 at the bow. */
export function getShipHexAt(outline: Outline, ahead: number): number {
  const count = countShipHexes(outline);
  return Math.min(count, 1 + Math.floor(count * (0.5 - ahead / outline.lengthFeet)));
}

export function getShipHexCorners(outline: Outline, hex: number): RelativePoint[] {
  const getEdgeFeet = (index: number): number =>
    outline.lengthFeet * (0.5 - index / countShipHexes(outline));
  return [1, -1].flatMap((side) =>
    (side > 0 ? [hex - 1, hex] : [hex, hex - 1]).map((index) => ({
      ahead: getEdgeFeet(index),
      starboard: (side * outline.beamFeet) / 2,
    })),
  );
}

/** Returns the third of the ship's length that contains the centre of `hex`. */
export function getHexSection(outline: Outline, hex: number): Section {
  const thirds = (3 * (hex - 0.5)) / countShipHexes(outline);
  return thirds < 1 ? "fore-section" : thirds > 2 ? "stern-section" : "midships-section";
}

/** Scales engine positions from the `previous` outline to the current one. */
export function scaleEnginePositions(context: GunneryContext, previous: Outline): void {
  const current = getShipOutline(context);
  for (const engine of context.ship.engines) {
    // Adding zero turns -0, which JSON cannot hold, into 0.
    engine.ahead = Math.trunc((engine.ahead * current.lengthFeet) / previous.lengthFeet) + 0;
    engine.starboard = Math.trunc((engine.starboard * current.beamFeet) / previous.beamFeet) + 0;
  }
}
