/** Renders a card for this user and handles its button clicks. */
import { findActorByUuid } from "../../platform/actor-lookup.ts";
import { canUndoCard } from "../../commands/card-access.ts";
import { areStampsCurrent } from "../../commands/card-rewind.ts";
import { isEdit } from "../../documents/actors/state-diff.ts";
import { isCardAborted } from "../../commands/client.ts";
import { dispatchRequest } from "../../commands/dispatch.ts";
import { promptUntilAccepted } from "../common/form.ts";
import { handleForecastClick } from "../forecast/lazy.ts";
import { runOnce, handleActionClick } from "../common/action-click.ts";
import { renderTemplate } from "../../platform/templates.ts";
import { localize, localizeRefusal, showWarning } from "../../platform/localization.ts";
import { getLatestVisibleCardId, watchCardActors } from "./card-refresh.ts";
import { buildCardView, buildDiceView, buildCardLogView, buildMoreShipsView } from "./card-view.ts";
import { type Card, getCardDice } from "../../documents/cards/card-schema.ts";
import { buildFollowUpButtons } from "./follow-up-buttons.ts";
import { readSharedCard } from "../../documents/cards/shared-card.ts";
import { replaceMessageContent } from "./scroll.ts";

export async function showCard(
  message: ChatMessage.Implementation,
  element: HTMLElement,
): Promise<void> {
  const card = readSharedCard(message);
  const content = element.querySelector<HTMLElement>(".message-content");
  const { id } = message;
  if (!card || !content || !id) return;
  const view =
    message.isContentVisible && !isCardAborted(id) ? buildCardView(card, game.user) : undefined;
  if (!view) {
    // All that Foundry would show here is that somebody rolled some dice.
    element.style.display = "none";
    return;
  }
  const edits = card.changes.filter(isEdit);
  const live = !card.undone && areStampsCurrent(id, edits);
  const isLatest = card.changes.some(({ uuid }) => {
    const actor = findActorByUuid(uuid);
    return actor && getLatestVisibleCardId(actor) === id;
  });
  if (isLatest)
    watchCardActors(
      id,
      card.changes.map(({ uuid }) => uuid),
    );
  const undoable = live && edits.length > 0 && canUndoCard(game.user, card);
  const html = await renderTemplate("chat/card", {
    ...view,
    ...(!card.undone && buildFollowUpButtons(id, card)),
    undoable,
  });
  replaceMessageContent(content, html);
  content.addEventListener("click", (event) => void handleClick(event, id, card));
  for (const details of content.querySelectorAll<HTMLDetailsElement>(
    "details:not([data-fold=source])",
  )) {
    details.addEventListener("toggle", () => void renderDetails(details, card, live), {
      once: true,
    });
  }
}

async function renderDetails(
  details: HTMLDetailsElement,
  card: Card,
  live: boolean,
): Promise<void> {
  const { user } = game;
  const views: Record<string, () => object> = {
    ships: () => ({ ships: buildMoreShipsView(card, user) }),
    log: () => ({ log: buildCardLogView(card, user) }),
    dice: () => ({ throws: buildDiceView(card, user), changeable: live && user.isGM }),
  };
  const { fold: name = "" } = details.dataset;
  details.insertAdjacentHTML(
    "beforeend",
    await renderTemplate(`chat/${name}`, views[name]?.() ?? {}),
  );
}

async function handleClick(event: MouseEvent, id: string, card: Card): Promise<void> {
  // No `instanceof`: a detached window has its own DOM classes.
  const button = (event.target as Element).closest("button");
  if (!button) return;
  const { action, subject, die } = button.dataset;
  if (subject !== undefined) {
    const ship = findActorByUuid(subject);
    if (ship && action === "forecast") return handleForecastClick(ship, event, button);
    return ship
      ? handleActionClick(ship, event, button, { card: id })
      : showWarning(localize("reason.not-in-world"));
  }
  if (die !== undefined) return runOnce(event, `die ${id}`, () => changeDie(id, card, Number(die)));
  return runOnce(event, `undo ${id}`, async () => {
    const result = await dispatchRequest({ type: "undo", card: id });
    if (!result.ok) showWarning(localizeRefusal(result.reason));
  });
}

async function changeDie(id: string, card: Card, index: number): Promise<void> {
  const die = getCardDice(card)[index];
  if (!die) return;
  const form = {
    title: localize("card.change-die"),
    hint: localize("card.change-die-hint", { sides: die.sides }),
    confirm: localize("card.change-die"),
    fields: [{ name: "face", label: localize("input.face"), value: die.face }],
  };
  await promptUntilAccepted(form, ({ face }) =>
    dispatchRequest({ type: "change-die", card: id, index, face }),
  );
}
