import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runScenario, scenarioArbitrary } from "../../../test/support/simulation/scenario.ts";
import { runSerially } from "../../../test/support/simulation/world.ts";
import { RevisionTracker } from "./transaction/revision-tracker.ts";

const SCHEDULE_COUNT = Number(process.env["SCHEDULES"] ?? 150);
const SEED = Number(process.env["SEED"] ?? 14);

const getValues = (resources) =>
  Object.fromEntries([...resources].map(([key, { value }]) => [key, value]));

async function checkScenario(scenario, createTracker?) {
  const { server, requests, commitOrder } = await runScenario(scenario, createTracker);
  const cardCounts = Object.fromEntries(requests.map(({ id }) => [id, 0]));
  for (const requestId of server.cards.values()) cardCounts[requestId] += 1;

  for (const { id, result } of requests) {
    const isUnknown = !result || result.reason?.code === "no-answer";
    if (isUnknown) expect(cardCounts[id], `cards of unanswered ${id}`).toBeLessThanOrEqual(1);
    else
      expect(cardCounts[id], `cards of ${id}, ${JSON.stringify(result)}`).toBe(result.ok ? 1 : 0);
  }
  // The commands that have a card, in the order in which their last write reached the server.
  const acceptedCommands = [...server.cards]
    .toSorted(([first], [second]) => commitOrder.get(first) - commitOrder.get(second))
    .map(([, requestId]) => requests.find(({ id }) => id === requestId).command);
  expect(getValues(server.resources)).toEqual(getValues(runSerially(acceptedCommands)));
}

test(
  "under delays, stalls, disconnects and vetoes, the world equals the accepted commands run in order",
  { timeout: 0 },
  async () => {
    await fc.assert(
      fc.asyncProperty(scenarioArbitrary, (scenario) => checkScenario(scenario)),
      {
        numRuns: SCHEDULE_COUNT,
        seed: SEED,
      },
    );
  },
);

test("the simulation loses a command if the revision check is removed", async () => {
  class TrackerWithoutRevisionCheck extends RevisionTracker {
    #revisions = new Map();

    track(key, snapshot) {
      this.#revisions.set(key, snapshot.revision);
      super.track(key, snapshot);
    }

    /** Replaces each parent with the revision that the write landed on. */
    observeWrite(key, snapshot, tag) {
      const parents = tag.parents && { ...tag.parents, [key]: this.#revisions.get(key) };
      this.#revisions.set(key, snapshot.revision);
      super.observeWrite(key, snapshot, parents ? { ...tag, parents } : tag);
    }
  }
  const property = fc.asyncProperty(scenarioArbitrary, (scenario) =>
    checkScenario(scenario, () => new TrackerWithoutRevisionCheck()),
  );
  await expect(
    fc.assert(property, { numRuns: 150, seed: 14, endOnFailure: true }),
  ).rejects.toMatchObject({
    cause: { message: expect.stringMatching(/was accepted, but is|to deeply equal/) },
  });
});
