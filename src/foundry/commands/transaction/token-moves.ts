/** The token moves that follow from a change of ships' positions. */
import type { Fleet } from "../../../core/index.ts";
import { getBattlePoses, getMovedShipIds } from "../../documents/tokens/battle-movement.ts";
import { getRoutePoses, getChangedRoutePositions } from "../../documents/tokens/route-movement.ts";
import { getDeckTokenPoses } from "../../documents/tokens/deck-tokens.ts";
import { findScene } from "../../documents/tokens/positions.ts";
import { planValueWrite } from "./planned-writes.ts";
import { parseResourceKey, serializePose, type TokenPose } from "./resources.ts";
import type { PlannedWrite } from "./types.ts";

/** By token UUID. */
export type TokenPoses = Record<string, TokenPose>;

/** A replay passes `startPoses`, because its tokens are no longer where the command found them. */
export function getChangedPoses(
  before: Fleet,
  after: Fleet,
  sceneId: string | undefined,
  startPoses: TokenPoses = {},
): TokenPoses {
  const shipPoses = getBattlePoses(sceneId, getMovedShipIds(before, after), after.positions);
  return {
    ...getRoutePoses(getChangedRoutePositions(before, after)),
    ...shipPoses,
    ...getDeckTokenPoses(findScene(sceneId), shipPoses, startPoses),
  };
}

export function planPoseWrites(poses: TokenPoses): PlannedWrite[] {
  return Object.entries(poses).flatMap(([uuid, pose]) =>
    planValueWrite("pose", uuid, serializePose(pose)),
  );
}

export function getPreviousPoses(poseWrites: readonly PlannedWrite[]): TokenPoses {
  return Object.fromEntries(
    poseWrites.map(({ key, parent }) => [
      parseResourceKey(key).id,
      JSON.parse(parent) as TokenPose,
    ]),
  );
}
