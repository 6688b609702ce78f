/** Deaths from thirst and hunger. No text has a rule for them, so every value is house. */
import { createMessage, createTermValue } from "../../engine/message.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { getOptionValue } from "../../engine/rule-options.ts";
import type { Notice } from "../../engine/summary.ts";
import { HOUSE } from "../../engine/event-options.ts";
import {
  changeCrewCondition,
  countAboard,
  type Crew,
  loseHands,
  ROLES,
} from "../../engine/crew.ts";
import { isAboard } from "../characters/character-queries.ts";
import { STARVATION, STOP_FOR } from "./options.ts";

/** Whether there was any food, and any water, on one day. A short ration counts. */
export interface DailyIntake {
  hadFood: boolean;
  hadWater: boolean;
}

interface LethalShortage {
  cause: ReturnType<typeof createTermValue>;
  days: number;
}

const SUPPLIES = [
  { counter: "daysWithoutWater", survivableDays: 3, cause: "thirst", notice: "days-of-thirst" },
  { counter: "daysWithoutFood", survivableDays: 21, cause: "hunger", notice: "days-of-hunger" },
] as const;
const OFFICERS_BY_ASCENDING_RANK = ["mates", "lieutenants", "captain"] as const;
const EVENT_OPTIONS = { ...HOUSE, interrupt: STOP_FOR.privation } as const;

/** Kills `count` of the crew. Officers die after the hands, and the captain last. */
function killCrew(crew: Crew, count: number): void {
  let remainingCount = count - loseHands(crew, count);
  for (const role of OFFICERS_BY_ASCENDING_RANK) {
    for (const condition of ["wounded", "fit"] as const) {
      const deathCount = Math.min(remainingCount, crew.muster[role][condition]);
      changeCrewCondition(crew, role, deathCount, condition, "dead");
      remainingCount -= deathCount;
    }
  }
}

/** Returns the shortage that kills today, with its cause and length as event values. */
export function findLethalShortage(view: ShipView): LethalShortage | undefined {
  const { health } = view.crew;
  const supply = SUPPLIES.find(({ counter, survivableDays }) => health[counter] > survivableDays);
  if (!supply || getOptionValue(view, STARVATION) === "penalties-only") return undefined;
  return { cause: createTermValue(supply.cause), days: health[supply.counter] };
}

export function countDailyDeaths(livingCount: number): number {
  return Math.ceil(livingCount / 10);
}

/** Counts one day. Past either limit it kills a tenth of the crew, rounded up, once a day. */
export function applyStarvation(context: ShipContext, { hadFood, hadWater }: DailyIntake): void {
  const { crew, ship } = context;
  const { health } = crew;
  health.daysWithoutFood = hadFood ? 0 : health.daysWithoutFood + 1;
  health.daysWithoutWater = hadWater ? 0 : health.daysWithoutWater + 1;
  const values = findLethalShortage(context);
  if (!values) return;

  const crewCount = ship.abandoned ? 0 : countAboard(crew, ROLES);
  const count = countDailyDeaths(crewCount);
  if (count > 0) {
    killCrew(crew, count);
    context.emitEvent("crew-starves", { ...values, count }, EVENT_OPTIONS);
    if (count === crewCount) context.emitEvent("crew-dead", {}, { ...HOUSE, weight: "alarm" });
  }
  const names = ship.party.filter(isAboard).map(({ name }) => name);
  if (names.length > 0) {
    context.emitEvent("characters-starve", { ...values, names: names.join(", ") }, EVENT_OPTIONS);
  }
}

export function getStarvationNotices(context: ShipView): Notice[] {
  if (getOptionValue(context, STARVATION) === "penalties-only") return [];
  const { health } = context.crew;
  return SUPPLIES.filter(({ counter }) => health[counter] > 0).map(
    ({ counter, survivableDays, cause, notice }) => ({
      kind: cause,
      text: createMessage(notice, { days: health[counter], limit: survivableDays }),
      ...HOUSE,
      steps: [],
    }),
  );
}
