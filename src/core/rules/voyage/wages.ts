/**
 * Wages accrue for each day served. `terms.accruedWages` holds, for each role, the sum of its monthly
 * wage in coppers over the days since the last payday, so a thirtieth of it is what has been earned.
 */
import { DAYS_TO_A_MONTH } from "../../engine/time-units.ts";
import { countAboard, type Crew, type Role, ROLES } from "../../engine/crew.ts";
import { GOLD } from "../accounts/purse.ts";
import { getMonthlyWagesByRole } from "./officers.ts";

type WagesByRole = Record<Role, number>;

function addWageDays(crew: Crew, accrued: WagesByRole | null, dayCount: number): WagesByRole {
  const wages = getMonthlyWagesByRole(crew);
  const factor = GOLD * dayCount;
  // Named properties, because a loop over `ROLES` made this 4% of a day at sea.
  return {
    rowers: (accrued?.rowers ?? 0) + wages.rowers * factor,
    sailors: (accrued?.sailors ?? 0) + wages.sailors * factor,
    marines: (accrued?.marines ?? 0) + wages.marines * factor,
    captain: (accrued?.captain ?? 0) + wages.captain * factor,
    lieutenants: (accrued?.lieutenants ?? 0) + wages.lieutenants * factor,
    mates: (accrued?.mates ?? 0) + wages.mates * factor,
  };
}

/** With no record, as in an older stored format, the present crew has served since the last payday. */
function getAccruedWages(crew: Crew): WagesByRole {
  return crew.terms.accruedWages ?? addWageDays(crew, null, crew.terms.daysSincePayday);
}

/** Returns the coppers that the crew has earned since the last payday, rounded up. */
export function getEarnedCoppers(crew: Crew): number {
  const accrued = getAccruedWages(crew);
  return Math.ceil(ROLES.reduce((sum, role) => sum + accrued[role], 0) / DAYS_TO_A_MONTH);
}

/** Records the days served so far. Call it before the muster changes. */
export function recordAccruedWages(crew: Crew): WagesByRole {
  return (crew.terms.accruedWages = getAccruedWages(crew));
}

/** Adds one day. The month does not begin until somebody has earned something. */
export function accrueDailyWages(crew: Crew): void {
  const accrued = addWageDays(crew, getAccruedWages(crew), 1);
  if (ROLES.every((role) => accrued[role] === 0)) return resetPayPeriod(crew);
  crew.terms.accruedWages = accrued;
  crew.terms.daysSincePayday += 1;
}

export function resetPayPeriod({ terms }: Crew): void {
  terms.accruedWages = null;
  terms.daysSincePayday = 0;
}

/**
 * Removes the accrued wages of `count` people in `role`, who are still on the muster, and returns them
 * in coppers. Each has an equal share of what the role has earned.
 */
export function withdrawEarnedCoppers(crew: Crew, role: Role, count: number): number {
  const accrued = recordAccruedWages(crew);
  const share = Math.floor((accrued[role] * count) / countAboard(crew, [role]));
  accrued[role] -= share;
  if (ROLES.every((otherRole) => accrued[otherRole] === 0)) resetPayPeriod(crew);
  return Math.ceil(share / DAYS_TO_A_MONTH);
}
