/** The lanes of one scene, as stored. */
import * as v from "valibot";
import { HAZARDS, WATERS } from "../../../core/internal.ts";

export const LANES_FORMAT = 1;

const Pixels = v.pipe(v.number(), v.finite());

export const LaneSchema = v.strictObject({
  id: v.string(),
  /** A port's UUID. Any other string is a junction, which joins the lanes that share it. */
  from: v.string(),
  to: v.string(),
  points: v.pipe(v.array(v.strictObject({ x: Pixels, y: Pixels })), v.minLength(2)),
  waters: v.picklist(WATERS),
  hazard: v.picklist(HAZARDS),
  /** The UUID of a RollTable. */
  encounterTable: v.nullable(v.string()),
  climate: v.nullable(v.string()),
  isImported: v.boolean(),
});
export type Lane = v.InferOutput<typeof LaneSchema>;

export const LaneNetworkSchema = v.strictObject({
  format: v.literal(LANES_FORMAT),
  lanes: v.array(LaneSchema),
  /** The keys of every port and lane imported so far. One that the GM has deleted is not imported again. */
  importedIds: v.array(v.string()),
});
export type LaneNetwork = v.InferOutput<typeof LaneNetworkSchema>;

export const DEFAULT_LANE_SETTINGS = {
  waters: "open-sea",
  hazard: "none",
  encounterTable: null,
  climate: null,
} as const;
export type LaneSettings = Pick<Lane, keyof typeof DEFAULT_LANE_SETTINGS>;

export function createLaneNetwork(): LaneNetwork {
  return { format: LANES_FORMAT, lanes: [], importedIds: [] };
}
