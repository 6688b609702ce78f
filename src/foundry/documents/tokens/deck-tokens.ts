/** Moves the tokens that stand on a ship's token together with it. */
import { isAboard } from "../../../core/internal.ts";
import { isShip } from "../../platform/actor-lookup.ts";
import { readShip } from "../actors/read-state.ts";
import { type CentredPose, findDeckAt, transformPose } from "./deck-geometry.ts";
import type { Point } from "./token-geometry.ts";
import { getShipTokensByUuid, getTokenCorner, getTokenHalfSize, type ShipToken } from "./tokens.ts";

/** By token UUID, the top left corner and the rotation. */
type CornerPoses = Record<string, Point & { rotation: number }>;

function toCentredPose(token: TokenDocument.Implementation, poses: CornerPoses): CentredPose {
  const { x, y, rotation } = poses[token.uuid] ?? token._source;
  const halfSize = getTokenHalfSize(token);
  return { x: x + halfSize.x, y: y + halfSize.y, rotation };
}

function getOverboardCharacterIds({ actor }: ShipToken): string[] {
  const stored = readShip(actor);
  return stored.ok ? stored.value.party.filter((each) => !isAboard(each)).map(({ id }) => id) : [];
}

/**
 * Returns the poses of the deck tokens of the ships that move to `shipPoses`.
 * `startPoses` overrides the stored poses that the move starts from.
 */
export function getDeckTokenPoses(
  scene: Scene.Implementation | undefined,
  shipPoses: CornerPoses,
  startPoses: CornerPoses,
): CornerPoses {
  if (!scene || Object.keys(shipPoses).length === 0) return {};
  const decks = [...getShipTokensByUuid(scene).values()].map((token) => ({
    token,
    pose: toCentredPose(token, startPoses),
    halfSize: getTokenHalfSize(token),
  }));
  const poses: CornerPoses = {};
  for (const token of scene.tokens.filter(({ actor }) => !isShip(actor))) {
    const pose = toCentredPose(token, startPoses);
    const deck = findDeckAt(pose, decks);
    if (!deck || !(deck.token.uuid in shipPoses)) continue;
    if (getOverboardCharacterIds(deck.token).includes(token.actor?.uuid ?? "")) continue;
    const movedPose = transformPose(pose, deck.pose, toCentredPose(deck.token, shipPoses));
    poses[token.uuid] = { ...getTokenCorner(movedPose, token), rotation: movedPose.rotation };
  }
  return poses;
}
