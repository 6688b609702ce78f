/** The effect of each sea hazard after the GM runs `meet`. The values are reconstructed. */
import { createFormula, type Formula } from "../../engine/dice.ts";
import { createMessage, createTermValue } from "../../engine/message.ts";
import { findProcess, hasProcess } from "../../engine/process.ts";
import { rollDiceInText } from "../../engine/row-dice.ts";
import { RECONSTRUCTED } from "../../engine/event-options.ts";
import { HOUR, ROUND, TURN } from "../../engine/time-units.ts";
import { rollEncounter, reportSighting } from "./sightings.ts";
import { GHOST_CREW, GHOST_OFFICERS, SUNKEN_SHIP } from "./hazard-tables.ts";
import { pilotThroughHazard, rollPiloting } from "./piloting.ts";
import { getVoyageHooks } from "./book-hooks.ts";
import type { SeaHazard } from "./encounter-types.ts";
import type { VoyageContext, VoyageProcessRule } from "./state.ts";

const GM_ONLY = { ...RECONSTRUCTED, secret: true } as const;
const ALARM = { ...RECONSTRUCTED, weight: "alarm" } as const;

const INCHES_TO_ESCAPE_A_MAELSTROM = 18;
const ROUNDS_TO_BREAK_UP = 6;

/** Returns whether the ship hits the hazard. House: a successful Piloting check avoids it. */
function rollHitsHazard(context: VoyageContext): boolean {
  const missed = rollPiloting(context) > 0;
  if (!missed) context.emitEvent("steers-clear");
  return missed;
}

function applyCollision(context: VoyageContext, dice: Formula, holedPercent: number): void {
  if (!rollHitsHazard(context)) return;
  const points = context.roll("hull-damage", dice, RECONSTRUCTED);
  const holed = context.rollChance("holing", holedPercent, RECONSTRUCTED);
  context.emitEvent("hazard-struck", { points }, ALARM);
  getVoyageHooks(context).damageHull(context, points);
  if (holed) getVoyageHooks(context).breachHull(context);
}

function applySeaweed(context: VoyageContext): void {
  const seconds =
    context.roll("hours-in-weed", createFormula(1, 6), { provenance: "house" }) * HOUR;
  context.endProcesses(findProcess(context.ship, "weed"));
  context.startProcess("weed", seconds, {});
  context.emitEvent("fouled", { span: { seconds } }, RECONSTRUCTED);
}

function enterWhirlpool(context: VoyageContext): void {
  if (hasProcess(context.ship, "whirlpool")) return;
  const points = context.roll("hull-damage", createFormula(2, 10), RECONSTRUCTED);
  context.startProcess("whirlpool", ROUND, { rounds: 0 });
  context.emitEvent("caught-in-whirlpool", { points }, ALARM);
  getVoyageHooks(context).damageHull(context, points);
}

function enterMaelstrom(context: VoyageContext): void {
  if (hasProcess(context.ship, "maelstrom") || !rollHitsHazard(context)) return;
  const inches = getVoyageHooks(context).getMaxSpeedInches(context);
  if (inches >= INCHES_TO_ESCAPE_A_MAELSTROM)
    return context.emitEvent("outruns-maelstrom", {}, RECONSTRUCTED);
  const seconds = context.roll("turns-to-vortex", createFormula(1, 4), RECONSTRUCTED) * TURN;
  context.startProcess("maelstrom", seconds, {});
  return context.emitEvent("drawn-in", { span: { seconds } }, ALARM);
}

/** Effects applied to each ship in the company. */
const SHIP_EFFECTS: Partial<Record<SeaHazard, (context: VoyageContext) => void>> = {
  "floating-seaweed": applySeaweed,
  "seaweed-bed": applySeaweed,
  ice: (context) => applyCollision(context, createFormula(1, 6), 10),
  reef: (context) => applyCollision(context, createFormula(2, 6), 20),
  "sand-bar"(context) {
    if (rollHitsHazard(context)) getVoyageHooks(context).groundOnSand(context);
  },
  shoals: (context) => pilotThroughHazard(context, { hazard: "major-hazard", lighthouse: false }),
  shallows: (context) => pilotThroughHazard(context, { hazard: "minor-hazard", lighthouse: false }),
  whirlpool(context) {
    if (rollHitsHazard(context)) enterWhirlpool(context);
  },
  maelstrom: enterMaelstrom,
};

function rollSecondEncounter(context: VoyageContext, percent: number): void {
  if (context.rollChance("second-encounter", percent, RECONSTRUCTED))
    reportSighting(context, rollEncounter(context), true);
  else context.emitEvent("nothing-sighted", {}, { ...GM_ONLY, weight: "routine" });
}

function rollGhostShip(context: VoyageContext, byNight: boolean): void {
  const crew = context.rollOnTable(GHOST_CREW).result;
  const count =
    10 *
    context.roll(
      "number-appearing",
      createFormula(1, crew === "juju-zombies" ? 2 : 4),
      RECONSTRUCTED,
    );
  const officers = context.rollOnTable(GHOST_OFFICERS).result;
  const sides = { wights: 4, wraiths: 3, spectres: 2, ghosts: 2, lich: 0 }[officers];
  const leaders =
    sides === 0 ? 1 : context.roll("number-appearing", createFormula(1, sides), RECONSTRUCTED);
  const attacks = context.rollChance("attacking", byNight ? 75 : 10, RECONSTRUCTED);
  const values = {
    crew: createTermValue(crew),
    count,
    officers: createTermValue(officers),
    leaders,
  };
  context.emitEvent(attacks ? "ghost-ship-attacks" : "ghost-ship-passes", values, GM_ONLY);
}

/** Effects rolled once for the whole company. */
const COMPANY_EFFECTS: Partial<
  Record<
    SeaHazard,
    (context: VoyageContext, ships: readonly VoyageContext[], byNight: boolean) => void
  >
> = {
  "floating-seaweed": (context) => rollSecondEncounter(context, 40),
  "seaweed-bed": (context) => rollSecondEncounter(context, 30),
  island(context) {
    const people = createTermValue(
      context.rollChance("deserted", 85, RECONSTRUCTED) ? "deserted" : "inhabited",
    );
    const land = createTermValue(
      context.rollChance("mountainous", 75, RECONSTRUCTED) ? "mountainous" : "low-lying",
    );
    const hasReef = context.rollChance("reef", 10, RECONSTRUCTED);
    context.emitEvent("island-is", { people, land }, GM_ONLY);
    if (hasReef) reportSighting(context, { what: "reef", ...RECONSTRUCTED }, true);
  },
  omen(context, ships) {
    const good = context.rollChance("good-omen", 50, RECONSTRUCTED);
    for (const shipContext of ships) {
      shipContext.crew.terms.omens += good ? 1 : -1;
      shipContext.emitEvent(good ? "omen-good" : "omen-bad", {}, RECONSTRUCTED);
    }
  },
  "ghost-ship": (context, _ships, byNight) => rollGhostShip(context, byNight),
  "sunken-ship"(context) {
    const { result, text } = context.rollOnTable(SUNKEN_SHIP);
    if (result === "lacedon") reportSighting(context, { what: result, ...RECONSTRUCTED }, true);
    else
      context.emitEvent(
        "wreck-holds",
        {
          what:
            (result === "other-sight" && text && rollDiceInText(context, text)) ||
            createTermValue(result),
        },
        GM_ONLY,
      );
  },
};

export function applySeaHazard(
  what: SeaHazard,
  ships: readonly [VoyageContext, ...VoyageContext[]],
  byNight: boolean,
): void {
  for (const shipContext of ships) {
    shipContext.emitEvent(
      "hazard-ahead",
      { what: createTermValue(what) },
      { ...RECONSTRUCTED, weight: "milestone" },
    );
    SHIP_EFFECTS[what]?.(shipContext);
  }
  COMPANY_EFFECTS[what]?.(ships[0], ships, byNight);
}

export const weedRule: VoyageProcessRule<"weed"> = {
  stage: "job",
  onExpire(context, state) {
    context.endProcesses(state);
    context.emitEvent("clear-of-weed");
  },
  getStatus: () => ({ text: createMessage("weed"), clock: "public", ...RECONSTRUCTED }),
};

export const maelstromRule: VoyageProcessRule<"maelstrom"> = {
  stage: "damage",
  onExpire(context, state) {
    context.endProcesses(state);
    if (getVoyageHooks(context).getMaxSpeedInches(context) < INCHES_TO_ESCAPE_A_MAELSTROM)
      enterWhirlpool(context);
    else context.emitEvent("outruns-maelstrom", {}, ALARM);
  },
  getStatus: () => ({
    text: createMessage("maelstrom", { inches: INCHES_TO_ESCAPE_A_MAELSTROM }),
    clock: "public",
    ...RECONSTRUCTED,
  }),
};

export const whirlpoolRule: VoyageProcessRule<"whirlpool"> = {
  stage: "damage",
  onExpire(context, state) {
    state.rounds += 1;
    state.remaining = ROUND;
    // The pull grows by 1 inch each round. Only a faster ship may attempt the check.
    const canTry = getVoyageHooks(context).getMaxSpeedInches(context) > state.rounds;
    if (canTry && rollPiloting(context, [["whirlpool", 2 + 2 * state.rounds]]) <= 0) {
      context.endProcesses(state);
      context.emitEvent("escapes-whirlpool", {}, ALARM);
    } else if (state.rounds < ROUNDS_TO_BREAK_UP) {
      context.emitEvent(
        "held-by-whirlpool",
        { count: ROUNDS_TO_BREAK_UP - state.rounds },
        RECONSTRUCTED,
      );
    } else {
      context.endProcesses(state);
      context.emitEvent("breaks-up", {}, { ...RECONSTRUCTED, weight: "loss" });
      getVoyageHooks(context).breakUp(context);
    }
  },
  getStatus: (_context, { rounds }) => ({
    text: createMessage("whirlpool", { count: ROUNDS_TO_BREAK_UP - rounds }),
    ...RECONSTRUCTED,
  }),
};
