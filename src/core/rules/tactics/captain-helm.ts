/** The helm order that a ship's stance, or the chase course that it follows, gives this round. */
import type { ShipView } from "../../engine/context.ts";
import type { Helm, Stance } from "../../engine/tactics-state.ts";
import { getShipOutline } from "../common/geometry.ts";
import { getDistanceFeet } from "../common/scene-geometry.ts";
import { getRangeFeet } from "../naval-combat/range.ts";
import { GRAPPLE_FEET, NORMAL_FEET } from "../naval-combat/range-bands.ts";
import { checkPreconditions, hasAction } from "./captain-commands.ts";
import type { Mover } from "./handling.ts";
import { findEscortedShip, getSightedFeet } from "./opponents.ts";
import { steerToStandOff } from "./stand-off.ts";
import {
  type Contact,
  createContact,
  createStopOrder,
  steerAway,
  steerToIntercept,
  steerToRam,
  steerToStation,
} from "./steering.ts";

/** House: the distance between an escort and the escorted ship, in their mean lengths. */
const ESCORT_LENGTHS = 3;

/** Returns the stance that the ship acts on against `opponent`. */
export function getEffectiveStance(view: ShipView, opponent: ShipView | undefined): Stance {
  const { stance } = view.ship.tactics;
  if (stance === "ram" && getShipOutline(view).form === "roundship" && !hasAction(view, "ram"))
    return "board";
  if (stance !== "escort" || !opponent) return stance;
  const guarded = findEscortedShip(view) ?? view;
  const feet = getSightedFeet(guarded, opponent) ?? Infinity;
  return feet <= NORMAL_FEET + getShipOutline(guarded).lengthFeet ? "stand-off" : stance;
}

function steerAlongside(mover: Mover, other: ShipView, contact: Contact): Helm {
  const isNear =
    contact.speedFeet === 0 &&
    getDistanceFeet(mover.position, contact.position) < NORMAL_FEET &&
    (getRangeFeet(mover.view, other) ?? Infinity) <= GRAPPLE_FEET;
  return isNear ? createStopOrder(mover) : steerToIntercept(mover, contact);
}

function steerAsEscort(mover: Mover): Helm {
  const escorted = findEscortedShip(mover.view);
  const contact = escorted && createContact(escorted);
  if (!escorted || !contact) return createStopOrder(mover);
  const meanLength = (mover.outline.lengthFeet + getShipOutline(escorted).lengthFeet) / 2;
  return steerToStation(mover, contact, ESCORT_LENGTHS * meanLength);
}

export function chooseCaptainHelm(mover: Mover, opponent: ShipView | undefined): Helm {
  const { view } = mover;
  const stance = getEffectiveStance(view, opponent);
  if (stance === "escort") return steerAsEscort(mover);
  const contact = opponent && createContact(opponent);
  if (!opponent || !contact) return createStopOrder(mover);
  if (stance === "flee") return steerAway(mover, contact);
  if (stance === "board") return steerAlongside(mover, opponent, contact);
  const canRam = stance === "ram" && hasAction(view, "ram") && !checkPreconditions(view, "ram");
  return canRam ? steerToRam(mover, contact) : steerToStandOff(mover, contact);
}

/** Returns `undefined` if the ship follows no ship on the scene. */
export function chooseFollowingHelm(mover: Mover): Helm | undefined {
  const { following } = mover.view.ship.tactics;
  const other = following && mover.view.getOtherShip(following.ship);
  const contact = other && !other.ship.sunk && createContact(other);
  if (!following || !other || !contact) return undefined;
  if (following.course === "holding") return steerToStation(mover, contact, following.feet);
  return following.course === "closing"
    ? steerAlongside(mover, other, contact)
    : steerAway(mover, contact);
}
