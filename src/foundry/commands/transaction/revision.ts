/** A state's revision id is `r<number>.<unique suffix>`. A state that no command has written has "". */

/** Returns 0 for a revision that has no number. */
export function getRevisionNumber(revision: string): number {
  return Number(/^r(\d+)\./.exec(revision)?.[1] ?? 0);
}

export function createNextRevision(parent: string, suffix: string): string {
  return `r${getRevisionNumber(parent) + 1}.${suffix}`;
}
