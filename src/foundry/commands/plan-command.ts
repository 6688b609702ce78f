import { type Command, run, summarize } from "../../core/index.ts";
import { loadFleet } from "../documents/fleet/load-fleet.ts";
import { readStamp } from "../documents/actors/read-state.ts";
import { findActorByUuid, isShip } from "../platform/actor-lookup.ts";
import { checkCanAim } from "../documents/tokens/positions.ts";
import { serializeCard } from "../documents/cards/card-storage.ts";
import { createCard } from "../documents/cards/card-schema.ts";
import { resolveCommandCharacters } from "../documents/characters/sync-stats.ts";
import { getHitPointChanges } from "../documents/characters/hit-points.ts";
import { archiveLogs } from "../documents/world/log-archive.ts";
import { computeWorldTimeChange, planWorldTimeChange } from "../documents/world/world-time.ts";
import { rollFoundryDie } from "../platform/dice.ts";
import { findActionDescriptor } from "./action-descriptor.ts";
import type { CommandRequest } from "./protocol.ts";
import { createFailure, createSuccess } from "../../core/internal.ts";
import type { Plan } from "./request-executor.ts";
import { getPartyShipUuids, type Payload } from "./transaction/payload.ts";
import { planHitPointWrites, planStateWrites } from "./transaction/planned-writes.ts";
import { canWriteResource } from "./transaction/resources.ts";
import { getChangedPoses, getPreviousPoses, planPoseWrites } from "./transaction/token-moves.ts";
import { authorizeRequest } from "./request-access.ts";
import { getCompanyUuids, collectActors } from "./command-scope.ts";
import { prepareFleet } from "../documents/fleet/prepare-fleet.ts";
import { getMarketChanges, planMarketWrites } from "./transaction/port-writes.ts";

const MAX_SHIPS = 500;

/** Authorizes a command, runs it on fresh state and returns its transaction. */
export function planCommand(
  transactionId: string,
  request: CommandRequest,
  user: User.Implementation,
): Plan {
  const subject = findActorByUuid(request.subject);
  if (!subject) return createFailure("not-in-world");
  const { target } = request.command;
  if (typeof target === "string" && !findActorByUuid(target)) return createFailure("target-gone");
  const descriptor = findActionDescriptor(subject, request.command.action);
  const reason = authorizeRequest(user, request, subject, descriptor);
  if (reason) return { ok: false, reason };
  const aimRefusal = checkCanAim(
    user,
    request.scene,
    subject,
    findActorByUuid(request.command["target"]),
  );
  if (aimRefusal) return { ok: false, reason: aimRefusal };
  // Several players may answer one card at once, and the rules know whether each still can.
  const outdated =
    request.card && !descriptor?.ownedByCharacter && readStamp(subject) !== request.card;
  if (outdated) return createFailure("card-outdated");
  const company = getCompanyUuids(request, descriptor, user);
  const actors = collectActors(subject, { ...request, company }, descriptor);
  if (Math.max(company?.length ?? 0, actors.filter(isShip).length) > MAX_SHIPS) {
    return createFailure("too-many-ships", { max: MAX_SHIPS });
  }
  if (actors.some((actor) => !actor.isOwner)) return createFailure("needs-gm");
  // Hidden ships move too, whoever passes the time. `createCard` conceals them from players.
  const before = loadFleet(actors, request.scene, descriptor?.passesTime ? game.user : user);
  if (!before.ok) return before;
  const awaitsGm = (uuid: string): boolean => summarize(before.value, uuid).awaitsGm;
  if (!user.isGM && descriptor?.passesTime && Object.keys(before.value.ships).some(awaitsGm)) {
    return createFailure("gm-to-settle");
  }

  const rawInputs = resolveCommandCharacters(request.command);
  if (!rawInputs.ok) return rawInputs;
  const command: Command = isShip(subject)
    ? { ...rawInputs.value, ship: subject.uuid }
    : { ...request.command, ship: undefined, crew: subject.uuid };
  const outcome = run(prepareFleet(before.value), command, rollFoundryDie);
  if (!outcome.ok) return outcome;
  const { events, filed } = outcome;
  const { fleet, worldSeconds } = computeWorldTimeChange(before.value, command, outcome);
  // Only a GM may move the world's time. And whoever creates a journal owns it, secrets and all.
  if (!game.user.isGM && (worldSeconds || filed.length > 0)) return createFailure("needs-gm");
  const hitPointWrites = planHitPointWrites(getHitPointChanges(events));
  const marketChanges = getMarketChanges(before.value, fleet);
  const marketWrites = planMarketWrites(marketChanges);
  if (![...hitPointWrites, ...marketWrites].every(({ key }) => canWriteResource(key)))
    return createFailure("needs-gm");

  // A bookkeeping command emits no event, and so has no card.
  const cardId = events.length > 0 ? transactionId : null;
  const start = { actors, fleet: before.value, storedFleet: before.value, getStamp: readStamp };
  const { writes, reads, changes } = planStateWrites(transactionId, cardId, start, fleet);
  const poseWrites = planPoseWrites({
    ...request.tokenPoses,
    ...getChangedPoses(before.value, fleet, request.scene),
  });
  if (!poseWrites.every(({ key }) => canWriteResource(key))) return createFailure("needs-gm");
  const origin = {
    command,
    by: user.id ?? "",
    changes,
    worldSeconds,
    company,
    scene: request.scene,
    chatMode: request.chatMode,
    previousPoses: getPreviousPoses(poseWrites),
    marketChanges,
    newActors: request.newActors,
    newTokens: request.newTokens?.map(({ sceneId, data }) => `Scene.${sceneId}.Token.${data._id}`),
  };
  const payload: Payload = {
    cardId: transactionId,
    newCard: cardId && serializeCard(createCard(origin, before.value, outcome)),
    worldTime: planWorldTimeChange(worldSeconds ?? 0),
    newTokens: request.newTokens,
    partyShipUuids: getPartyShipUuids(changes),
  };
  return createSuccess({
    transaction: {
      writes: [...writes, ...hitPointWrites, ...marketWrites, ...poseWrites],
      reads,
      payload,
    },
    ...(filed.length > 0 && { prepare: () => archiveLogs(transactionId, filed) }),
  });
}
