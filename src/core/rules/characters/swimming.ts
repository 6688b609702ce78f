/** How a character enters the water, goes under and gets out. */
import { createFormula } from "../../engine/dice.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { ALARM } from "../../engine/event-options.ts";
import { ROUND, TURN } from "../../engine/time-units.ts";
import { cancelBalancePrompt } from "./prompts.ts";
import {
  findCharacterProcess,
  endCharacterProcesses,
  createCharacterProcessFields,
  findCharacter,
  emitCharacterEvent,
  type CharacterProcess,
} from "./character-queries.ts";
import type { Person } from "../../engine/character-state.ts";
import { getDrowningIntervalSeconds } from "./drowning.ts";
import { getBreathRounds, getSwimStats } from "./swim-stats.ts";
import { appendPersonalProcesses } from "../../engine/process.ts";

export type Swim = CharacterProcess<"swim">;

/** Endurance is stored in quarter seconds, so its rate is an integer even when halved twice. */
const QUARTERS = 4;
const EFFORT = { swimming: 1, "treading-water": 0.5, sprinting: 10 };
const MAX_BUOY_PERCENT = 50;
export const SWIM_PROCESS_KINDS = [
  "swim",
  "endurance",
  "waves",
  "underwater",
  "unbuckling",
] as const;

export function getEnduranceDrainRate({ ship }: ShipView, who: number): number {
  const [person, swim] = [findCharacter(ship, who), findCharacterProcess(ship, who, "swim")];
  if (!person || !swim) return 0;
  return (QUARTERS * EFFORT[swim.stroke]) / getSwimStats(person).stamina;
}

function getMaxEndurance(person: Person): number {
  return getSwimStats(person).enduranceTurns * TURN * QUARTERS;
}

/** A capsized boat gives the maximum buoyancy bonus, and supports even a non-swimmer. */
export function canStayAfloat(person: Person, { buoyPercent }: Pick<Swim, "buoyPercent">): boolean {
  return buoyPercent >= MAX_BUOY_PERCENT || getSwimStats(person).swims;
}

export function submergeCharacter(
  context: ShipContext,
  person: Person,
  course: CharacterProcess<"underwater">["course"],
  breath: number,
  depthInches: number = 0,
): void {
  const { ship } = context;
  const processFields = createCharacterProcessFields(ship, person.number, ROUND);
  appendPersonalProcesses(ship, {
    kind: "underwater",
    ...processFields,
    course,
    breath,
    depthInches,
    floatedRounds: 0,
  });
}

/** `how` is the event kind to emit. Only `jumps` and `gets-clear` allow a deep breath. */
export function enterWater(
  context: ShipContext,
  person: Person,
  how: "jumps" | "gets-clear" | "falls-overboard" | "dragged-under" | "clings-to-her",
): void {
  const [{ ship }, who] = [context, person.number];
  const unrested = findCharacterProcess(ship, who, "recovering")?.remaining ?? 0;
  endCharacterProcesses(ship, person, "recovering");
  cancelBalancePrompt(context, person);
  person.place = "in-the-water";
  const buoyPercent = how === "clings-to-her" ? MAX_BUOY_PERCENT : 0;
  const start = { stroke: "swimming", buoyPercent, checks: 0, turns: 0, sprinted: false } as const;
  appendPersonalProcesses(
    ship,
    {
      kind: "swim",
      ...createCharacterProcessFields(ship, who, getDrowningIntervalSeconds(ship.water, person)),
      ...start,
    },
    {
      kind: "endurance",
      ...createCharacterProcessFields(ship, who, Math.max(1, getMaxEndurance(person) - unrested)),
    },
    { kind: "waves", ...createCharacterProcessFields(ship, who, TURN) },
  );
  const dragged = how === "dragged-under";
  const inches = dragged ? context.roll("depth", createFormula(2, 4), { provenance: "house" }) : 0;
  const count = getBreathRounds(person, how === "jumps" || how === "gets-clear", false);
  emitCharacterEvent(context, person, how, { inches, count }, ALARM);
  const swims = canStayAfloat(person, start);
  if (dragged || !swims) submergeCharacter(context, person, "rising", count, inches);
  if (!swims) emitCharacterEvent(context, person, "cannot-swim", { count }, ALARM);
}

/** Ends the swim. Each turn of rest restores three turns of endurance, or one after a sprint. */
export function leaveWater(context: ShipContext, person: Person): void {
  const [{ ship }, who] = [context, person.number];
  const spent =
    getMaxEndurance(person) - (findCharacterProcess(ship, who, "endurance")?.remaining ?? 0);
  const pace = QUARTERS * (findCharacterProcess(ship, who, "swim")?.sprinted ? 1 : 3);
  endCharacterProcesses(ship, person, ...SWIM_PROCESS_KINDS);
  if (spent > 0)
    appendPersonalProcesses(ship, {
      kind: "recovering",
      ...createCharacterProcessFields(ship, who, spent),
      pace,
    });
  person.place = ship.sunk ? "picked-up" : "on-deck";
  person.shed = "nothing";
  emitCharacterEvent(context, person, "hauled-out");
}

/** Caps the time to the next drowning check at the current interval. Never extends it. */
export function capDrowningTimer({ ship }: ShipContext, person: Person): void {
  const swim = findCharacterProcess(ship, person.number, "swim");
  if (swim)
    swim.remaining = Math.min(swim.remaining, getDrowningIntervalSeconds(ship.water, person));
}

/** Drops gear, and extends the time to the next drowning check by the increase in its interval. */
export function shedGear({ ship }: ShipContext, person: Person, what: Person["shed"]): void {
  const [swim, previous] = [
    findCharacterProcess(ship, person.number, "swim"),
    getDrowningIntervalSeconds(ship.water, person),
  ];
  person.shed = what;
  if (swim) swim.remaining += getDrowningIntervalSeconds(ship.water, person) - previous;
}
