/** The stored state of a timed job or condition, and the lookups on a ship's processes. */
import * as v from "valibot";

export const Signed = v.pipe(v.number(), v.safeInteger());
export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Positive = v.pipe(Count, v.minValue(1));

/** The fields that every process stores, besides its `kind` and kind-specific fields. */
export const processFields = {
  id: Count,
  /** Seconds for a deadline; for other kinds, whatever unit their rate is in. */
  remaining: Count,
  /** The hands on it now. */
  hands: Count,
  /** The hands ordered to it, or `null` to leave that to the standing orders. */
  ordered: v.nullable(Count),
};

export interface Process {
  readonly kind: string;
  id: number;
  remaining: number;
  hands: number;
  ordered: number | null;
}

export interface ProcessOwner {
  processes: readonly Process[];
  /** The processes of the ship's characters and boats. */
  personal: readonly Process[];
}

export type ProcessOf<Ship extends ProcessOwner, Kind> = Extract<
  Ship["processes"][number],
  { kind: Kind }
>;

/** Returns the processes of the ship, its characters and its boats. */
export function getAllProcesses({ processes, personal }: ProcessOwner): readonly Process[] {
  return personal.length === 0 ? processes : [...processes, ...personal];
}

/**
 * A process array that may also list each element's kind. Reading `kind` from objects of many shapes
 * is slow. The array is immutable, and a copy of it has no `kinds`, so the list cannot be outdated.
 */
type ProcessList = readonly Process[] & { readonly kinds?: readonly string[] };

/** Returns a copy that `findProcess` searches faster. It is not plain JSON, so only forecasts use it. */
export function indexProcesses<State extends Process>(processes: readonly State[]): State[] {
  // Unlike a spread or `map`, `push` gives every array the same V8 shape, whatever the source's is.
  const indexed: State[] & { kinds?: readonly string[] } = [];
  const kinds: string[] = [];
  for (const process of processes) {
    indexed.push(process);
    kinds.push(process.kind);
  }
  indexed.kinds = kinds;
  return indexed;
}

/** Replaces `ship.processes`, because `ShipTimers` detects a change by the array's identity. */
export function setProcesses(ship: ProcessOwner, processes: readonly Process[]): void {
  ship.processes = "kinds" in ship.processes ? indexProcesses(processes) : processes;
}

export function appendProcess(ship: ProcessOwner, process: Process): void {
  setProcesses(ship, [...ship.processes, process]);
}

/** Adds processes of characters or boats. Replaces the array, as `appendProcess` does. */
export function appendPersonalProcesses<State extends Process>(
  ship: { personal: readonly State[] },
  ...processes: NoInfer<State>[]
): void {
  ship.personal = [...ship.personal, ...processes];
}

export function filterProcesses<
  Ship extends ProcessOwner,
  Kind extends Ship["processes"][number]["kind"],
>(ship: Ship, kind: Kind): ProcessOf<Ship, Kind>[];
export function filterProcesses(ship: ProcessOwner, kind: string): Process[] {
  return findProcess(ship, kind) ? ship.processes.filter((process) => process.kind === kind) : [];
}

function scanProcesses(processes: readonly Process[], kind: string): Process | undefined {
  return processes.find((process) => process.kind === kind);
}

export function findProcess<
  Ship extends ProcessOwner,
  Kind extends Ship["processes"][number]["kind"],
>(ship: Ship, kind: Kind): ProcessOf<Ship, Kind> | undefined;
export function findProcess(ship: ProcessOwner, kind: string): Process | undefined {
  const processes: ProcessList = ship.processes;
  const { kinds } = processes;
  if (kinds === undefined) return scanProcesses(processes, kind);
  // An indexed loop is faster than `indexOf` here, and rules search dozens of times per game day.
  for (let index = 0; index < kinds.length; index++)
    if (kinds[index] === kind) return processes[index];
  return undefined;
}

export function hasProcess<Ship extends ProcessOwner>(
  ship: Ship,
  kind: Ship["processes"][number]["kind"],
): boolean {
  return findProcess(ship, kind) !== undefined;
}

export function hasAnyProcess<Ship extends ProcessOwner>(
  ship: Ship,
  ...kinds: Ship["processes"][number]["kind"][]
): boolean {
  return kinds.some((kind) => hasProcess(ship, kind));
}
