/** The summary of a ship's characters, for sheets and macros. */
import type { ShipView } from "../../engine/context.ts";
import type { SuggestedCommand } from "../../engine/summary.ts";
import { SKILLS } from "../../engine/crew.ts";
import { getBreathRounds, type Swimmer, getSwimStats } from "./swim-stats.ts";
import { getEnduranceDrainRate } from "./swimming.ts";
import { getSwimAttackPenalty } from "./swimming-rules.ts";
import { countMissing } from "./water-conditions.ts";
import { getBoardBoatSteps } from "./boat-seats.ts";
import { countStowedBoats, canReachABoat } from "./boats.ts";
import { getOccupancy, type Occupancy } from "./capacity.ts";
import { findCharacterProcess, isAboard, createCharacterStep } from "./character-queries.ts";
import { getSkillScore, SKILL_DEFINITIONS } from "./posts.ts";
import type { Person, Post, Water } from "../../engine/character-state.ts";
import { getStepAcrossSteps } from "./step-across.ts";

export interface CharacterSummary extends Person {
  aboard: boolean;
  canReachABoat: boolean;
  /** The proficiency score that they have, or would have, at each post that uses one. */
  scores: Partial<Record<Post, number>>;
  /** The crew's score at each post where it is better than theirs, and so is the one rolled. */
  betterCrewScores: Partial<Record<Post, number>>;
  /** The commands with which they can change vessel now. */
  transferSteps: SuggestedCommand[];
  swimmer: Swimmer;
  /** Assumes a deep breath and no exertion. */
  breathRounds: number;
  /** Present while in the water. `inches` is the speed, including the water's current. */
  swim?: { inches: number; enduranceSeconds: number; attackPenalty: number };
}

export interface PartySummary extends Occupancy {
  characters: CharacterSummary[];
  boats: number;
  water: Water;
  /** The number of crew in the water. */
  missing: number;
}

function getBetterCrewScores({ crew }: ShipView, person: Person): Partial<Record<Post, number>> {
  return Object.fromEntries(
    SKILLS.flatMap((skill) => {
      const { people, score } = crew.skills[skill];
      return people > 0 && score > getSkillScore(person, skill)
        ? [[SKILL_DEFINITIONS[skill][0], score]]
        : [];
    }),
  );
}

function getTransferSteps(view: ShipView, person: Person): SuggestedCommand[] {
  if (person.place === "in-boat") return [createCharacterStep(person.number, "leave-boat")];
  const stepAcrossSteps = isAboard(person) ? getStepAcrossSteps(view, person.number) : [];
  return [...getBoardBoatSteps(view, person), ...stepAcrossSteps];
}

function summarizeCharacter(context: ShipView, person: Person): CharacterSummary {
  const [{ ship }, who, swimmer] = [context, person.number, getSwimStats(person)];
  const swim = findCharacterProcess(ship, who, "swim");
  const { surface, beneath } = swimmer.speeds;
  const paces = { swimming: surface, "treading-water": 0, sprinting: 2 * surface };
  const pace = findCharacterProcess(ship, who, "underwater")
    ? beneath
    : paces[swim?.stroke ?? "swimming"];
  const remainingEndurance = findCharacterProcess(ship, who, "endurance")?.remaining ?? 0;
  return {
    ...person,
    aboard: isAboard(person),
    canReachABoat: canReachABoat(context, person),
    scores: Object.fromEntries(
      SKILLS.map((skill) => [SKILL_DEFINITIONS[skill][0], getSkillScore(person, skill)]),
    ),
    betterCrewScores: getBetterCrewScores(context, person),
    transferSteps: getTransferSteps(context, person),
    swimmer,
    breathRounds: getBreathRounds(person, true, false),
    ...(swim && {
      swim: {
        inches: pace > 0 ? pace + ship.water.currentInches : 0,
        enduranceSeconds: Math.ceil(remainingEndurance / getEnduranceDrainRate(context, who)),
        attackPenalty: getSwimAttackPenalty(swim),
      },
    }),
  };
}

export function summarizeParty(context: ShipView): PartySummary {
  return {
    characters: context.ship.party.map((person) => summarizeCharacter(context, person)),
    boats: countStowedBoats(context),
    ...getOccupancy(context),
    water: context.ship.water,
    missing: countMissing(context.crew),
  };
}
