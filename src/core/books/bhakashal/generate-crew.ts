/** Random crew generation, in the order of the text's example. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { defineIntegerInput } from "../../engine/inputs.ts";
import { createTermValue } from "../../engine/message.ts";
import type { Table } from "../../engine/table.ts";
import { HOUSE } from "../../engine/event-options.ts";
import { getCaptainLevel, getMagicItemCounts } from "./command-crew.ts";
import { createBhakashalCrew, createEmptyTrades } from "./create-ship.ts";
import { action, type BhakashalContext, type Ship, getVesselType } from "./state.ts";
import { CAPTAIN, CASTERS, PEOPLES, TRADE } from "./tables.ts";

/** A GM's table override may contain only one people, so rerolls must be bounded. */
const MAX_REROLLS = 10;

/** Peoples and classes of caster are names, kept as text so that the GM can type any other. */
function rollName(context: BhakashalContext, table: Table, excludedName?: string): string {
  let name = "";
  for (
    let remainingCount = MAX_REROLLS;
    remainingCount > 0 && (name === "" || name === excludedName);
    remainingCount--
  ) {
    const { result, text } = context.rollOnTable(table);
    name = text ?? result.replace(/^./, (initial) => initial.toUpperCase());
  }
  return name;
}

function rollHands(context: BhakashalContext, requestedCount: number | null): void {
  const { ship } = context;
  const { handsToAPip, printed } = getVesselType(ship);
  const count =
    requestedCount ??
    handsToAPip * context.roll("crew-size", createFormula(1, 8), printed ? {} : HOUSE);
  context.crew.muster = createBhakashalCrew(ship, count).muster;
  const isMixed = context.roll("mixed-crew", createFormula(1, 4)) > 2;
  const people = (ship.command.crewPeople = rollName(context, PEOPLES));
  const percent = isMixed && (context.roll("crew-share", createFormula(1, 4)) > 2 ? 50 : 25);
  ship.minority = percent ? { percent, people: rollName(context, PEOPLES, people) } : null;
  context.emitEvent("hands-sign-on", { count, people }, { weight: "milestone" });
  if (ship.minority) context.emitEvent("crew-is-mixed", { ...ship.minority });
}

function rollCaptain(context: BhakashalContext): void {
  const { command, loyalty } = context.ship;
  const { crewPeople } = command;
  const isOfTheCrew = context.rollChance("captain-of-the-crew", 60);
  command.captainPeople = isOfTheCrew ? crewPeople : rollName(context, PEOPLES, crewPeople);
  const officersMatchCaptain = !isOfTheCrew && context.rollChance("officers-of-the-captain", 80);
  command.officersPeople = officersMatchCaptain ? command.captainPeople : crewPeople;
  command.captainClass = context.rollOnTable(CAPTAIN).result;
  command.captainLevel = null;
  const level = (command.captainLevel = getCaptainLevel(context));
  const { captainPeople: people, officersPeople: officers } = command;
  context.emitEvent("captain-is", {
    level,
    people,
    officers,
    class: createTermValue(command.captainClass),
    ...getMagicItemCounts(level),
  });
  // The text calls the die a d6, and lists eight results.
  loyalty.captainLoyalty = 5 * context.roll("past-experience", createFormula(1, 8, -4));
  context.emitEvent("captain-trusted", { percent: loyalty.captainLoyalty }, { secret: true });
}

function rollCaster(context: BhakashalContext): void {
  const { command, loyalty } = context.ship;
  if (!getVesselType(context.ship).ship && context.roll("caster-aboard", createFormula(1, 4)) > 1) {
    command.casterLevel = 0;
    return context.emitEvent("no-caster");
  }
  const level = (command.casterLevel = context.roll("caster-level", createFormula(1, 4, 1), HOUSE));
  command.casterClass = rollName(context, CASTERS);
  command.casterPeople = rollName(context, PEOPLES);
  context.emitEvent("caster-is", {
    level,
    people: command.casterPeople,
    class: command.casterClass,
    ...getMagicItemCounts(level),
  });
  loyalty.casterLoyalty = 2 * context.roll("past-experience", createFormula(1, 6, -3));
  return context.emitEvent("caster-trusted", { percent: loyalty.casterLoyalty }, { secret: true });
}

export function generateBhakashalCrew(context: BhakashalContext, hands: number | null): void {
  const { ship } = context;
  rollHands(context, hands);
  if (getVesselType(ship).captain) for (const roll of [rollCaptain, rollCaster]) roll(context);
  ship.trades = createEmptyTrades();
  const count = Math.floor(context.crew.muster.sailors.fit / 10);
  for (let remainingCount = count; remainingCount > 0; remainingCount--)
    ship.trades[context.rollOnTable(TRADE).result] += 1;
  if (count > 0) context.emitEvent("second-skills", { count });
}

export const rollCrewAction: Action<Ship> = action({
  id: "roll-crew",
  isRare: true,
  group: "command",
  gmOnly: true,
  inputs: { hands: defineIntegerInput(1, 1000, null) },
  resolve: (context, { hands }) => generateBhakashalCrew(context, hands),
});
