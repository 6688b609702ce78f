/**
 * The daily piloting check. Success gains one hour's distance per point of the pilot's ability
 * bonus.
 */
import type { Action } from "../../engine/action.ts";
import { createForceableRefusal, type Refusal, createRefusal } from "../../engine/message.ts";
import { findProcess } from "../../engine/process.ts";
import { findBestPostHolder } from "../../rules/characters/posts.ts";
import { TENTH_OF_A_MILE } from "../../rules/voyage/voyage-progress.ts";
import { checkSailing } from "../../rules/voyage/voyage-actions.ts";
import { getSkillScoreBonus, rollBhakashalSkillCheck } from "./checks.ts";
import { getCurrentMph } from "./speed.ts";
import { action, type BhakashalContext, type Ship, type BhakashalView } from "./state.ts";
import { bhakashalVoyageRule } from "./voyage.ts";
import type { Provenance } from "../../engine/events.ts";

/** The bonus of the pilot in the text's example, so that a successful check always gains an hour. */
const MIN_CHARACTER_BONUS = 1;

export function checkCanPilot(context: BhakashalView): Refusal | undefined {
  const { ship } = context;
  if (getCurrentMph(context) === 0) return checkSailing(context) ?? createRefusal("no-headway");
  return (
    checkSailing(context) ??
    (ship.pilotedOn === ship.day ? createForceableRefusal("piloted-today") : undefined)
  );
}

function advanceDistance(context: BhakashalContext, distance: number): void {
  const course = findProcess(context.ship, "voyage");
  if (!course) return;
  const run = Math.min(distance, course.remaining);
  course.remaining -= run;
  if (course.remaining > 0) return;
  bhakashalVoyageRule.onExpire(context, course);
  advanceDistance(context, distance - run);
}

/** Returns the pilot's ability bonus if the check succeeds. */
export function rollPilotingCheck(
  context: BhakashalContext,
  provenance: Provenance,
): number | undefined {
  const { ship } = context;
  const { pilotSkill, pilotWits } = ship.command;
  const best = findBestPostHolder(ship, ["pilot", "navigator"], ({ int, wis }) =>
    Math.max(MIN_CHARACTER_BONUS, getSkillScoreBonus(Math.max(int, wis))),
  );
  const own = best && best.value >= pilotWits ? best : undefined;
  const bonus = own?.value ?? pilotWits;
  const isSuccess = rollBhakashalSkillCheck(
    context,
    "piloting",
    [
      ["pilot-skill", pilotSkill],
      ["pilot-wits", !own && bonus],
    ],
    provenance,
    own ? [{ label: own.name, value: bonus }] : [],
  );
  return isSuccess ? bonus : undefined;
}

export function rollPiloting(context: BhakashalContext): void {
  context.ship.pilotedOn = context.ship.day;
  const hours = rollPilotingCheck(context, "printed");
  if (hours === undefined) return context.emitEvent("pilot-fails", {}, { logged: false });
  const miles = hours * getCurrentMph(context);
  context.emitEvent("pilot-gains", { count: hours, miles });
  return advanceDistance(context, 10 * miles * TENTH_OF_A_MILE);
}

export const pilotingAction: Action<Ship> = action({
  id: "pilot",
  quickSlots: { sea: 3 },
  allowedPosts: ["navigator", "pilot"],
  group: "helm",
  inputs: {},
  isVisible: (context) => !checkSailing(context),
  checkPreconditions: checkCanPilot,
  resolve: rollPiloting,
});
