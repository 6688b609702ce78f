/** The action that resets a ship's `worldTime`, and the limit on advancing many ships at once. */
import { type Action, createActionFactory } from "../../engine/action.ts";
import { type Refusal, createRefusal } from "../../engine/message.ts";
import { DAY } from "../../engine/time-units.ts";

/** Ships times days in one command. Its events and logs take memory in proportion to this. */
export const MAX_SHIP_DAYS = 10_000;

/** Returns the longest duration, in whole days, for one command that advances `shipCount` ships. */
export function getMaxAdvanceSeconds(shipCount: number): number {
  return Math.max(1, Math.floor(MAX_SHIP_DAYS / shipCount)) * DAY;
}

export function checkAdvanceSize(shipCount: number, durationSeconds: number): Refusal | undefined {
  const maxSeconds = getMaxAdvanceSeconds(shipCount);
  if (durationSeconds <= maxSeconds) return undefined;
  return createRefusal("too-many-ship-days", { ships: shipCount, days: maxSeconds / DAY });
}

/** Clears `worldTime`, which the host then sets to its present time. */
export const skipTimeAction: Action = createActionFactory()({
  id: "skip-time",
  gmOnly: true,
  includesEngagedShips: true,
  allowedWhenSunk: true,
  inputs: {},
  resolve(context) {
    for (const { ship } of context.engagedShips) ship.worldTime = null;
    context.emitEvent("time-skipped", {}, { provenance: "house", logged: false });
  },
});
