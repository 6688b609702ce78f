/** Oars, poles, eels and beasts. Each team works six hours, and then rests as long as it worked. */
import type { Action } from "../../engine/action.ts";
import {
  mergeInputs,
  defineChoiceInput,
  defineBooleanInput,
  defineIntegerInput,
} from "../../engine/inputs.ts";
import {
  createForceableRefusal,
  createMessage,
  createRefusal,
  createTermValue,
} from "../../engine/message.ts";
import { filterProcesses, hasProcess } from "../../engine/process.ts";
import type { SuggestedCommand } from "../../engine/summary.ts";
import { HOUSE } from "../../engine/event-options.ts";
import { getImmobilityReason, isResting, getTeamMphBonuses } from "./speed.ts";
import {
  action,
  type BhakashalContext,
  QUARTER,
  type BhakashalProcessRule,
  type Ship,
  STROKES,
  TEAMS,
  type ProcessState,
  getVesselType,
} from "./state.ts";

/** House: hard rowing uses six hours of endurance in one hour. */
const HARD_RATE = 6;

function startRest(context: BhakashalContext, work: ProcessState<"stint">): void {
  context.endProcesses(work);
  if (work.remaining < QUARTER)
    context.startProcess("resting", QUARTER - work.remaining, { team: work.team });
}

export const teamStintRule: BhakashalProcessRule<"stint"> = {
  stage: "job",
  background: true,
  rate: ({ ship }, { team }) =>
    team === "rowers" && ship.orders.oars === "hard-oars" ? HARD_RATE : 1,
  onExpire(context, work) {
    startRest(context, work);
    context.emitEvent("team-rests", { team: createTermValue(work.team) }, { weight: "routine" });
  },
};

export const teamRestingRule: BhakashalProcessRule<"resting"> = {
  stage: "job",
  onExpire: (context, pause) => context.endProcesses(pause),
  getStatus: (_context, { team }) => ({
    text: createMessage("team-resting", { team: createTermValue(team) }),
    clock: "public",
    ...HOUSE,
  }),
};

/**
 * Starts a stint for each rested team that is ordered to work, and rests teams that are no longer
 * needed.
 */
export function updatePropulsionTeams(context: BhakashalContext): void {
  const { ship } = context;
  const [ordered, moving] = [
    getTeamMphBonuses(ship),
    hasProcess(ship, "voyage") && !getImmobilityReason(context),
  ];
  for (const team of TEAMS) {
    const work = filterProcesses(ship, "stint").find((process) => process.team === team);
    const requested = moving && ordered[team] > 0;
    if (work && !requested) startRest(context, work);
    else if (!work && requested && !isResting(ship, team))
      context.startProcess("stint", QUARTER, { team });
  }
}

/**
 * Returns the `change-orders` inputs that apply to this kind of vessel, with their current values.
 */
export function getApplicableOrders(ship: Ship): SuggestedCommand["inputs"] {
  const [type, { oars, poles, eels, beastMph, ...commonOrders }] = [
    getVesselType(ship),
    ship.orders,
  ];
  return {
    ...(type.oars && { oars }),
    ...(type.poles && { poles }),
    ...(type.eels && { eels }),
    ...(type.towed && { beastMph }),
    ...commonOrders,
  };
}

export const changePropulsionOrdersAction: Action<Ship> = action({
  id: "change-orders",
  allowedPosts: ["captain", "helmsman", "skipper"],
  inputs: {
    oars: defineChoiceInput(STROKES, null),
    poles: defineBooleanInput(null),
    eels: defineIntegerInput(0, 2, null),
    beastMph: defineIntegerInput(0, 20, null),
    inland: defineBooleanInput(null),
    toPort: defineBooleanInput(null),
    pilotDaily: defineBooleanInput(null),
  },
  checkInputs({ ship }, inputs) {
    const allowed = getApplicableOrders(ship);
    const [unsupportedInput] =
      Object.entries(inputs).find(([name, value]) => value !== null && !(name in allowed)) ?? [];
    if (unsupportedInput)
      return createRefusal("not-her-kind", { input: { input: unsupportedInput } });
    if (inputs.oars === "hard-oars" && !getVesselType(ship).oars?.[1])
      return createRefusal("one-stroke");
    const { beastMph, inland } = mergeInputs(ship.orders, inputs);
    return beastMph > 0 && !inland ? createForceableRefusal("no-towpath") : undefined;
  },
  resolve({ ship }, inputs) {
    ship.orders = mergeInputs(ship.orders, inputs);
  },
});
