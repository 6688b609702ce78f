/** How fast a ship is in a chase by range bands. */
import type { ShipView } from "../../engine/context.ts";
import { type Refusal, createForceableRefusal, createRefusal } from "../../engine/message.ts";
import { hasAnyProcess } from "../../engine/process.ts";
import { hasModule } from "../../engine/rule-module.ts";
import { getVoyageHooks } from "../voyage/book-hooks.ts";
import { getWeather } from "../voyage/shared-wind.ts";
import { VOYAGE } from "../voyage/state.ts";
import { isStorm } from "../voyage/wind.ts";
import { findShipLink } from "./ship-links.ts";
import type { ChaseView } from "./state.ts";

function isInStorm(view: ShipView): boolean {
  return hasModule(view, VOYAGE) && isStorm(getWeather(view.ship)?.force);
}

function getSpeedInches(view: ShipView): number {
  if (hasAnyProcess(view.ship, "grappled", "rammed")) return 0;
  return view.book.voyage?.getMaxSpeedInches(view) ?? view.book.movement?.getSpeedInches(view) ?? 0;
}

/** Returns the speed in inches. A storm stops all headway, so it then returns the usual miles a day. */
export function getChaseSpeed(view: ShipView): number {
  return isInStorm(view) && !hasAnyProcess(view.ship, "grappled", "rammed")
    ? getVoyageHooks(view).getUsualMilesPerDay(view, { by: "best", night: false })
    : getSpeedInches(view);
}

/** Returns how much faster the ship is than `other`, in a unit that both have. */
export function getSpeedLead(view: ShipView, other: ShipView): number {
  const getSpeed = isInStorm(view) && isInStorm(other) ? getChaseSpeed : getSpeedInches;
  return getSpeed(view) - getSpeed(other);
}

export function checkCanSteer(context: ChaseView, other: ChaseView): Refusal | undefined {
  if (getChaseSpeed(context) === 0) return createRefusal("no-way-on");
  if (context.ship.colours === "struck") return createRefusal("colours-struck");
  return findShipLink(context, "chase", other)?.seen === false
    ? createForceableRefusal("not-seen")
    : undefined;
}
