import * as v from "valibot";

const Finite = v.pipe(v.number(), v.finite());

/** A ship's centre, in feet east and south of an arbitrary origin, and its compass heading. */
const PositionSchema = v.strictObject({ x: Finite, y: Finite, heading: Finite });
export type Position = v.InferOutput<typeof PositionSchema>;

/** Positions by ship id. They are valid for one command and are not stored. */
export const PositionsSchema = v.record(v.string(), PositionSchema);
export type Positions = v.InferOutput<typeof PositionsSchema>;

/** A point relative to the centre of the observing ship. */
export interface RelativePoint {
  ahead: number;
  starboard: number;
}

/** A field of fire: where it is from, its middle as an angle from the bow, and its whole width. */
export interface Arc {
  at: RelativePoint;
  facing: number;
  arc: number;
}

/** The edges of the scene, in the feet of `Position`. They limit the centres of ships. */
export const BoundsSchema = v.pipe(
  v.strictObject({ left: Finite, top: Finite, right: Finite, bottom: Finite }),
  v.check(({ left, top, right, bottom }) => left < right && top < bottom),
);
export type Bounds = v.InferOutput<typeof BoundsSchema>;
