/** Puts the ships of an encounter on the scene. */
import { lookUpVessel, getEncounterCrewSizes } from "../../../core/internal.ts";
import { shipName, type Summary, summarize } from "../../../core/index.ts";
import { createCommandActors, type NewActorData } from "../../documents/actors/created-actors.ts";
import { loadFleetForActor } from "../../documents/fleet/load-fleet.ts";
import {
  createCustomShipActorData,
  generateShipActorData,
} from "../../documents/actors/generated-ship.ts";
import { findActorByUuid, type ModuleActor } from "../../platform/actor-lookup.ts";
import { dispatchWithNewActors } from "../../commands/dispatch-with-actors.ts";
import { createCommandRequest } from "../../commands/dispatch.ts";
import type { CommandRequest } from "../../commands/protocol.ts";
import { findActionDescriptor } from "../../commands/action-descriptor.ts";
import { getTokenLevelData } from "../../platform/compatibility.ts";
import {
  localize,
  localizeRefusal,
  localizeTerm,
  showWarning,
} from "../../platform/localization.ts";
import {
  getCanvasBearing,
  type Chart,
  getViewedChart,
  getPixelDistance,
} from "./scene-geometry.ts";
import {
  getShipHeading,
  type Point,
  getTokenRotation,
} from "../../documents/tokens/token-geometry.ts";
import { getFormationPoint } from "../../documents/tokens/formation.ts";
import { getTokenSizeOnScene } from "./scale.ts";
import { findFreePosition } from "./find-free-position.ts";
import {
  getTokenCentre,
  getTokenCorner,
  getTokenHalfSize,
  getShipTokensByUuid,
} from "../../documents/tokens/tokens.ts";
import { findVesselType } from "../../documents/settings/vessel-types.ts";
import { rollFoundryDie } from "../../platform/dice.ts";

type Stranger = NonNullable<Summary["stranger"]>;

function loadSummary(ship: ModuleActor): Summary | void {
  const fleet = loadFleetForActor(ship);
  return fleet.ok ? summarize(fleet.value, ship.uuid) : showWarning(localizeRefusal(fleet.reason));
}

/** Generates the actor data for each ship of an encounter. It writes nothing. */
export function rollStrangerActorData({
  vessel,
  what,
  hands,
  linkedShip,
}: Stranger): NewActorData[] {
  const type = linkedShip?.typeName && findVesselType(linkedShip.typeName);
  if (type) {
    const name = localize("vessel-types.ship-name", {
      name: shipName(rollFoundryDie),
      type: type.name,
    });
    return [{ ...createCustomShipActorData(type, name, hands), ownership: { default: 0 } }];
  }
  const names = { what: localizeTerm(what), vessel: localizeTerm(lookUpVessel(vessel).vessel.id) };
  return getEncounterCrewSizes(vessel, hands).map((handCount) => ({
    ...generateShipActorData(
      vessel,
      (name) => localize("stranger.name", { ...names, name }),
      handCount,
      what,
    ),
    ownership: { default: 0 },
  }));
}

interface TokenPlacement {
  /** For each ship, the changes to its prototype token. */
  tokenChanges: object[];
  /** The distance from the sighting ship, if it is not the one rolled. */
  actualYards?: number;
}

/** Places `shipCount` tokens like `draft` abreast, heading for `ship`. It writes nothing. */
export function getStrangerTokenData(
  ship: ModuleActor,
  draft: TokenDocument.Implementation,
  { vessel, yards }: Stranger,
  { scene, feetInAPixel }: Chart,
  shipCount: number,
): TokenPlacement {
  const size = getTokenSizeOnScene(scene, draft, lookUpVessel(vessel).vessel.outline);
  const { x = 0, y = 0, width = 0, height = 0 } = canvas.dimensions?.sceneRect ?? {};
  // Ships may have any rotation, so space them by their bounding circles.
  const getRadius = (half: Point): number => Math.hypot(half.x, half.y);
  const radius = getRadius(getTokenHalfSize(draft, size));
  const placeAbreast = (centre: Point, bearing: number, extra: object = {}): object[] =>
    Array.from({ length: shipCount }, (_, index) => {
      const point = getFormationPoint({ ...centre, bearing }, index, 2 * radius);
      return { ...size, ...getTokenCorner(point, draft, size), ...extra };
    });
  const ownToken = getShipTokensByUuid(scene).get(ship.uuid);
  if (!ownToken) return { tokenChanges: placeAbreast({ x: x + width / 2, y: y + height / 2 }, 0) };

  const margin = radius * (1 + 2 * Math.floor(shipCount / 2));
  const rolled = (3 * yards) / feetInAPixel;
  const minDistance = radius + getRadius(getTokenHalfSize(ownToken));
  const from = getTokenCentre(ownToken);
  const ahead = getShipHeading(ownToken._source.rotation);
  const getBounds = (inset: number): Parameters<typeof findFreePosition>[3] => ({
    left: x + inset,
    top: y + inset,
    right: x + width - inset,
    bottom: y + height - inset,
  });
  let position = findFreePosition(from, ahead, Math.max(rolled, minDistance), getBounds(margin));
  if (getPixelDistance(from, position) < minDistance - 1)
    position = findFreePosition(from, ahead, minDistance, getBounds(-minDistance));
  const range = getPixelDistance(from, position);
  const bearing = getCanvasBearing(position, from);
  return {
    tokenChanges: placeAbreast(position, bearing, {
      rotation: getTokenRotation(bearing),
      ...getTokenLevelData(ownToken),
    }),
    ...(Math.abs(range - rolled) > 1 && { actualYards: Math.round((range * feetInAPixel) / 3) }),
  };
}

/** Returns the sighting whose ships are yet to be made, or warns why there is none. */
function getUnplacedStranger(ship: ModuleActor): Stranger | void {
  const summary = loadSummary(ship);
  if (!summary) return undefined;
  if (!summary.stranger) return showWarning(localize("stranger.none"));
  return summary.stranger.placed
    ? showWarning(localize("reason.sighting-already-placed"))
    : summary.stranger;
}

interface SightedShips {
  actors: readonly ModuleActor[];
  /** The actors that a refusal or Undo deletes. A linked rival is never one of them. */
  newActors: readonly ModuleActor[];
}

/** Returns the linked rival or, if there is none or it was deleted, creates the sighted ships. */
async function ensureSightedShips(stranger: Stranger): Promise<SightedShips> {
  const rival = findActorByUuid(stranger.linkedShip?.shipId);
  if (rival) return { actors: [rival], newActors: [] };
  const actors = await createCommandActors(rollStrangerActorData(stranger));
  return { actors, newActors: actors };
}

/** Returns whether the command was accepted. With no `placement` it starts the chase. */
async function recordSighting(
  ship: ModuleActor,
  { actors, newActors }: SightedShips,
  placement?: Pick<CommandRequest, "newTokens" | "tokenPoses">,
): Promise<boolean> {
  const uuids = actors.map(({ uuid }) => uuid);
  const chase = placement === undefined;
  const command = { action: "place-sighting", ships: uuids.map((id) => ({ id })), chase };
  // The command gives the new ships an allegiance and a stance, so they must be in its fleet.
  const request = { ...createCommandRequest(ship.uuid, command), company: uuids, ...placement };
  const result = await dispatchWithNewActors(request, newActors);
  if (!result.ok) showWarning(localizeRefusal(result.reason));
  return result.ok;
}

/** Creates the sighted ships without tokens, and starts the chase. */
export async function chaseStranger(ship: ModuleActor): Promise<void> {
  if (!findActionDescriptor(ship, "sight-ship"))
    return showWarning(localize("reason.no-chase-rules"));
  const stranger = getUnplacedStranger(ship);
  const sighted = stranger ? await ensureSightedShips(stranger) : undefined;
  if (sighted?.actors.length) await recordSighting(ship, sighted);
}

/** Returns the pose that puts the existing `token` where `draft` is. */
function getMovePose(
  token: TokenDocument.Implementation,
  draft: TokenDocument.Implementation,
): CommandRequest["tokenPoses"] {
  const { x, y } = getTokenCorner(getTokenCentre(draft), token);
  return { [token.uuid]: { x, y, rotation: draft._source.rotation } };
}

export async function placeStranger(ship: ModuleActor): Promise<void> {
  const chart = await getViewedChart(ship);
  const stranger = chart && getUnplacedStranger(ship);
  if (!chart || !stranger) return;
  const sighted = await ensureSightedShips(stranger);
  const drafts = await Promise.all(
    // A linked token stores its damage on the actor, for the next encounter.
    sighted.actors.map((actor) =>
      actor.getTokenDocument({ actorLink: true }, { parent: chart.scene }),
    ),
  );
  if (!drafts[0]) return;
  const { tokenChanges, actualYards } = getStrangerTokenData(
    ship,
    drafts[0],
    stranger,
    chart,
    drafts.length,
  );
  for (const [index, draft] of drafts.entries()) draft.updateSource(tokenChanges[index]);
  const newTokens = drafts.map((draft) => ({
    sceneId: chart.scene.id ?? "",
    data: { ...draft.toObject(), _id: foundry.utils.randomID() },
  }));
  const rivalToken = getShipTokensByUuid(chart.scene).get(stranger.linkedShip?.shipId ?? "");
  const placement = rivalToken ? { tokenPoses: getMovePose(rivalToken, drafts[0]) } : { newTokens };
  const isAccepted = await recordSighting(ship, sighted, placement);
  if (isAccepted && actualYards !== undefined) {
    showWarning(localize("stranger.off", { yards: stranger.yards, off: actualYards }));
  }
}
