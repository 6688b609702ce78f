/**
 * Melee between nameless crews. The text gives only the modifiers for the round of boarding, so every
 * other figure is house. Characters neither roll nor take casualties here.
 */
import { countFit, type Crew, HAND_ROLES } from "../../engine/crew.ts";
import { createFormula } from "../../engine/dice.ts";
import { HOUSE } from "../../engine/event-options.ts";
import { countHandsAboard } from "../../engine/hand-allocation.ts";
import { createMessage, createShipValue } from "../../engine/message.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import { filterProcesses, findProcess, hasAnyProcess, hasProcess } from "../../engine/process.ts";
import { getOptionValue, type RuleOption } from "../../engine/rule-options.ts";
import { ROUND } from "../../engine/time-units.ts";
import { getShipOutline } from "../common/geometry.ts";
import { getPrivationPenalty } from "../voyage/proficiency-checks.ts";
import { applyCasualties, CROSSING_PENALTY, getArmedRoles } from "./boarding.ts";
import { checkAttackerMorale, checkDefenderMorale } from "./melee-morale.ts";
import { findBoardingShip, findShipLink } from "./ship-links.ts";
import type { BoardingContext, BoardingProcessRule, BoardingView, ProcessState } from "./state.ts";
import { getCharacterStrength, strikeColours } from "./surrender.ts";

export const CREW_MELEE: RuleOption<"melee-automatic" | "melee-at-the-table"> = {
  id: "crew-melee",
  kind: "ruling",
  default: "melee-automatic",
  choices: ["melee-automatic", "melee-at-the-table"],
};

/** A d20 roll of at least this puts one opponent out of the fight. */
const HIT_TARGET = 16;
const DECK_FEET_PER_PAIR = 3;
const QUALITY_BONUS: Readonly<Record<Crew["quality"], number>> = {
  landlubber: -2,
  green: -1,
  average: 0,
  trained: 1,
  crack: 2,
};

interface Assault<View> {
  attacker: View;
  party: ProcessState<"boarding">;
}

/** Returns the boarding parties that are on this ship's deck. */
function getAssaults(context: BoardingContext): Assault<BoardingContext>[];
function getAssaults(view: BoardingView): Assault<BoardingView>[];
function getAssaults(view: BoardingView): Assault<BoardingView>[] {
  return view.ship.engaged.flatMap((id) => {
    const attacker = findBoardingShip(view, id);
    const party = attacker && findShipLink(attacker, "boarding", view);
    return party && party.across > 0 ? [{ attacker, party }] : [];
  });
}

/** Counts the fit, armed crew who are not on another ship's deck. */
function countDefenders(view: BoardingView): number {
  const awayCount = filterProcesses(view.ship, "boarding").reduce(
    (sum, { across }) => sum + across,
    0,
  );
  return Math.max(0, countFit(view.crew, getArmedRoles(view)) - awayCount);
}

function isDefended({ ship }: BoardingView): boolean {
  return ship.colours !== "struck" && !ship.abandoned;
}

function rollHits(
  context: BoardingContext,
  label: string,
  fighterCount: number,
  ...bonuses: Parameters<typeof createModifiers>
): number {
  if (fighterCount === 0) return 0;
  const modifiers = createModifiers(
    ...bonuses,
    [context.crew.quality, QUALITY_BONUS[context.crew.quality]],
    ["privation", -getPrivationPenalty(context.crew)],
  );
  const formula = createFormula(fighterCount, 20);
  return fighterCount - context.countFailures(label, formula, HIT_TARGET, { modifiers, ...HOUSE });
}

/** Casualties alternate between wounded and killed. Marines fall first, and officers last. */
function applyMeleeCasualties(
  context: BoardingContext,
  tally: { lostCount: number },
  count: number,
  isDefending: boolean,
): { killed: number; wounded: number } {
  const killed = Math.floor((count + (tally.lostCount % 2)) / 2);
  const armedRoles = getArmedRoles(context);
  const roleGroups = [
    ["marines"] as const,
    HAND_ROLES.filter((role) => armedRoles.includes(role)),
    isDefending ? armedRoles : HAND_ROLES,
  ];
  for (const condition of ["dead", "wounded"] as const) {
    let remainingCount = condition === "dead" ? killed : count - killed;
    for (const roles of roleGroups)
      remainingCount -= applyCasualties(context.crew, roles, remainingCount, condition);
  }
  tally.lostCount += count;
  return { killed, wounded: count - killed };
}

/** Resolves one round between a party and `defenderCount` defenders. Returns the party's losses. */
function resolveAssault(
  defender: BoardingContext,
  melee: ProcessState<"melee">,
  { attacker, party }: Assault<BoardingContext>,
  defenderCount: number,
): number {
  const maxPairs = Math.ceil(getShipOutline(defender).lengthFeet / DECK_FEET_PER_PAIR);
  const pairCount = Math.min(party.across, defenderCount, maxPairs);
  const arrivalCount = Math.round(pairCount * Math.min(1, party.arrivedCount / party.across));
  party.arrivedCount = 0;
  if (pairCount === 0) return 0;
  const defenderLosses =
    rollHits(
      attacker,
      "boarders-attack",
      arrivalCount,
      ["just-boarded", -CROSSING_PENALTY],
      ["higher-deck", Number(party.higher)],
    ) + rollHits(attacker, "boarders-attack", pairCount - arrivalCount);
  const attackerLosses =
    rollHits(defender, "defenders-attack", arrivalCount, ["just-boarded", CROSSING_PENALTY]) +
    rollHits(defender, "defenders-attack", pairCount - arrivalCount);
  party.ordered = party.across -= attackerLosses;
  // Characters act between rounds, so a `wait` must stop for them.
  const hasCharacters = getCharacterStrength(attacker) + getCharacterStrength(defender) > 0;
  const options = { ...HOUSE, weight: hasCharacters ? "milestone" : "news" } as const;
  const attackerCasualties = applyMeleeCasualties(attacker, party, attackerLosses, false);
  const defenderCasualties = applyMeleeCasualties(defender, melee, defenderLosses, true);
  attacker.emitEvent(
    "melee-as-boarders",
    { ...createShipValue(defender.id), ...attackerCasualties, hits: defenderLosses },
    options,
  );
  defender.emitEvent(
    "melee-as-defenders",
    { ...createShipValue(attacker.id), ...defenderCasualties, hits: attackerLosses },
    options,
  );
  return attackerLosses;
}

function resolveMeleeRound(context: BoardingContext, melee: ProcessState<"melee">): void {
  melee.remaining = ROUND;
  // A surrender prompt that is still open after a round takes its printed default.
  for (const participant of [context, ...getAssaults(context).map(({ attacker }) => attacker)])
    if (hasProcess(participant.ship, "outnumbered") && isDefended(context))
      strikeColours(participant);
  // Missiles may have killed members of a party since it crossed.
  for (const { attacker, party } of getAssaults(context))
    party.ordered = party.across = Math.min(party.across, countHandsAboard(attacker));
  const assaults = getAssaults(context);
  if (!isDefended(context) || assaults.length === 0) return;

  let unassignedCount = countDefenders(context);
  let boarderCount = assaults.reduce((sum, { party }) => sum + party.across, 0);
  const previousLostCount = melee.lostCount;
  for (const assault of assaults) {
    const assignedCount = Math.ceil((unassignedCount * assault.party.across) / boarderCount);
    unassignedCount -= assignedCount;
    boarderCount -= assault.party.across;
    const attackerLosses = resolveAssault(context, melee, assault, assignedCount);
    if (attackerLosses > 0) checkAttackerMorale(assault.attacker, assault.party, context);
  }
  const attackers = assaults
    .map(({ attacker }) => attacker)
    .filter((attacker) => findShipLink(attacker, "boarding", context));
  if (attackers.length === 0) return;
  const defenderCount = countDefenders(context);
  if (defenderCount + getCharacterStrength(context) === 0) strikeColours(context);
  else if (melee.lostCount > previousLostCount)
    checkDefenderMorale(context, melee.lostCount, defenderCount, attackers);
}

/** While only characters defend the deck there is nothing to roll, so the timer is paused. */
function getMeleeRate(view: BoardingView): number {
  const isOnlyCharacters = countDefenders(view) === 0 && getCharacterStrength(view) > 0;
  return Number(!isOnlyCharacters || hasProcess(view.ship, "outnumbered"));
}

export const meleeRule: BoardingProcessRule<"melee"> = {
  stage: "job",
  rate: getMeleeRate,
  onExpire: resolveMeleeRound,
  getStatus: (view, { lostCount }) => ({
    text: createMessage("melee", { count: countDefenders(view), lostCount }),
    ...HOUSE,
  }),
};

/** Starts or ends the ship's `melee` process. An attacker outside the fleet is assumed to remain. */
export function updateMelee(context: BoardingContext): void {
  const { ship } = context;
  const melee = findProcess(ship, "melee");
  const canFight =
    hasAnyProcess(ship, "grappled", "rammed") &&
    isDefended(context) &&
    getOptionValue(context, CREW_MELEE) === "melee-automatic";
  if (canFight && getAssaults(context).length > 0) {
    if (!melee) context.startProcess("melee", ROUND, { lostCount: 0 });
  } else if (melee && (!canFight || ship.engaged.every((id) => context.getOtherShip(id)))) {
    context.endProcesses(melee);
  }
}
