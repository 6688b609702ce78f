/** Replaces a ship's own speed with its convoy's in a summary, and names the ship that sets it. */
import type { ShipView } from "../../engine/context.ts";
import { HOUSE } from "../../engine/event-options.ts";
import { createMessage, createShipValue } from "../../engine/message.ts";
import { filterProcesses, hasProcess } from "../../engine/process.ts";
import { hasModule } from "../../engine/rule-module.ts";
import type { BookSummary, Notice } from "../../engine/summary.ts";
import { createTargetedSteps } from "../naval-combat/ship-links.ts";
import { createSpeedFactor } from "../voyage/speed-factors.ts";
import { VOYAGE } from "../voyage/state.ts";
import { getPoweredConsorts, RATE_PER_DAILY_MILE } from "../voyage/voyage-progress.ts";
import { getSpeedLimit } from "./convoy.ts";
import { findPrizeShip, findTower, PRIZES, type PrizeView } from "./state.ts";

interface SpeedLimit {
  other: ShipView;
  milesPerDay: number;
}

/** Returns the slowest of the other ships that this one waits for. */
function findSlowestShip(view: PrizeView): SpeedLimit | undefined {
  const limits: SpeedLimit[] = (hasModule(view, VOYAGE) ? getPoweredConsorts(view) : [])
    .filter(({ context }) => context.id !== view.id)
    .map(({ context, voyage }) => ({
      other: context,
      milesPerDay: voyage.pace / RATE_PER_DAILY_MILE,
    }));
  for (const held of filterProcesses(view.ship, "prize-held")) {
    const other = view.ship.engaged.includes(held.prizeId) && findPrizeShip(view, held.prizeId);
    const milesPerDay = other ? getSpeedLimit(view, other, held) : null;
    if (other && milesPerDay !== null) limits.push({ other, milesPerDay });
  }
  return limits.toSorted((a, b) => a.milesPerDay - b.milesPerDay)[0];
}

function createHaltNotice(otherId: string): Notice {
  return {
    kind: "convoy-halt",
    text: createMessage("convoy-halt", createShipValue(otherId)),
    steps: createTargetedSteps(otherId, "tow-prize", "part-company"),
    onCard: true,
    ...HOUSE,
  };
}

export function applyConvoySpeed(view: ShipView, summary: BookSummary): BookSummary {
  const { speed, voyage, notices } = summary;
  if (!voyage || view.ship.engaged.length === 0 || !hasModule(view, PRIZES)) return summary;
  const [tower, ownMilesPerDay] = [findTower(view), speed.milesPerDay ?? 0];
  const limit = tower ? { other: tower, milesPerDay: voyage.milesPerDay } : findSlowestShip(view);
  // A stored `pace` is rounded, so equal ships can differ by less than one unit of it.
  if (!limit || (!tower && limit.milesPerDay > ownMilesPerDay - 1 / RATE_PER_DAILY_MILE))
    return summary;
  const { other, milesPerDay } = limit;
  const isWaiting = !tower && milesPerDay === 0;
  const code = tower ? "towed-by" : isWaiting ? "waiting-for" : "slowed-by";
  const text = createMessage(code, { ...createShipValue(other.id), miles: milesPerDay });
  const reason = {
    ...createSpeedFactor("keeping-station", tower ? 1 : milesPerDay / ownMilesPerDay, "house"),
    text,
  };
  const needsOrder = isWaiting && hasProcess(other.ship, "convoy-halt");
  return {
    ...summary,
    speed: {
      text: tower || isWaiting ? text : speed.text,
      milesPerDay,
      reasons: [...speed.reasons, reason],
    },
    voyage: isWaiting ? { ...voyage, milesPerDay, secondsLeft: null } : voyage,
    notices: needsOrder ? [createHaltNotice(other.id), ...notices] : notices,
  };
}
