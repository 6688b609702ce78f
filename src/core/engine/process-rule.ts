/** The behaviour of one kind of process. */
import type { ShipContext, ShipView } from "./context.ts";
import type { Process, ProcessOf } from "./process.ts";
import type { ShipBase } from "./ship.ts";
import { getTimerRate, lookUpProcessRule } from "./ship-timers.ts";
import type { ProcessStatus } from "./summary.ts";

/** The order in which processes that run out in the same second are handled. */
export const STAGES = ["job", "damage", "sinking", "weather"] as const;

export interface Work<Ship extends ShipBase, State> {
  readonly duty: string;
  /** Standing orders fill the lowest rank first, and ignore work that has none. */
  readonly rank?: number;
  needs(context: ShipView<Ship>, process: State): number;
  /** How many of `spare` hands, fewer than it needs, still do some good. Without it, none do. */
  getUsefulHandCount?(spare: number, process: State): number;
}

export interface ProcessRule<Ship extends ShipBase = ShipBase, State = Process> {
  readonly stage: (typeof STAGES)[number];
  /** A whole number taken from `remaining` each second. Without it the process is a deadline. */
  rate?(context: ShipView<Ship>, process: State): number;
  /** Called when `remaining` reaches 0. Must end the process or reset `remaining`. */
  onExpire(context: ShipContext<Ship>, process: State): void;
  /** Fires once, when `remaining` falls to `at`. */
  readonly warning?: {
    readonly at: number;
    onWarning(context: ShipContext<Ship>, process: State): void;
  };
  readonly work?: Work<Ship, State>;
  /**
   * The process is a prompt, and `onExpire` applies its default answer in unattended mode. Without
   * a `rate` it never expires.
   */
  readonly isPrompt?: boolean;
  /** Whether it must be answered before `advance` or `wait` passes any more time. */
  blocksTime?(view: ShipView<Ship>, process: State): boolean;
  /** Limits a `wait` that begins while the process runs. */
  getMaxWaitSeconds?(view: ShipView<Ship>): number;
  /** The process runs whenever time passes, but does not make the ship busy. */
  readonly background?: boolean;
  /** Skips `reconcileShip` after the handler, provided that only routine events were emitted. */
  readonly skipsReconcile?: boolean;
  /** The process is part of ordinary sailing, and no combat or prize rule acts on it. */
  readonly isRoutine?: boolean;
  /** Cleanup to run when the GM clears the process. */
  onClear?(context: ShipContext<Ship>, process: State): void;
  /**
   * For a player's forecast: replaces GM-only state with a sample consistent with what players
   * know. Required for a kind with a hidden timer.
   */
  resampleHiddenState?(context: ShipContext<Ship>, process: State): void;
  /** Its row on the sheet, if it has one at present. */
  getStatus?(context: ShipView<Ship>, process: State): ProcessStatus | undefined;
}

export type ProcessRules<Ship extends ShipBase> = {
  readonly [Kind in Ship["processes"][number]["kind"]]: ProcessRule<Ship, ProcessOf<Ship, Kind>>;
};

export function getProcessRule(context: ShipView, process: Process): ProcessRule {
  return lookUpProcessRule(context.book.processes, process);
}

/** Gives all rules the same object shape, so that the scheduler's property reads are monomorphic. */
export function normalizeProcessRules(
  kinds: Readonly<Record<string, ProcessRule>>,
): Record<string, ProcessRule> {
  const blank = {
    stage: "job",
    rate: undefined,
    onExpire: undefined,
    warning: undefined,
    work: undefined,
    isPrompt: false,
    blocksTime: undefined,
    getMaxWaitSeconds: undefined,
    background: false,
    skipsReconcile: false,
    isRoutine: false,
    onClear: undefined,
    resampleHiddenState: undefined,
    getStatus: undefined,
  };
  return Object.fromEntries(Object.entries(kinds).map(([id, kind]) => [id, { ...blank, ...kind }]));
}

export function getProcessRate(context: ShipView, process: Process): number {
  return getTimerRate(getProcessRule(context, process), context, process);
}
