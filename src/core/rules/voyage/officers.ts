/** The officers that a crew requires, and its monthly wages. */
import {
  countAboard,
  countRoleAboard,
  type Crew,
  HAND_ROLES,
  type Role,
} from "../../engine/crew.ts";

const HANDS_TO_A_LIEUTENANT = 20;
/** The text lists a captain for every vessel with this many hands, and for none with fewer. */
const HANDS_TO_NEED_A_CAPTAIN = 10;
/** A lieutenant commands 10 hands per level, and must command 20. */
const LIEUTENANT_LEVEL = 2;
const MONTHLY_GOLD = { rowers: 5, sailors: 2, marines: 3, sergeant: 30, level: 100 } as const;
/** Wage multipliers: +50% for each quality step above average. */
const WAGE_FACTORS: Readonly<Record<Crew["quality"], number>> = {
  landlubber: 1,
  green: 1,
  average: 1,
  trained: 1.5,
  crack: 2,
};

export interface Officers {
  captain: number;
  lieutenants: number;
  mates: number;
  /** A captain commands one lieutenant and 20 hands per level. */
  captainLevel: number;
}

/** Each full 20 hands require a lieutenant and two mates. */
export function getOfficersForHands(hands: number): Officers {
  const lieutenants = Math.floor(hands / HANDS_TO_A_LIEUTENANT);
  const captain = Number(hands >= HANDS_TO_NEED_A_CAPTAIN);
  return { captain, lieutenants, mates: 2 * lieutenants, captainLevel: Math.max(1, lieutenants) };
}

export function getRequiredOfficers(crew: Crew): Officers {
  return getOfficersForHands(countAboard(crew, HAND_ROLES));
}

export function lacksOfficers(crew: Crew): boolean {
  const needed = getRequiredOfficers(crew);
  return (["captain", "lieutenants", "mates"] as const).some(
    (role) => crew.muster[role].fit < needed[role],
  );
}

/** In gold. Officers are paid at the level that their command needs, and one marine in ten has a sergeant. */
export function getMonthlyWagesByRole(crew: Crew): Record<Role, number> {
  const { muster } = crew;
  const qualityFactor = WAGE_FACTORS[crew.quality];
  const sergeantCount = Math.floor(countRoleAboard(muster.marines) / 10);
  return {
    rowers: countRoleAboard(muster.rowers) * MONTHLY_GOLD.rowers * qualityFactor,
    sailors: countRoleAboard(muster.sailors) * MONTHLY_GOLD.sailors * qualityFactor,
    marines:
      countRoleAboard(muster.marines) * MONTHLY_GOLD.marines * qualityFactor +
      sergeantCount * MONTHLY_GOLD.sergeant,
    captain:
      countRoleAboard(muster.captain) * getRequiredOfficers(crew).captainLevel * MONTHLY_GOLD.level,
    lieutenants: countRoleAboard(muster.lieutenants) * LIEUTENANT_LEVEL * MONTHLY_GOLD.level,
    mates: countRoleAboard(muster.mates) * MONTHLY_GOLD.sergeant,
  };
}

export function getMonthlyWages(crew: Crew): number {
  return Math.ceil(Object.values(getMonthlyWagesByRole(crew)).reduce((sum, gold) => sum + gold));
}
