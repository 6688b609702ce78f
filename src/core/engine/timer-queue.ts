/** Finds the ships whose timers are due, at a cost that follows the events and not the fleet's size. */
import FlatQueue from "flatqueue";
import type { ShipTimers, Timer } from "./context.ts";

export class TimerQueue {
  readonly #allTimers: readonly ShipTimers[];
  /** Set if there is exactly one ship, which needs no queue. */
  readonly #onlyTimers: ShipTimers | undefined;
  /** Ship indexes by due time. An entry is outdated if it differs from the ship's entry in `#dueTimes`. */
  readonly #heap = new FlatQueue();
  readonly #dueTimes: number[];
  /** The indexes of the ships whose rates must be recomputed before the next step. */
  #changedIndexes: number[];

  constructor(allTimers: readonly ShipTimers[]) {
    this.#allTimers = allTimers;
    this.#onlyTimers = allTimers.length === 1 ? allTimers[0] : undefined;
    this.#dueTimes = allTimers.map(() => Infinity);
    this.#changedIndexes = [...allTimers.keys()];
    for (const [index, timers] of allTimers.entries()) {
      timers.start(this.#onlyTimers ? undefined : () => this.#changedIndexes.push(index));
    }
  }

  /** Returns the earliest due time, in the command's elapsed seconds. */
  getNextDueTime(): number {
    if (this.#onlyTimers) return this.#onlyTimers.getNextDueTime();
    const changedIndexes = this.#changedIndexes;
    this.#changedIndexes = [];
    let nextDueTime = Infinity;
    for (const index of changedIndexes) {
      const timers = this.#allTimers[index];
      if (!timers) continue;
      const dueTime = timers.getNextDueTime();
      // A ship that is recomputed on every step anyway, does not need the heap.
      const skipsHeap = timers.mayHaveChanged;
      if (skipsHeap) this.#changedIndexes.push(index);
      if (skipsHeap) nextDueTime = Math.min(nextDueTime, dueTime);
      else if (dueTime !== this.#dueTimes[index]) this.#heap.push(index, dueTime);
      this.#dueTimes[index] = skipsHeap ? Infinity : dueTime;
    }
    while (this.#heap.length > 0 && !this.#isHeadCurrent()) this.#heap.pop();
    return Math.min(nextDueTime, this.#heap.peekValue() ?? Infinity);
  }

  /** Returns the timers that fire at `time`, in ship order. Call it after `getNextDueTime`. */
  advanceTo(time: number): Timer[] {
    const firedTimers: Timer[] = [];
    if (this.#onlyTimers) {
      this.#onlyTimers.collectFiredTimers(firedTimers);
      return firedTimers;
    }
    while ((this.#heap.peekValue() ?? Infinity) <= time) {
      const isCurrent = this.#isHeadCurrent();
      const index = this.#heap.pop() ?? 0;
      if (!isCurrent) continue;
      this.#dueTimes[index] = Infinity;
      this.#allTimers[index]?.syncRemaining();
    }
    if (this.#changedIndexes.length > 1)
      this.#changedIndexes.sort((first, second) => first - second);
    for (const index of this.#changedIndexes)
      this.#allTimers[index]?.collectFiredTimers(firedTimers);
    return firedTimers;
  }

  stop(): void {
    for (const timers of this.#allTimers) timers.stop();
  }

  #isHeadCurrent(): boolean {
    return this.#heap.peekValue() === this.#dueTimes[this.#heap.peek() ?? 0];
  }
}
