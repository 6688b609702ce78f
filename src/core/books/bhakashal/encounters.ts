/**
 * One encounter check per quarter, a d6 for its hour, then a prompt for the GM to accept or skip
 * it.
 */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { defineChoiceInput } from "../../engine/inputs.ts";
import { type LocalizableMessage, createMessage, createTermValue } from "../../engine/message.ts";
import { findProcess } from "../../engine/process.ts";
import { isOptionEnabled } from "../../engine/rule-options.ts";
import { RECONSTRUCTED } from "../../engine/event-options.ts";
import { HOUR } from "../../engine/time-units.ts";
import { letPassAction, checkHasSighting, sightingRule } from "../../rules/voyage/encounters.ts";
import {
  type EncounterResult,
  getSightingName,
  readEncounterRow,
  getLegEncounterTable,
  rollEncounterOnLeg,
  SURPRISED_IN_SIX,
} from "../../rules/voyage/sightings.ts";
import { STOP_FOR } from "../../rules/voyage/options.ts";
import { getCurrentLeg } from "../../rules/voyage/voyage-progress.ts";
import { placeSightingAction } from "../../rules/voyage/place-sighting.ts";
import { CREATURES, type Sight } from "../../rules/voyage/encounter-types.ts";
import {
  action,
  type BhakashalContext,
  type BhakashalProcessRule,
  type Ship,
  type ProcessState,
} from "./state.ts";
import { AT_SEA, CHECKS, CREATURES_MET, FOCUS, INLAND, type Quarter, SAURIANS } from "./tables.ts";
import { type VesselId, VESSELS } from "./vessels.ts";

type SightingDetails = Pick<
  ProcessState<"sighting">,
  "what" | "label" | "count" | "yards" | "surprised" | "vessel"
>;

const PIRATE_WARSHIP_PERCENT = 10;
/** House, except for the pirate's vessel. */
const VESSEL_BY_SIGHT: Readonly<Partial<Record<Sight, VesselId>>> = {
  merchant: "small-merchant",
  pirate: "small-merchant",
  buccaneer: "small-warship",
  tribesmen: "small-longboat",
};
const SECRET = { secret: true, weight: "routine" } as const;

function describeSighting(details: SightingDetails): LocalizableMessage {
  const { count, yards, surprised, vessel } = details;
  const values = {
    what: getSightingName(details),
    count,
    yards,
    ...(vessel && { vessel: createTermValue(vessel) }),
  };
  if (vessel) return createMessage(surprised ? "vessel-surprises" : "vessel-seen", values);
  return createMessage(surprised ? "creature-surprises" : "creature-seen", values);
}

function rollVessel(context: BhakashalContext, what: Sight): VesselId | undefined {
  if (what !== "pirate") return VESSEL_BY_SIGHT[what];
  if (context.ship.orders.inland) return "small-longboat";
  return context.rollChance("pirate-warship", PIRATE_WARSHIP_PERCENT)
    ? "small-warship"
    : VESSEL_BY_SIGHT[what];
}

function rollEncounter(context: BhakashalContext): EncounterResult {
  const { orders, route, inPort } = context.ship;
  // A ship anchored after a voyage is still in the waters of its last leg, as in the example.
  const leg = getCurrentLeg(context.ship) ?? (inPort ? undefined : route.legs.at(-1));
  if (!orders.inland) return rollEncounterOnLeg(context, leg, AT_SEA, SAURIANS);
  return readEncounterRow(context, context.rollOnTable(getLegEncounterTable(context, leg, INLAND)));
}

/**
 * The surprise and focus rolls are printed. The number appearing and the distance are
 * reconstructed.
 */
function resolveSighting(
  context: BhakashalContext,
  { what, label = "", count: rowCount, linkedShip, provenance }: EncounterResult,
  promptsGm: boolean,
): void {
  const surprised =
    context.roll("surprise", createFormula(1, 6), RECONSTRUCTED) <= SURPRISED_IN_SIX;
  const rolledVessel = linkedShip ? undefined : rollVessel(context, what);
  const vessel = linkedShip?.vessel.split("/").at(-1) ?? rolledVessel;
  const focus = vessel ? null : context.rollOnTable(FOCUS).result;
  const { number = createFormula(0, 0, 1), times = 1, met } = CREATURES[what] ?? {};
  const count = rolledVessel
    ? VESSELS[rolledVessel].hands
    : (rowCount ?? times * context.roll("number-appearing", number, RECONSTRUCTED));
  const yards =
    context.roll("distance", createFormula(6, 4), RECONSTRUCTED) * (met === "beneath" ? 1 : 10);
  const details = { what, label, count, yards, surprised, vessel: vessel ?? "" };
  const { code, values } = describeSighting(details);
  context.emitEvent(code, values, {
    secret: true,
    weight: promptsGm ? "alarm" : "news",
    provenance,
  });
  if (focus) context.emitEvent("focus-is", { focus: createTermValue(focus) }, { secret: true });
  if (!promptsGm) return;
  context.endProcesses(findProcess(context.ship, "sighting"));
  context.startProcess("sighting", HOUR, {
    ...details,
    focus,
    placedShips: [],
    linkedShip: linkedShip ?? null,
  });
}

export function checkForEncounter(context: BhakashalContext, quarter: Quarter): void {
  if (context.rollOnTable(CHECKS[quarter]).result !== "encounter")
    return context.emitEvent("nothing-sighted", {}, SECRET);
  const hour = Math.min(6, Math.max(1, context.roll("hour-of-quarter", createFormula(1, 6))));
  context.startProcess("encounter-hour", hour * HOUR, {});
  return context.emitEvent("encounter-at", { hour }, SECRET);
}

/** A background process with no status row, so that players cannot detect a pending encounter. */
export const encounterHourRule: BhakashalProcessRule<"encounter-hour"> = {
  stage: "damage",
  background: true,
  resampleHiddenState: (context, process) => context.endProcesses(process),
  onExpire(context, process) {
    context.endProcesses(process);
    resolveSighting(context, rollEncounter(context), isOptionEnabled(context, STOP_FOR.encounters));
  },
};

export const bhakashalSightingRule: BhakashalProcessRule<"sighting"> = {
  ...sightingRule,
  getStatus(_context, details) {
    const { code, values } = describeSighting(details);
    const { focus, surprised } = details;
    const focused = surprised ? "focused-surprises" : "focused-seen";
    return {
      text: focus
        ? createMessage(focused, { ...values, focus: createTermValue(focus) })
        : createMessage(code, values),
      secret: true,
      steps: ["meet", "let-pass"].map((id) => ({ action: id, inputs: {} })),
    };
  },
};

export const bhakashalEncounterRule: BhakashalProcessRule<"encounter"> = {
  stage: "weather",
  background: true,
  onExpire: (context, met) => context.endProcesses(met),
  getStatus: (_context, met) => ({ text: describeSighting(met) }),
};

const meetAction = action({
  id: "meet",
  gmOnly: true,
  inputs: {},
  checkPreconditions: checkHasSighting,
  resolve(context) {
    const details = findProcess(context.ship, "sighting");
    if (!details) return;
    context.endProcesses(details, findProcess(context.ship, "encounter"));
    const { what, label, count, yards, surprised, vessel, linkedShip } = details;
    context.startProcess("encounter", HOUR, {
      what,
      label,
      count,
      yards,
      surprised,
      vessel,
      placedShips: [],
      linkedShip,
    });
    const { code, values } = describeSighting(details);
    context.emitEvent(code, values, { weight: "alarm", ...RECONSTRUCTED });
  },
});

const encounterAction = action({
  id: "encounter",
  quickSlots: { sea: 2 },
  group: "fate",
  gmOnly: true,
  inputs: { what: defineChoiceInput(["from-the-table", ...CREATURES_MET], "from-the-table") },
  resolve: (context, { what }) =>
    resolveSighting(
      context,
      what === "from-the-table" ? rollEncounter(context) : { what, ...RECONSTRUCTED },
      true,
    ),
});

export const ENCOUNTER_ACTIONS: readonly Action<Ship>[] = [
  meetAction,
  letPassAction,
  placeSightingAction,
  encounterAction,
];
