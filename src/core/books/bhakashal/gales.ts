/** The check for every six hours of a gale. Its odds are reconstructed, and what each peril does is house. */
import { sumModifiers, createModifiers, getActiveModifiers } from "../../engine/modifiers.ts";
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { createMessage, createRefusal, createTermValue } from "../../engine/message.ts";
import { findProcess, hasProcess } from "../../engine/process.ts";
import { getResultPercent } from "../../engine/table.ts";
import { HOUSE, RECONSTRUCTED } from "../../engine/event-options.ts";
import { pickVictim } from "../../rules/characters/crew-casualties.ts";
import { trySweepCharacterOverboard } from "../../rules/characters/hazard-exposure.ts";
import { changeCrewCondition, HAND_ROLES } from "../../engine/crew.ts";
import {
  isSheltering,
  applyHeavyWeatherOrder,
  type ShipHandling,
} from "../../rules/voyage/heavy-weather.ts";
import {
  HOVE_TO_STORM_MODIFIER,
  STORM_ODDS,
  STORM_PERILS,
  type StormPeril,
} from "../../rules/voyage/storm-tables.ts";
import type { GaleForce } from "../../rules/voyage/wind.ts";
import { damageHull, sinkBhakashalShip } from "./hull.ts";
import { getAverageMph } from "./speed.ts";
import {
  action,
  type BhakashalContext,
  QUARTER,
  type BhakashalProcessRule,
  type Ship,
  getVesselType,
} from "./state.ts";

const MISHAP = { weight: "alarm", ...HOUSE } as const;

function hasMast(ship: Ship): boolean {
  return getVesselType(ship).outline.masts > 0 && !ship.mastBroken;
}

const PERIL_HANDLERS: Readonly<Record<StormPeril, (context: BhakashalContext) => void>> = {
  capsizing: (context) => sinkBhakashalShip(context, "rolls-over"),
  "broken-mast"(context) {
    context.ship.mastBroken = true;
    context.endProcesses(findProcess(context.ship, "torn-sail"));
    context.emitEvent("mast-breaks", {}, MISHAP);
  },
  "broken-beams": (context) =>
    damageHull(
      context,
      "beams-give",
      context.roll("hull-damage", createFormula(2, 6), HOUSE),
      MISHAP,
    ),
  "torn-sail"(context) {
    context.endProcesses(findProcess(context.ship, "torn-sail"));
    context.startProcess("torn-sail", QUARTER, {});
    context.emitEvent("sail-tears", {}, HOUSE);
  },
  "man-overboard"(context) {
    if (trySweepCharacterOverboard(context, HAND_ROLES)) return;
    const role = pickVictim(context, HAND_ROLES);
    if (!role) return;
    changeCrewCondition(context.crew, role, 1, "fit", "missing");
    context.emitEvent("man-overboard", { who: createTermValue(`one-of-${role}`) }, MISHAP);
  },
};

function rollPeril(context: BhakashalContext, peril: StormPeril, force: GaleForce): boolean {
  const { ship } = context;
  if ((peril === "broken-mast" || peril === "torn-sail") && !hasMast(ship)) return false;
  const table = context.table(STORM_ODDS[peril][force]);
  const percent = getResultPercent(table, peril);
  const perilModifiers = createModifiers(
    ["her-build", -(getVesselType(ship).stout ?? 0)],
    ["riding-it-out", ship.way !== "under-way" && HOVE_TO_STORM_MODIFIER],
  );
  const odds = percent + sumModifiers([...perilModifiers, ...getActiveModifiers(ship, peril)]);
  return (
    odds > 0 &&
    context.rollChance(peril, percent, {
      modifiers: perilModifiers,
      provenance: table.rows[0].provenance,
    })
  );
}

function stopShip({ ship }: BhakashalContext): void {
  if (ship.way === "under-way") ship.way = "hove-to";
}

/** The text assigns no duration to stopping or starting. */
const SHIP_HANDLING: ShipHandling<Ship> = {
  isMoving: ({ way }) => way === "under-way",
  canReachShore: ({ ship }) => getAverageMph(ship) > 0,
  heaveTo: stopShip,
  stopImmediately: stopShip,
  getUnderWay({ ship }) {
    ship.way = "under-way";
  },
};

export function updateGaleState(context: BhakashalContext): void {
  const gale = context.ship.sky?.gale;
  applyHeavyWeatherOrder(context, gale === "no-gale" ? undefined : gale, SHIP_HANDLING);
}

export const bhakashalStormCheckRule: BhakashalProcessRule<"storm-check"> = {
  stage: "damage",
  onExpire(context, check) {
    const { ship, commandContext } = context;
    const force = ship.sky?.gale ?? "no-gale";
    context.endProcesses(check);
    if (force === "no-gale" || isSheltering(ship)) return;
    const firstEventIndex = commandContext.events.length;
    for (const peril of STORM_PERILS) {
      if (rollPeril(context, peril, force)) PERIL_HANDLERS[peril](context);
      if (ship.sunk) return;
    }
    const kind =
      commandContext.events.length === firstEventIndex ? "storm-weathered" : "storm-check-ends";
    context.emitEvent(kind, { force: createTermValue(force) }, { logged: false });
  },
  getStatus: ({ ship }) =>
    isSheltering(ship)
      ? undefined
      : {
          text: createMessage("storm-check"),
          clock: "public",
          ...RECONSTRUCTED,
          steps: ship.way === "under-way" ? [{ action: "heave-to", inputs: {} }] : [],
        },
};

export const bhakashalTornSailRule: BhakashalProcessRule<"torn-sail"> = {
  stage: "job",
  onExpire(context, job) {
    context.endProcesses(job);
    context.emitEvent("sail-mended", {}, HOUSE);
  },
  getStatus: () => ({ text: createMessage("sail-in-rags"), clock: "public", ...HOUSE }),
};

export const bhakashalRefitAction: Action<Ship> = action({
  id: "refit",
  group: "repair",
  gmOnly: true,
  inputs: {},
  checkPreconditions: ({ ship }) =>
    ship.mastBroken ||
    hasProcess(ship, "torn-sail") ||
    ship.engines.some(({ state }) => state !== "ready")
      ? undefined
      : createRefusal("nothing-to-refit"),
  resolve(context) {
    const { ship } = context;
    ship.mastBroken = false;
    context.endProcesses(findProcess(ship, "torn-sail"));
    for (const engine of ship.engines) engine.state = "ready";
    context.emitEvent("refitted");
  },
});
