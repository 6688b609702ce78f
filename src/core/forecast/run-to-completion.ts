/** Advances time after a command until its outcome is determined. */
import { advanceTime } from "../engine/scheduler.ts";
import type { ShipContext, ShipView } from "../engine/context.ts";
import { hasProcess, type Process } from "../engine/process.ts";
import { getProcessRule, getProcessRate } from "../engine/process-rule.ts";
import { DAY, HOUR, TURN, WEEK, YEAR } from "../engine/time-units.ts";
import type { OutcomeSummary } from "../engine/summary.ts";
import { executeAction } from "../api/run-command.ts";
import { getWeather } from "../rules/voyage/shared-wind.ts";
import { isGale } from "../rules/voyage/wind.ts";
import { hasModule } from "../engine/rule-module.ts";
import { VOYAGE } from "../rules/voyage/state.ts";

/** For a book whose turns take no time. A ship that others hold up may never sink. */
const MAX_END_PHASES = 100;

/** A fire, a leak or the like, whether or not it is being held in check. */
export function isPeril(context: ShipView, process: Process): boolean {
  const { stage, background, isPrompt } = getProcessRule(context, process);
  return (stage === "damage" || stage === "sinking") && !background && !isPrompt;
}

function isInDanger(context: ShipView): boolean {
  return context.ship.processes.some(
    (process) => isPeril(context, process) && getProcessRate(context, process) > 0,
  );
}

export function summarizeOutcome(view: ShipView): OutcomeSummary {
  return view.book.summarizeOutcome?.(view) ?? view.book.summarize(view);
}

/** Returns the seconds to wait for a job: an hour, or a day while no job makes progress. */
function getJobWaitSeconds(context: ShipContext): number | undefined {
  const jobs = context.timers.timers.filter(
    ({ rule, process }) => (rule.work && !isPeril(context, process)) || process.kind === "handling",
  );
  if (jobs.length === 0) return undefined;
  return jobs.some(({ process }) => getProcessRate(context, process) > 0) ? HOUR : DAY;
}

function isInGale(context: ShipView): boolean {
  if (hasModule(context, VOYAGE)) return isGale(getWeather(context.ship)?.force);
  return hasProcess(context.ship, "storm-check");
}

/**
 * Returns the seconds to advance before the next check, or 0 if the voyage is over. May get the
 * ship under way.
 */
function continueVoyage(context: ShipContext): number {
  if (!hasProcess(context.ship, "voyage")) return 0;
  const { status, way } = summarizeOutcome(context);
  // A disabled ship is still exposed to the weather, so its run goes on.
  if (status === "disabled" || hasProcess(context.ship, "handling"))
    return getJobWaitSeconds(context) ?? WEEK;
  if (way === "under-way") return WEEK;
  // A ship that lies hove to or at anchor waits only for the gale to end. In the voyage rules, that
  // is a milestone, which stops the advance.
  if (isInGale(context)) return hasModule(context, VOYAGE) ? WEEK : HOUR;
  executeAction(context.commandContext, { action: "get-under-way", ship: context.id });
  return HOUR;
}

function playEndPhases(context: ShipContext): void {
  if (!context.book.battle) return;
  for (let left = MAX_END_PHASES; left > 0; left--) {
    if (context.book.summarize(context).status !== "sinking") return;
    if (
      executeAction(context.commandContext, { action: "end-phase", ship: context.id, force: true })
    )
      return;
  }
}

/**
 * Advances, for at most a year, until the `watched` ships are out of danger and `voyager` has
 * stopped.
 */
export function runToCompletion(
  watched: readonly ShipContext[],
  voyager: ShipContext | undefined,
): void {
  const commandContext = watched[0]?.commandContext;
  if (!commandContext) return;
  const [ships, end] = [commandContext.getShips(), commandContext.elapsed + YEAR];
  // A forecast of one command covers neither the rest of a fight nor a year of scene rounds.
  for (const { ship } of ships)
    Object.assign(ship.tactics, { stance: "manual", helm: null, following: null, speedFeet: 0 });
  while (commandContext.elapsed < end) {
    const sailing = voyager ? continueVoyage(voyager) : 0;
    const span = Math.min(
      sailing || (watched.some(isInDanger) ? TURN : 0),
      end - commandContext.elapsed,
    );
    if (span === 0) break;
    advanceTime(commandContext, ships, span, { unattended: true, stopAtSeverity: "milestone" });
  }
  watched.forEach(playEndPhases);
}
