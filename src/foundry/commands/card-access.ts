/** Reads from a card what `canUndoCommand` needs to decide. */
import { type Card, getCardDice } from "../documents/cards/card-schema.ts";
import { isEdit } from "../documents/actors/state-diff.ts";
import { canUndoCommand } from "./authorize.ts";
import { createPrincipal } from "./principal.ts";
import { areStampsCurrent } from "./card-rewind.ts";

export function canUndoCard(user: User.Implementation, card: Card): boolean {
  const unedited = card.changes.filter((change) => !isEdit(change));
  return canUndoCommand(createPrincipal(user), {
    issuerId: card.by,
    editedActorUuids: card.changes.filter(isEdit).map(({ uuid }) => uuid),
    dieCount: getCardDice(card).length,
    isMoveSuperseded: card.moved.length > 0 && !areStampsCurrent("", unedited),
  });
}
