/** Which ships a ship can see, and which of them it fights. */
import { getHorizonFeet } from "../naval-combat/sighting.ts";
import type { ShipView } from "../../engine/context.ts";
import { hasModule } from "../../engine/rule-module.ts";
import { getAllegiance } from "../../engine/tactics-state.ts";
import { getDistanceFeet, TIE_FEET } from "../common/scene-geometry.ts";
import { hasSurrendered } from "../common/surrendered.ts";
import { getChaseFeet } from "../naval-combat/range-bands.ts";
import { findShipLink } from "../naval-combat/ship-links.ts";
import { CHASE } from "../naval-combat/state.ts";
import { TACTICS } from "./state.ts";

const FIRST_SEARCH_FEET = 600;
const LOCK_KINDS = ["grappled", "rammed"];

type ShipPredicate = (other: ShipView) => boolean;

/** Returns the ships in the fleet that the ship has a process of one of `kinds` with. */
export function getLinkedShips(view: ShipView, kinds: readonly string[]): ShipView[] {
  const linked: ShipView[] = [];
  for (const process of view.ship.processes) {
    if (!kinds.includes(process.kind) || !("other" in process)) continue;
    const other = view.getOtherShip(String(process.other));
    if (other && !linked.some(({ id }) => id === other.id)) linked.push(other);
  }
  return linked;
}

/** Returns the ships that are grappled to this one, or held to it by a ram. */
export function getLockedShips(view: ShipView): ShipView[] {
  return getLinkedShips(view, LOCK_KINDS);
}

export function isBeaten(view: ShipView): boolean {
  const { ship, book } = view;
  return ship.sunk || ship.abandoned || hasSurrendered(view) || !!book.gunnery?.isWreck(ship);
}

function isTargeting({ ship: { tactics } }: ShipView, other: ShipView): boolean {
  return tactics.target === other.id && tactics.stance !== "escort";
}

export function isOpponent(view: ShipView, other: ShipView): boolean {
  const allegiance = getAllegiance(other.ship);
  const isHostile = allegiance !== "neutral" && allegiance !== getAllegiance(view.ship);
  return (isHostile || isTargeting(view, other) || isTargeting(other, view)) && !isBeaten(other);
}

/** Returns the distance between centres or, off the scene, the range; `undefined` if unseen. */
export function getSightedFeet(view: ShipView, other: ShipView): number | undefined {
  const hasChaseRules = hasModule(view, CHASE) && hasModule(other, CHASE);
  if (hasChaseRules && findShipLink(view, "chase", other)?.seen === false) return undefined;
  const [position, otherPosition] = [view.position, other.position];
  if (!position || !otherPosition) return hasChaseRules ? getChaseFeet(view, other) : undefined;
  const feet = getDistanceFeet(position, otherPosition);
  return feet <= FIRST_SEARCH_FEET || feet <= getHorizonFeet(view) ? feet : undefined;
}

function pickNearest(
  view: ShipView,
  candidates: readonly ShipView[],
  predicate: ShipPredicate,
  maxFeet: number,
): ShipView | undefined {
  let nearest: ShipView | undefined;
  let nearestFeet = maxFeet;
  for (const other of candidates) {
    if (other.id === view.id || !hasModule(other, TACTICS) || !predicate(other)) continue;
    const feet = getSightedFeet(view, other) ?? Infinity;
    if (feet >= nearestFeet - TIE_FEET) continue;
    nearest = other;
    nearestFeet = feet;
  }
  return nearest;
}

/** Returns the nearest ship in sight that satisfies `predicate`, preferring one on the scene. */
export function findNearestShip(view: ShipView, predicate: ShipPredicate): ShipView | undefined {
  const { position } = view;
  if (position) {
    const sightFeet = getHorizonFeet(view);
    for (let feet = FIRST_SEARCH_FEET; feet < 2 * sightFeet; feet *= 2) {
      const nearest = pickNearest(view, view.findShipsNear(position, feet), predicate, feet);
      if (nearest) return nearest;
    }
  }
  return pickNearest(view, getLinkedShips(view, ["chase"]), predicate, Infinity);
}

/** Returns the ship's `target`, if it is in sight and not beaten. */
export function findTarget(view: ShipView): ShipView | undefined {
  const { target } = view.ship.tactics;
  const other = target === null ? undefined : view.getOtherShip(target);
  return other && !isBeaten(other) && getSightedFeet(view, other) !== undefined ? other : undefined;
}

/** If no ship in sight is the party's, a manual ship with no allegiance is assumed to be. */
function findUnassignedShip(view: ShipView): ShipView | undefined {
  const { allegiance, stance, target } = view.ship.tactics;
  if (stance === "manual" || target !== null || (allegiance ?? "enemy") !== "enemy")
    return undefined;
  if (findNearestShip(view, ({ ship }) => getAllegiance(ship) === "party")) return undefined;
  return findNearestShip(
    view,
    (other) =>
      other.ship.tactics.allegiance === null &&
      other.ship.tactics.stance === "manual" &&
      !isBeaten(other),
  );
}

/** Returns the opponent that holds the ship, or else its target, or else the nearest opponent. */
export function findMainOpponent(view: ShipView): ShipView | undefined {
  return (
    getLockedShips(view).find((other) => isOpponent(view, other)) ??
    (view.ship.tactics.stance === "escort" ? undefined : findTarget(view)) ??
    findNearestShip(view, (other) => isOpponent(view, other)) ??
    findUnassignedShip(view)
  );
}

/** Returns the ship that an escort stays with: its target, or the nearest of its allegiance. */
export function findEscortedShip(view: ShipView): ShipView | undefined {
  const allegiance = getAllegiance(view.ship);
  return (
    findTarget(view) ??
    findNearestShip(
      view,
      (other) =>
        getAllegiance(other.ship) === allegiance &&
        other.ship.tactics.stance !== "escort" &&
        !isBeaten(other),
    )
  );
}
