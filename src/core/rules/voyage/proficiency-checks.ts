/** A proficiency check is d20 + modifiers − score. A result above 0 is the failure margin. */
import { createFormula } from "../../engine/dice.ts";
import { collectModifiers, type Term } from "../../engine/modifiers.ts";
import { findProcess } from "../../engine/process.ts";
import { isOptionEnabled } from "../../engine/rule-options.ts";
import type { Crew, Skill } from "../../engine/crew.ts";
import { type Expert, getCharacterExperts } from "../characters/posts.ts";
import { lacksOfficers } from "./officers.ts";
import { CREW_EXPERIENCE } from "./options.ts";
import { getVoyageHooks } from "./book-hooks.ts";
import type { VoyageContext, Leg, VoyageView } from "./state.ts";
import type { Force } from "./wind.ts";

/** The die modifier for each crew quality. Reconstructed. */
export const EXPERIENCE: Readonly<Record<Crew["quality"], number>> = {
  landlubber: 2,
  green: 2,
  average: 1,
  trained: 0,
  crack: -1,
};
const WIND: Readonly<Partial<Record<Force, number>>> = {
  "strong-breeze": 2,
  gale: 5,
  storm: 10,
  hurricane: 10,
};
const IN_CONSORT = -3;
/** House: the same as for a crew of landlubbers. */
const UNSUITED_CREW_PENALTY = 2;

/** Every two days of hunger or thirst give a penalty of 1 on every roll. */
export function getPrivationPenalty({ health }: Crew): number {
  return Math.floor(health.shortDays / 2);
}

export function rollProficiencyCheck(
  context: VoyageContext,
  label: string,
  { score, name }: Pick<Expert, "score" | "name">,
  terms: readonly Term[] = [],
): number {
  const { crew } = context;
  const allTerms: Term[] = [
    ["proficiency", name === undefined && -score],
    ...terms,
    ["crippled-crew", getVoyageHooks(context).isCrippled(context) && 2],
    ["unsuited-crew", getVoyageHooks(context).hasUnsuitedCrew?.(context) && UNSUITED_CREW_PENALTY],
    ["privation", getPrivationPenalty(crew)],
    ["too-few-officers", lacksOfficers(crew) && 1],
    [crew.quality, isOptionEnabled(context, CREW_EXPERIENCE) && EXPERIENCE[crew.quality]],
  ];
  const modifiers = collectModifiers(allTerms);
  if (name !== undefined) modifiers.unshift({ label: name, value: 0 - score });
  return context.roll(label, createFormula(1, 20), { modifiers });
}

/**
 * Returns the best score in `skill` among `ships`, and the number of people who have the
 * proficiency.
 */
export function getBestExpert(ships: readonly VoyageView[], skill: Skill): Expert {
  const best: Expert = { people: 0, score: 0, name: undefined };
  let hasCandidate = false;
  for (const { ship, crew } of ships) {
    const posted = getCharacterExperts(ship, skill);
    const crewExpert: Expert = crew.skills[skill];
    // Characters come first, so that they win a tie with the crew's expert.
    for (const { people, score, name } of [...posted, crewExpert]) {
      if (people === 0 || (hasCandidate && score <= best.score)) continue;
      best.score = score;
      best.name = name;
      hasCandidate = true;
    }
    // A character shares the post with one of the crew's experts, and does not add to their number.
    best.people += Math.max(posted.length, crewExpert.people);
  }
  return best;
}

export function hasStrongCurrent({ ship }: VoyageView, leg: Leg | undefined): boolean {
  return (
    leg?.current === "strong-current" || findProcess(ship, "weather")?.conditions === "riptide"
  );
}

/** Returns the modifiers shared by Navigation and Piloting rolls. */
export function getHelmModifierTerms(
  context: VoyageView,
  leg: Leg | undefined,
  people: number,
): Term[] {
  const force = findProcess(context.ship, "weather")?.force ?? "calm";
  return [
    ["in-consort", people > 1 && IN_CONSORT],
    ["no-charts", leg?.charted === false && 2],
    ["unseaworthy", getVoyageHooks(context).isUnseaworthy(context.ship) && 2],
    [force, WIND[force]],
    ["strong-current", hasStrongCurrent(context, leg) && 3],
  ];
}
