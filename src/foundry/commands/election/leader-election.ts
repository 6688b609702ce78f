/**
 * Chooses the GM client that executes requests. One user can have several clients, and Foundry does not
 * report when one of them closes or stalls. The election only avoids conflicts: safety does not depend on it.
 */
export interface Announcement {
  clientId: string;
  /** Among one user's clients, the highest priority leads. */
  priority: number;
}

export interface Candidate extends Announcement {
  userId: string;
  isResponsive: boolean;
}

export class LeaderElection {
  readonly #candidates = new Map<string, Candidate>();

  addCandidate(userId: string, { clientId, priority }: Announcement): void {
    this.#candidates.set(clientId, { clientId, priority, userId, isResponsive: true });
  }

  removeUser(userId: string): void {
    for (const candidate of this.#candidates.values()) {
      if (candidate.userId === userId) this.#candidates.delete(candidate.clientId);
    }
  }

  markUnresponsive(clientId: string): void {
    const candidate = this.#candidates.get(clientId);
    if (candidate) candidate.isResponsive = false;
  }

  hasCandidate(clientId: string): boolean {
    return this.#candidates.has(clientId);
  }

  getLowestPriority(): number {
    return Math.min(...this.#candidates.values().map(({ priority }) => priority));
  }

  /** Returns the best candidate other than `excludedClientId`. */
  getLeader(activeGmId: string | undefined, excludedClientId?: string): Candidate | undefined {
    return [...this.#candidates.values()]
      .filter(({ clientId }) => clientId !== excludedClientId)
      .toSorted(
        (first, second) =>
          Number(second.isResponsive) - Number(first.isResponsive) ||
          Number(second.userId === activeGmId) - Number(first.userId === activeGmId) ||
          second.priority - first.priority ||
          (first.clientId < second.clientId ? -1 : 1),
      )[0];
  }
}
