/** Encounter checks and their results. A sighting is GM-only until the GM runs `meet`. */
import { type Action, createActionFactory } from "../../engine/action.ts";
import { defineChoiceInput, defineBooleanInput } from "../../engine/inputs.ts";
import { type Refusal, createRefusal } from "../../engine/message.ts";
import type { ShipView } from "../../engine/context.ts";
import { findProcess, hasProcess } from "../../engine/process.ts";
import type { ProcessRule } from "../../engine/process-rule.ts";
import type { SuggestedCommand } from "../../engine/summary.ts";
import { RECONSTRUCTED } from "../../engine/event-options.ts";
import { DAY, HOUR } from "../../engine/time-units.ts";
import { CHECKS_A_DAY, ENCOUNTER_CHECK } from "./encounter-tables.ts";
import { applySeaHazard } from "./hazards.ts";
import { getConsorts, getFlagship, getCurrentLeg } from "./voyage-progress.ts";
import { placeSightingAction } from "./place-sighting.ts";
import { CREATURES, isHazard, SIGHTS } from "./encounter-types.ts";
import {
  defineVoyageAction,
  type VoyageContext,
  type VoyageProcessRule,
  type VoyageShip,
  type ProcessState,
  type VoyageView,
} from "./state.ts";
import {
  type SightingShip,
  getSightingName,
  describeSighting,
  reportSighting,
  rollEncounter,
} from "./sightings.ts";
import { getDayPhase } from "./seasons.ts";

export const lookoutRule: VoyageProcessRule<"lookout"> = {
  isRoutine: true,
  stage: "weather",
  background: true,
  skipsReconcile: true,
  rate: ({ ship }) => CHECKS_A_DAY[getCurrentLeg(ship)?.waters ?? "coastal"],
  onExpire(context, process) {
    process.remaining = DAY;
    if (getFlagship(context) !== context) return;
    if (context.rollOnTable(ENCOUNTER_CHECK).result === "encounter")
      reportSighting(context, rollEncounter(context));
    else context.emitEvent("nothing-sighted", {}, { secret: true, weight: "routine" });
  },
};

/**
 * Offsets the first check by half an interval, so each check falls in the middle of its part of the
 * day.
 */
export function ensureLookoutProcess(context: VoyageContext): void {
  if (hasProcess(context.ship, "voyage") && !hasProcess(context.ship, "lookout"))
    context.startProcess("lookout", DAY / 2, {});
}

function createSuggestedCommand(
  id: string,
  inputs: SuggestedCommand["inputs"] = {},
): SuggestedCommand {
  return { action: id, inputs };
}

export const sightingRule: ProcessRule<SightingShip, ProcessState<"sighting">> = {
  stage: "weather",
  isPrompt: true,
  background: true,
  rate: () => 1,
  onExpire(context, details) {
    context.endProcesses(details);
    context.emitEvent("passes-by", { what: getSightingName(details) }, { secret: true });
  },
  getStatus: (_context, details) => ({
    text: describeSighting(details),
    ...RECONSTRUCTED,
    secret: true,
    steps: [createSuggestedCommand("meet"), createSuggestedCommand("let-pass")],
  }),
};

export const encounterRule: VoyageProcessRule<"encounter"> = {
  stage: "weather",
  background: true,
  onExpire: (context, encounterState) => context.endProcesses(encounterState),
  getStatus: (_context, encounterState) => ({
    text: describeSighting(encounterState),
    ...RECONSTRUCTED,
    steps: CREATURES[encounterState.what]?.mindless
      ? [createSuggestedCommand("burn-oil"), createSuggestedCommand("throw-food")]
      : [],
  }),
};

export function checkHasSighting({ ship }: ShipView<SightingShip>): Refusal | undefined {
  return hasProcess(ship, "sighting") ? undefined : createRefusal("nothing-sighted");
}

const meetAction = defineVoyageAction({
  id: "meet",
  gmOnly: true,
  includesEngagedShips: true,
  inputs: { byNight: defineBooleanInput(null) },
  checkPreconditions: checkHasSighting,
  resolve(context, { byNight }) {
    const details = findProcess(context.ship, "sighting");
    if (!details) return;
    context.endProcesses(details, findProcess(context.ship, "encounter"));
    const { what, label, count, yards, surprised, linkedShip } = details;
    const others = getConsorts(context)
      .map((consort) => consort.context)
      .filter((consort) => consort !== context);
    if (isHazard(what))
      return applySeaHazard(
        what,
        [context, ...others],
        byNight ?? getDayPhase(context) === "night",
      );
    context.startProcess("encounter", 6 * HOUR, {
      what,
      label,
      count,
      yards,
      surprised,
      placedShips: [],
      linkedShip,
    });
    const { code, values } = describeSighting(details);
    for (const consort of [context, ...others])
      consort.emitEvent(code, values, { weight: "alarm", ...RECONSTRUCTED });
  },
});

export const letPassAction: Action<SightingShip> = createActionFactory<SightingShip>()({
  id: "let-pass",
  gmOnly: true,
  inputs: {},
  checkPreconditions: checkHasSighting,
  resolve(context) {
    const details = findProcess(context.ship, "sighting");
    if (details) sightingRule.onExpire(context, details);
  },
});

const encounterAction = defineVoyageAction({
  id: "encounter",
  quickSlots: { sea: 2 },
  group: "fate",
  gmOnly: true,
  inputs: { what: defineChoiceInput(["from-the-table", ...SIGHTS], "from-the-table") },
  resolve: (context, { what }) =>
    reportSighting(
      context,
      what === "from-the-table" ? rollEncounter(context) : { what, ...RECONSTRUCTED },
      true,
    ),
});

function checkMindlessEncounter({ ship }: VoyageView): Refusal | undefined {
  const encounterState = findProcess(ship, "encounter");
  return encounterState && CREATURES[encounterState.what]?.mindless
    ? undefined
    : createRefusal("no-beast");
}

function rollRepelCreature(context: VoyageContext, label: string, percent: number): void {
  const encounterState = findProcess(context.ship, "encounter");
  if (!encounterState) return;
  const leaves = context.rollChance(label, percent, RECONSTRUCTED);
  if (leaves) context.endProcesses(encounterState);
  context.emitEvent(
    leaves ? "beast-leaves" : "beast-stays",
    { what: getSightingName(encounterState) },
    RECONSTRUCTED,
  );
}

export const ENCOUNTER_ACTIONS: readonly Action<VoyageShip>[] = [
  meetAction,
  letPassAction,
  placeSightingAction,
  encounterAction,
  defineVoyageAction({
    id: "burn-oil",
    inputs: { burned: defineBooleanInput(false) },
    checkPreconditions: checkMindlessEncounter,
    resolve: (context, { burned }) => rollRepelCreature(context, "driving-off", burned ? 90 : 75),
  }),
  defineVoyageAction({
    id: "throw-food",
    inputs: {},
    checkPreconditions: checkMindlessEncounter,
    resolve: (context) => rollRepelCreature(context, "taking-the-food", 50),
  }),
];
