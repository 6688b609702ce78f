/** Plans the replay of a command with one die changed. */
import {
  defineIntegerInput,
  parseInputs,
  createFailure,
  createSuccess,
} from "../../core/internal.ts";
import { run } from "../../core/index.ts";
import { serializeCard } from "../documents/cards/card-storage.ts";
import {
  canChangeDice,
  readCard,
  getCardDice,
  createCard,
} from "../documents/cards/card-schema.ts";
import { getHitPointChanges } from "../documents/characters/hit-points.ts";
import { archiveLogs } from "../documents/world/log-archive.ts";
import { computeWorldTimeChange, planWorldTimeChange } from "../documents/world/world-time.ts";
import { createReplayDice } from "../platform/dice.ts";
import type { Request } from "./protocol.ts";
import type { Plan } from "./request-executor.ts";
import { getPartyShipUuids, type Payload } from "./transaction/payload.ts";
import {
  planHitPointWrites,
  planStateWrites,
  planValueWrite,
} from "./transaction/planned-writes.ts";
import { getChangedPoses, getPreviousPoses, planPoseWrites } from "./transaction/token-moves.ts";
import { prepareFleet } from "../documents/fleet/prepare-fleet.ts";
import { rewindActors, getPosesBefore } from "./card-rewind.ts";
import {
  findOutdatedPortName,
  getMarketChanges,
  planMarketWrites,
  rewindMarkets,
} from "./transaction/port-writes.ts";

export function planDieChange(
  transactionId: string,
  { card: cardId, index, face }: Extract<Request, { type: "change-die" }>,
  user: User.Implementation,
): Plan {
  if (!user.isGM) return createFailure("gm-only");
  const message = game.messages.get(cardId);
  const card = message && readCard(message);
  const rolledDice = card && canChangeDice(card) ? getCardDice(card) : [];
  const die = rolledDice[index];
  if (!card || !die) return createFailure("card-gone");
  if (card.undone) return createFailure("already-undone");
  const inputs = parseInputs({ face: defineIntegerInput(1, die.sides, die.face) }, { face });
  if (!inputs.ok) return inputs;
  const start = rewindActors(cardId, card.changes);
  if (!start.ok) return start;
  const port = findOutdatedPortName(card.marketChanges);
  if (port !== undefined) return createFailure("port-changed", { port });

  const before = { ...start.value.fleet, positions: card.positions, bounds: card.bounds };
  // The replay starts at the world time that the original command found.
  if (before.rules?.calendar) before.rules.calendar.worldTime -= card.worldSeconds ?? 0;
  rewindMarkets(before, card.marketChanges);
  const dice = createReplayDice(
    rolledDice.with(index, { ...die, face: Number(inputs.value["face"]) }),
  );
  const outcome = run(prepareFleet(before), card.command, dice);
  if (!outcome.ok) return outcome;
  const { fleet, worldSeconds } = computeWorldTimeChange(before, card.command, outcome, card);
  const { writes, reads, changes } = planStateWrites(transactionId, cardId, start.value, fleet);
  const posesBefore = getPosesBefore(card, start.value);
  const poseWrites = planPoseWrites({
    ...posesBefore,
    ...getChangedPoses(before, fleet, card.scene, posesBefore),
  });
  const previousPoses = { ...getPreviousPoses(poseWrites), ...posesBefore };
  const { command, by, company, scene, chatMode, newActors, newTokens } = card;
  const origin = { command, by, company, scene, chatMode, newActors, newTokens };
  const marketChanges = getMarketChanges(before, fleet);
  const replayedCard = createCard(
    { ...origin, changes, worldSeconds, previousPoses, marketChanges },
    before,
    outcome,
  );
  // The dice after the changed one may now serve other rolls, so their marks are dropped.
  const setDice = [...card.setDice.filter((setIndex) => setIndex < index), index];
  writes.push(
    ...planHitPointWrites(getHitPointChanges(outcome.events, card.events)),
    ...planMarketWrites(marketChanges, card.marketChanges),
    ...poseWrites,
    ...planValueWrite("card", cardId, serializeCard({ ...replayedCard, setDice })),
  );
  const payload: Payload = {
    cardId,
    newCard: null,
    worldTime: planWorldTimeChange((worldSeconds ?? 0) - (card.worldSeconds ?? 0)),
    partyShipUuids: getPartyShipUuids([...card.changes, ...changes]),
  };
  return createSuccess({
    transaction: { writes, reads, payload },
    prepare: () => archiveLogs(cardId, outcome.filed),
  });
}
