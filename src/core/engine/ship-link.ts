/** Links between two ships, of which each stores its own side: an id in a list, or a process. */
import type { Process } from "./process.ts";

/** Adds each ship's id to the other's list `key`, or removes it. */
export function setMutualLink<Key extends string>(
  key: Key,
  first: { id: string; ship: Record<NoInfer<Key>, string[]> },
  second: { id: string; ship: Record<NoInfer<Key>, string[]> },
  isLinked: boolean,
): void {
  for (const [{ ship }, { id }] of [
    [first, second],
    [second, first],
  ] as const) {
    if (!isLinked) ship[key] = ship[key].filter((shipId) => shipId !== id);
    else if (!ship[key].includes(id)) ship[key].push(id);
  }
}

/** Returns the process of `kind` whose `other` is `otherId`. */
export function findLinkProcess<Link extends Process>(
  processes: readonly (Link | Process)[],
  kind: string,
  otherId: string,
): Link | undefined {
  return processes.find(
    (process): process is Link =>
      process.kind === kind && "other" in process && process.other === otherId,
  );
}
