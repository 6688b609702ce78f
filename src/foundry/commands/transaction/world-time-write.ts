/** World time cannot join a batch, so it is written after the commit, to an absolute target. */
import type { Closing } from "./types.ts";

export interface WorldTimeChange {
  from: number;
  to: number;
}

function getDeltaSeconds({ from, to }: WorldTimeChange, isWriter: boolean): number {
  const { worldTime } = game.time;
  if (worldTime === from) return to - from;
  // Another client cannot tell whether the writer or a user has moved the time.
  if (!isWriter) return 0;
  // A running calendar has moved it since the transaction was planned.
  return to > from ? Math.max(0, to - worldTime) : worldTime > from ? to - from : 0;
}

export async function moveWorldTime(change: WorldTimeChange, closing: Closing): Promise<void> {
  const deltaSeconds = closing.isFinishedElsewhere()
    ? 0
    : getDeltaSeconds(change, closing.isWriter);
  if (deltaSeconds === 0) return;
  const observedTimes: number[] = [];
  const hookId = Hooks.on("updateWorldTime", (worldTime) => void observedTimes.push(worldTime));
  try {
    await game.time.advance(deltaSeconds);
  } catch (error) {
    if (closing.isFinishedElsewhere()) return;
    throw error;
  } finally {
    Hooks.off("updateWorldTime", hookId);
  }
  // If the write was delayed until another client had taken over, it overwrote that client's time.
  const overwrittenTime = observedTimes.at(-2);
  if (closing.isFinishedElsewhere() && overwrittenTime !== undefined) {
    await game.time.advance(overwrittenTime - game.time.worldTime);
  }
}
