import { type ProcessStatusRow, type Notice, summarize } from "../../../core/index.ts";
import { createShipView, DAY, isInBattle } from "../../../core/internal.ts";
import {
  includeEngagedShips,
  includeLinkedCrews,
  loadFleet,
} from "../../documents/fleet/load-fleet.ts";
import { readStamp } from "../../documents/actors/read-state.ts";
import { findActorByUuid } from "../../platform/actor-lookup.ts";
import { type OddsButton, getCardOddsButton } from "../forecast/odds-button.ts";
import {
  type Button,
  type Buttons,
  createActionButtons,
  getVisibleStatusRows,
} from "../common/action-buttons.ts";
import { localize, localizeTerm } from "../../platform/localization.ts";
import { getLatestVisibleCardId } from "./card-refresh.ts";
import type { Card } from "../../documents/cards/card-schema.ts";
import { isRoundCard } from "./round-lines.ts";

const MAX_ROWS = 4;

interface Row {
  /** Names the ship and process that the buttons apply to, where that is ambiguous. */
  what?: string;
  buttons: (Button & { inFull?: string })[];
}

/** Whether `row` is business in port, or states a duration of a day or more, as work in a yard does. */
function takesDays({ kind, text }: Notice): boolean {
  const { span } = text.values;
  return (
    kind === "port-work" || (typeof span === "object" && "seconds" in span && span.seconds >= DAY)
  );
}

/** Returns follow-up buttons for ships that this user controls and whose latest visible card is `id`. */
export function buildFollowUpButtons(
  id: string,
  card: Card,
): { steps: Row[]; odds: OddsButton | undefined } {
  const rows: Row[] = [];
  // Character rows are exempt from `MAX_ROWS`: they may be a player's only controls.
  const characterRows: Row[] = [];
  const hasSurrender = card.events.some(({ kind }) => kind === "strikes-colours");
  let time: Button[] = [];
  let odds: OddsButton | undefined;
  for (const { uuid, name } of card.ships) {
    const ship = findActorByUuid(uuid);
    if (!ship || getLatestVisibleCardId(ship) !== id) continue;
    // The notice of a halted convoy depends on the ship that has stopped.
    const isWaiting = card.events.some(
      (event) => event.kind === "convoy-halts" && event.ship === uuid,
    );
    const fleet = loadFleet(includeLinkedCrews(isWaiting ? includeEngagedShips([ship]) : [ship]));
    if (!fleet.ok) continue;
    // After a card that this user cannot see, only a character's own rolls stay on this one.
    const isCurrent = readStamp(ship) === id;
    const summary = summarize(fleet.value, uuid);
    const { busy, voyage, burning, status } = summary;
    const concerns: (Notice & Partial<ProcessStatusRow>)[] = [
      ...getVisibleStatusRows(summary),
      ...summary.notices.filter(({ onCard }) => onCard),
    ];
    // Describing every action is slow, and most ships of a large fight have no button to show.
    let buttons: Buttons | undefined;
    const getButtons = (): Buttons => (buttons ??= createActionButtons(ship, fleet.value, summary));
    // A ship with a stance makes its own decisions, so its buttons would only crowd out the party's.
    const isAutomatic = card.ships.length > 1 && summary.tactics.stance !== "manual";
    const offersSteps = isCurrent && !(isAutomatic && summary.tactics.allegiance !== "party");
    for (const row of concerns.filter(({ about }) => offersSteps || about !== undefined)) {
      const about = [
        card.ships.length > 1 && name,
        row.about ?? (concerns.length > 1 && localizeTerm(row.kind)),
      ];
      const what = about.filter(Boolean).join(", ");
      const { own = [], all } = Object.groupBy(getButtons().forConcern(row), ({ action }) =>
        action === "roll-for-all" ? "all" : "own",
      );
      const steps = own.map((button) => ({
        ...button,
        inFull: what ? localize("card.step-for", { what, step: button.label }) : button.label,
      }));
      // The offer of a prize goes first, so that `MAX_ROWS` cannot hide it.
      if (steps.length > 0 && row.kind === "prize-offer") rows.unshift({ what, buttons: steps });
      else if (steps.length > 0)
        (row.about === undefined ? rows : characterRows).push({ what, buttons: steps });
      if (all) characterRows.push({ buttons: all });
    }
    if (!isCurrent) continue;
    if (busy && time.length === 0) {
      const isSlow = concerns.length > 0 && concerns.every(takesDays);
      const isFighting = isRoundCard(card) || isInBattle(createShipView(fleet.value, uuid));
      const urgent = isFighting || burning || status === "sinking" || !(voyage ?? isSlow);
      time = urgent ? getButtons().forTime(0, 2) : getButtons().forTime(-2);
    }
    const shipOdds = odds ? undefined : getCardOddsButton(fleet.value, uuid, summary);
    if (shipOdds && getButtons().offer("advance")) odds = shipOdds;
    if (rows.length >= MAX_ROWS && !hasSurrender) break;
  }
  const shown = [
    ...characterRows,
    ...rows.slice(0, MAX_ROWS),
    ...(time.length > 0 ? [{ buttons: time }] : []),
  ];
  return { steps: shown, odds };
}
