/** The simulation's users, ships and commands. Commands run in the real core. */
import { launch, run } from "../../../src/core/index.ts";
import { createFailure } from "../../../src/core/internal.ts";
import { createNextRevision } from "../../../src/foundry/commands/transaction/revision.ts";

export const UNLINKED_SHIP_ID = "unlinked";
export const SHIP_IDS = ["first", "second", UNLINKED_SHIP_ID];
/** The first GM has two clients. */
export const CLIENT_USER_IDS = ["gm-1", "gm-1", "gm-2", "player-1", "player-2", "player-3"];

export const isGm = (userId) => userId.startsWith("gm");

/** The third player owns only the first ship. */
export const canWriteResource = (userId, key) => userId !== "player-3" || key.startsWith("first");

const rollOne = () => 1;

function createInitialShips() {
  let fleet = { ships: {}, crews: {} };
  for (const id of SHIP_IDS) {
    fleet = launch(fleet, "first-edition/small-sailing-ship", { id, hull: 60 });
    fleet = run(fleet, { action: "open-purse", ship: id, sum: 1000 }, rollOne).fleet;
  }
  return fleet.ships;
}

const INITIAL_SHIPS = createInitialShips();

/** Each ship has a second resource, which stands for its token and has no revision of its own. */
export function createResources() {
  return new Map(
    SHIP_IDS.flatMap((id) => [
      [id, { revision: "", value: JSON.stringify(INITIAL_SHIPS[id]) }],
      [`${id}/token`, { revision: "0", value: "0" }],
    ]),
  );
}

export function planCommand(resources, transactionId, command, executorUserId = "gm-1") {
  const shipIds = [...new Set([command.ship, command.target ?? command.ship])];
  if (!shipIds.every((id) => canWriteResource(executorUserId, id)))
    return createFailure("needs-gm");
  const ships = Object.fromEntries(shipIds.map((id) => [id, JSON.parse(resources.get(id).value)]));
  const outcome = run({ ships, crews: {} }, command, rollOne);
  if (!outcome.ok) return outcome;
  const writes = shipIds.map((key) => {
    const { revision: parent, value: rollback } = resources.get(key);
    const value = JSON.stringify(outcome.fleet.ships[key]);
    return { key, parent, rollback, value, revision: createNextRevision(parent, transactionId) };
  });
  const tokenKey = `${command.ship}/token`;
  const from = resources.get(tokenKey).value;
  const to = String(Number(from) + 1);
  if (command.action === "damage") {
    writes.push({ key: tokenKey, parent: from, rollback: null, value: to, revision: to });
  }
  return { ok: true, value: { transaction: { writes, reads: {}, payload: null } } };
}

/** Runs the commands one after another, and throws if the core refuses one. */
export function runSerially(commands) {
  const resources = createResources();
  for (const command of commands) {
    const plan = planCommand(resources, "serial", command);
    if (!plan.ok) throw new Error(`${command.action} was accepted, but is ${plan.reason.code}`);
    for (const write of plan.value.transaction.writes) resources.set(write.key, write);
  }
  return resources;
}
