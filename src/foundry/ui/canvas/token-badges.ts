/**
 * Badges on a ship's token. They are derived from ship state, not stored as status effects, so they
 * need no write, cannot become stale, and can differ per user.
 */
import { type Allegiance, type Fleet, summarize, type Summary } from "../../../core/index.ts";
import { loadFleetForActor, loadFleetOnViewedScene } from "../../documents/fleet/load-fleet.ts";
import { canObserveActor } from "../../documents/actors/read-state.ts";
import { findActorByUuid, isShip, type ModuleActor } from "../../platform/actor-lookup.ts";
import { getArtPath } from "../../platform/ids.ts";
import { drawAllegianceRing, positionAllegianceRing } from "./allegiance-ring.ts";
import { showShipEffects } from "./effect-triggers.ts";
import type { ShipEffectState } from "./effects.ts";

const LAYER = "bluewater-marks";
const BADGE_PIXELS = 100;
const DEFAULT_SMOKE_BEARING = 45;
const DEPARTED_ALPHA = 0.2;

/** The tokens of the ships that have fled over the edge of the scene. */
const departedTokens = new WeakSet<Token.Implementation>();

/** Fire, surrender and an awash hull are public. Leaks and holes are shown only to observers. */
export function getBadgeIds(
  { status, burning, leaking, awash, surrendered }: Summary,
  isObserver: boolean,
): string[] {
  if (status === "sunk") return ["sunk"];
  const shown = {
    burning,
    leaking: leaking && isObserver,
    sinking: awash || (status === "sinking" && isObserver),
    surrendered,
  };
  return Object.entries(shown).flatMap(([mark, on]) => (on ? [mark] : []));
}

interface TokenAppearance {
  badgeIds: string[];
  allegiance: Allegiance;
  hasLeftScene: boolean;
  effectState: ShipEffectState;
}

/** Of a grappled pair, one ship that this user observes draws the lines: if both are, the lower UUID. */
function getGrappledUuids(fleet: Fleet, uuid: string): string[] {
  const isDrawnByOther = (otherUuid: string): boolean => {
    const other = findActorByUuid(otherUuid);
    return otherUuid < uuid && other !== undefined && canObserveActor(game.user, other);
  };
  return (fleet.ships[uuid]?.processes ?? []).flatMap((process) =>
    process.kind === "grappled" && !isDrawnByOther(process.other) ? [process.other] : [],
  );
}

/** A ship that has left the scene returns when its token is moved, so only it needs its position. */
export function hasSceneExit(ship: Actor.Implementation): boolean {
  return Boolean(foundry.utils.getProperty(ship, "system.state.tactics.exit"));
}

function loadAppearance(ship: ModuleActor): TokenAppearance | undefined {
  const fleet = hasSceneExit(ship) ? loadFleetOnViewedScene(ship) : loadFleetForActor(ship);
  if (!fleet.ok) return undefined;
  const [summary, isObserver] = [
    summarize(fleet.value, ship.uuid),
    canObserveActor(game.user, ship),
  ];
  const badgeIds = getBadgeIds(summary, isObserver);
  const effectState = {
    isBurning: badgeIds.includes("burning"),
    smokeBearing: summary.weather ? summary.weather.bearing + 180 : DEFAULT_SMOKE_BEARING,
    submergedShare: badgeIds.includes("sunk") ? 0.8 : badgeIds.includes("sinking") ? 0.4 : 0,
    grappledUuids: isObserver ? getGrappledUuids(fleet.value, ship.uuid) : [],
  };
  const { allegiance, hasLeftScene } = summary.tactics;
  const isSunk = summary.status === "sunk";
  return { badgeIds, effectState, hasLeftScene, allegiance: isSunk ? "neutral" : allegiance };
}

export function drawBadges(token: Token.Implementation): void {
  if (!token.actor || !isShip(token.actor)) return;
  token.getChildByName(LAYER)?.destroy({ children: true });
  const layer = token.addChild(new PIXI.Container());
  layer.name = LAYER;
  layer.eventMode = "none";
  const appearance = loadAppearance(token.actor);
  const marks = appearance?.badgeIds ?? [];
  const hasLeftScene = appearance?.hasLeftScene ?? false;
  if (hasLeftScene) departedTokens.add(token);
  else if (departedTokens.delete(token) && token.mesh) token.mesh.alpha = 1;
  drawAllegianceRing(token, appearance && !hasLeftScene ? appearance.allegiance : "neutral");
  void showShipEffects(token, hasLeftScene ? undefined : appearance?.effectState);
  for (const [index, mark] of marks.entries()) {
    const badge = layer.addChild(PIXI.Sprite.from(getArtPath(`marks/${mark}`)));
    badge.name = mark;
    badge.width = BADGE_PIXELS;
    badge.height = BADGE_PIXELS;
    badge.anchor.set(0.5);
    badge.y = (index - (marks.length - 1) / 2) * BADGE_PIXELS;
  }
  positionBadges(token);
}

/** Centres and scales the badges on `token`, and creates them if it has none. */
export function positionBadges(token: Token.Implementation): void {
  const layer = token.getChildByName(LAYER);
  if (!layer) return drawBadges(token);
  positionAllegianceRing(token);
  // Foundry resets the opacity when it refreshes the token.
  if (departedTokens.has(token) && token.mesh) token.mesh.alpha = DEPARTED_ALPHA;
  layer.position.set(token.w / 2, token.h / 2);
  layer.scale.set(Math.min(token.w / 2, token.h / 3) / BADGE_PIXELS);
}
