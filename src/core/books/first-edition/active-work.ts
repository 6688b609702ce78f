/** Finds the repair or dockyard work in progress on a ship. */
import type { Ship } from "./state.ts";

const WORK_KINDS: ReadonlySet<string> = new Set([
  "shoring",
  "yard-repair",
  "own-repair",
  "upkeep",
  "building-raft",
]);

export function findActiveWork({ processes }: Ship): Ship["processes"][number] | undefined {
  return processes.find(({ kind }) => WORK_KINDS.has(kind));
}
