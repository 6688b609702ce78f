/** Morale checks in a melee. Every figure is house. */
import { ALARM, HOUSE } from "../../engine/event-options.ts";
import { createShipValue } from "../../engine/message.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import { hasProcess } from "../../engine/process.ts";
import { TURN } from "../../engine/time-units.ts";
import { startCooldown } from "./ship-links.ts";
import { type BoardingContext, getBoardingHooks, type ProcessState } from "./state.ts";
import { countFighters, getCharacterStrength, strikeColours } from "./surrender.ts";

const ODDS_PERCENT = 20;
const HEAVY_LOSSES_PERCENT = -20;
const HOUSE_ALARM = { ...HOUSE, ...ALARM } as const;

/** Returns whether morale holds. There is no roll until a quarter of the side is lost. */
function rollMorale(
  context: BoardingContext,
  lostCount: number,
  remainingCount: number,
  opponents: readonly BoardingContext[],
): boolean {
  if (3 * lostCount < remainingCount) return true;
  const ownStrength = countFighters(context);
  const opposingStrength = opponents.reduce((sum, opponent) => sum + countFighters(opponent), 0);
  const { percent, modifiers } = getBoardingHooks(context).getMorale(context);
  const holds = context.rollChance("melee-morale", percent, {
    ...HOUSE,
    modifiers: [
      ...modifiers,
      ...createModifiers(
        ["stronger-side", 2 * ownStrength >= 3 * opposingStrength && ODDS_PERCENT],
        ["weaker-side", 2 * opposingStrength >= 3 * ownStrength && -ODDS_PERCENT],
        ["half-lost", lostCount >= remainingCount && HEAVY_LOSSES_PERCENT],
      ),
    ],
  });
  // The roll reveals the crew's loyalty, which only the GM may see.
  context.emitEvent(holds ? "morale-holds" : "morale-breaks", {}, { ...HOUSE, secret: true });
  return holds;
}

/** A party that is destroyed or fails its check retreats, and its ship cannot board for a turn. */
export function checkAttackerMorale(
  attacker: BoardingContext,
  party: ProcessState<"boarding">,
  defender: BoardingContext,
): void {
  const remainingCount = party.across + party.waiting;
  if (remainingCount > 0 && rollMorale(attacker, party.lostCount, remainingCount, [defender]))
    return;
  attacker.endProcesses(party);
  startCooldown(attacker, "board", TURN, defender.id);
  attacker.emitEvent("boarders-repelled", createShipValue(defender.id), HOUSE_ALARM);
  defender.emitEvent("repels-boarders", createShipValue(attacker.id), HOUSE_ALARM);
}

/** A crew that fails its check surrenders. With characters aboard, it prompts them first. */
export function checkDefenderMorale(
  context: BoardingContext,
  lostCount: number,
  remainingCount: number,
  attackers: readonly BoardingContext[],
): void {
  if (remainingCount === 0 || hasProcess(context.ship, "outnumbered")) return;
  if (rollMorale(context, lostCount, remainingCount, attackers)) return;
  if (getCharacterStrength(context) === 0) return strikeColours(context);
  context.startProcess("outnumbered", 0, { isMoraleFailure: true });
  context.emitEvent("crew-wavers", {}, HOUSE_ALARM);
}
