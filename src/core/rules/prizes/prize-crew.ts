/** Choosing a prize crew, putting it aboard, and returning it. Every figure is house. */
import { klona } from "klona/json";
import {
  countFit,
  createCrew,
  type Crew,
  HAND_ROLES,
  type Role,
  ROLES,
} from "../../engine/crew.ts";
import { findProcess } from "../../engine/process.ts";
import type { Allegiance } from "../../engine/tactics-state.ts";
import { GOLD } from "../accounts/purse.ts";
import { getEarnedCoppers } from "../voyage/wages.ts";
import { movePeople, openMuster } from "./headcount.ts";
import {
  LIVING_CONDITIONS,
  type PrizeContext,
  type PrizeView,
  type ProcessState,
} from "./state.ts";

type Borrowed = ProcessState<"prize">["borrowed"];

export function countStandardSailors({ book, ship }: PrizeView): number {
  return book.getStandardCrew(ship).muster.sailors.fit;
}

/**
 * Removes `handCount` fit hands and one junior officer from the captor, and returns them as a crew.
 * The order is surplus sailors, marines, rowers, then the remaining sailors.
 */
export function detachPrizeCrew(
  captor: PrizeContext,
  handCount: number,
): { crew: Crew; borrowed: Borrowed } {
  const muster = openMuster(captor);
  let remainingCount = handCount;
  const detachHands = (role: Role, reservedCount: number): number => {
    const count = Math.min(remainingCount, Math.max(0, muster[role].fit - reservedCount));
    muster[role].fit -= count;
    remainingCount -= count;
    return count;
  };
  detachHands("sailors", countStandardSailors(captor));
  const borrowed = { marines: detachHands("marines", 0), rowers: detachHands("rowers", 0) };
  detachHands("sailors", 0);
  const officerRole = (["mates", "lieutenants"] as const).find((role) => muster[role].fit > 0);
  if (officerRole) muster[officerRole].fit -= 1;
  const { quality, training, skills } = klona(captor.crew);
  const crew = createCrew({ sailors: handCount, ...(officerRole && { [officerRole]: 1 }) });
  return { crew: { ...crew, quality, training, ...(officerRole && { skills }) }, borrowed };
}

/** Moves the prize crew, its casualties and its unpaid wages back to the captor. */
export function returnPrizeCrew(captor: PrizeContext, prize: PrizeContext): number {
  const [source, destination] = [openMuster(prize), openMuster(captor)];
  const returnedCount = countFit(prize.crew, HAND_ROLES);
  for (const role of ["marines", "rowers"] as const) {
    let remainingCount = findProcess(prize.ship, "prize")?.borrowed[role] ?? 0;
    for (const condition of LIVING_CONDITIONS) {
      const count = Math.min(remainingCount, source.sailors[condition]);
      source.sailors[condition] -= count;
      source[role][condition] += count;
      remainingCount -= count;
    }
  }
  movePeople(source, destination);
  for (const role of ROLES) destination[role].dead += source[role].dead + source[role].missing;
  if (captor.book.voyage)
    captor.crew.terms.owedGold +=
      prize.crew.terms.owedGold + Math.ceil(getEarnedCoppers(prize.crew) / GOLD);
  return returnedCount;
}

/** Ends the ship's `prize` process, if any. The present crew must already have been moved. */
export function restoreFormerCrew(prize: PrizeContext): void {
  const process = findProcess(prize.ship, "prize");
  if (!process) return;
  Object.assign(prize.crew, process.formerCrew);
  prize.ship.abandoned = process.wasAbandoned;
  prize.endProcesses(process);
}

/** Puts the ship under manual control on side `allegiance`, with no helm order. */
export function resetTactics({ ship }: PrizeContext, allegiance: Allegiance): void {
  Object.assign(ship.tactics, {
    allegiance,
    stance: "manual",
    target: null,
    helm: null,
    following: null,
  });
}
