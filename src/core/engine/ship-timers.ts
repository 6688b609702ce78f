import { getAllProcesses, type Process } from "./process.ts";
import type { ShipBase } from "./ship.ts";

/** What the timers read of a `ShipContext`. */
interface TimerOwner {
  readonly ship: ShipBase;
  readonly commandContext: { readonly elapsed: number };
}

/** What the timers read of a `ProcessRule`. */
interface TimerRule<Context> {
  rate?(context: Context, process: Process): number;
  readonly warning?: { readonly at: number };
  readonly work?: object;
  readonly isPrompt?: boolean;
  readonly background?: boolean;
  readonly isRoutine?: boolean;
}

export function getTimerRate<Context>(
  rule: TimerRule<Context>,
  context: Context,
  process: Process,
): number {
  return rule.rate?.(context, process) ?? (rule.isPrompt ? 0 : 1);
}

/** Returns the rule of `process` among `rules`, which are by kind. */
export function lookUpProcessRule<Rule>(
  rules: Readonly<Record<string, Rule>>,
  process: Process,
): Rule {
  const rule = rules[process.kind];
  if (!rule)
    throw new TypeError(`The ship's book has no rule for the process kind "${process.kind}"`);
  return rule;
}

/** A process with its rule. The numeric fields are refreshed by `getNextDueTime`. */
export interface ProcessTimer<Context, Rule> {
  readonly context: Context;
  readonly process: Process;
  readonly rule: Rule;
  rate: number;
  remaining: number;
  /** The value of `remaining` at which something next happens: its warning, or 0. */
  mark: number;
}

/**
 * One ship's scheduler state. An unengaged ship is updated lazily, when its next process is due or
 * a rule accesses it, so it adds almost no cost to other ships' steps.
 */
export class ProcessTimers<Context extends TimerOwner, Rule extends TimerRule<Context>> {
  readonly #context: Context;
  readonly #rules: Readonly<Record<string, Rule>>;
  #processes: readonly Process[] = [];
  #timers: readonly ProcessTimer<Context, Rule>[] = [];
  /** The timers as of the last `getNextDueTime`. Those with a positive `rate` are running. */
  #scheduled: readonly ProcessTimer<Context, Rule>[] = [];
  #hasJob = false;
  #hasPrompt = false;
  #isRoutine = true;
  /** The command's `elapsed` seconds at which `remaining` was last synchronized. */
  #readAt = 0;
  #onChange: (() => void) | undefined;
  #mayHaveChanged = true;

  constructor(context: Context, rules: Readonly<Record<string, Rule>>) {
    this.#rules = rules;
    this.#context = context;
  }

  /** One timer per process in `getAllProcesses`. */
  get timers(): readonly ProcessTimer<Context, Rule>[] {
    this.#refreshTimers();
    return this.#timers;
  }

  /** Whether any process takes hands. */
  get hasJob(): boolean {
    this.#refreshTimers();
    return this.#hasJob;
  }

  get hasPrompt(): boolean {
    this.#refreshTimers();
    return this.#hasPrompt;
  }

  /** Whether the ship is unengaged, and the rule of every process `isRoutine`. */
  get isSailingAlone(): boolean {
    this.#refreshTimers();
    return this.#isRoutine && this.#context.ship.engaged.length === 0;
  }

  get isBusy(): boolean {
    return this.#scheduled.some(({ rate, rule }) => rate > 0 && !rule.background);
  }

  /** Whether the rates must be recomputed. An engaged ship's may depend on its company, so always must. */
  get mayHaveChanged(): boolean {
    return this.#mayHaveChanged;
  }

  /** Begins an advance. `onChange` is called whenever `mayHaveChanged` becomes true. */
  start(onChange: (() => void) | undefined): void {
    this.syncRemaining();
    this.#onChange = onChange;
  }

  /** Recomputes the rates, and returns the next due time in elapsed seconds. */
  getNextDueTime(): number {
    const context = this.#context;
    this.syncRemaining();
    this.#scheduled = this.timers;
    let seconds = Infinity;
    for (const timer of this.#scheduled) {
      const { process, rule } = timer;
      timer.rate = getTimerRate(rule, context, process);
      if (timer.rate > 0) {
        const warnAt = rule.warning?.at ?? 0;
        timer.remaining = process.remaining;
        timer.mark = timer.remaining > warnAt ? warnAt : 0;
        seconds = Math.min(seconds, Math.ceil((timer.remaining - timer.mark) / timer.rate));
      }
    }
    this.#mayHaveChanged = context.ship.engaged.length > 0;
    return context.commandContext.elapsed + seconds;
  }

  /** Appends the timers that have reached their `mark` to `firedTimers`. */
  collectFiredTimers(firedTimers: ProcessTimer<Context, Rule>[]): void {
    this.syncRemaining();
    for (const timer of this.#scheduled)
      if (timer.rate > 0 && timer.remaining <= timer.mark) firedTimers.push(timer);
  }

  /** Updates each process's `remaining` to the current time, before a rule reads or modifies it. */
  syncRemaining(): void {
    const now = this.#context.commandContext.elapsed;
    const seconds = now - this.#readAt;
    this.#readAt = now;
    if (!this.#mayHaveChanged) this.#onChange?.();
    this.#mayHaveChanged = true;
    if (seconds === 0) return;
    for (const timer of this.#scheduled) {
      if (timer.rate <= 0) continue;
      timer.remaining = Math.max(0, timer.remaining - timer.rate * seconds);
      timer.process.remaining = timer.remaining;
    }
  }

  stop(): void {
    this.#onChange = undefined;
    this.syncRemaining();
    this.#scheduled = [];
  }

  #refreshTimers(): void {
    const processes = getAllProcesses(this.#context.ship);
    if (processes !== this.#processes) this.#createTimers(processes);
  }

  #createTimers(processes: readonly Process[]): void {
    const previousTimers = this.#timers;
    this.#processes = processes;
    this.#hasJob = this.#hasPrompt = false;
    this.#isRoutine = true;
    this.#timers = processes.map((process, index) => {
      const previous = previousTimers[index];
      const timer = previous?.process === process ? previous : this.#createTimer(process);
      this.#hasJob ||= timer.rule.work !== undefined;
      this.#hasPrompt ||= timer.rule.isPrompt === true;
      this.#isRoutine &&= timer.rule.isRoutine === true;
      return timer;
    });
  }

  #createTimer(process: Process): ProcessTimer<Context, Rule> {
    const rule = lookUpProcessRule(this.#rules, process);
    return { context: this.#context, process, rule, rate: 0, remaining: 0, mark: 0 };
  }
}
