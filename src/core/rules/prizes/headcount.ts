/** Moves people between crews and groups of prisoners, conserving their number. */
import { type Crew, type Role, ROLES } from "../../engine/crew.ts";
import { recordAccruedWages } from "../voyage/wages.ts";
import { type Headcount, LIVING_CONDITIONS, type PrizeView } from "./state.ts";

const createRoleCount = (): Headcount[Role] => ({ fit: 0, wounded: 0 });

export function createHeadcount(): Headcount {
  return {
    rowers: createRoleCount(),
    sailors: createRoleCount(),
    marines: createRoleCount(),
    captain: createRoleCount(),
    lieutenants: createRoleCount(),
    mates: createRoleCount(),
  };
}

export function countPeople(headcount: Headcount): number {
  return ROLES.reduce((sum, role) => sum + headcount[role].fit + headcount[role].wounded, 0);
}

/** Moves up to `maxCount` living people, hands before officers. Roles and conditions are kept. */
export function movePeople(source: Headcount, destination: Headcount, maxCount = Infinity): void {
  let remainingCount = maxCount;
  for (const role of ROLES) {
    for (const condition of LIVING_CONDITIONS) {
      const count = Math.min(remainingCount, source[role][condition]);
      source[role][condition] -= count;
      destination[role][condition] += count;
      remainingCount -= count;
    }
  }
}

/** Returns the ship's muster for mutation, after recording the wages earned by its present members. */
export function openMuster({ book, crew }: PrizeView): Crew["muster"] {
  if (book.voyage) recordAccruedWages(crew);
  return crew.muster;
}
