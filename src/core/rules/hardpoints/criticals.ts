/** The immediate effect of each critical result. Doubling and escalating modify the standard result. */
import { createFormula } from "../../engine/dice.ts";
import { createTermValue, type Values } from "../../engine/message.ts";
import { type EventOptions, HOUSE } from "../../engine/event-options.ts";
import { filterProcesses, findProcess, type Process } from "../../engine/process.ts";
import { ROUND, TURN } from "../../engine/time-units.ts";
import { type Crew, OFFICER_ROLES } from "../../engine/crew.ts";
import { getShipOutline } from "../common/geometry.ts";
import { countHandsAboard } from "../../engine/hand-allocation.ts";
import { getShipHexAt, countShipHexes, getHexSection } from "../gunnery/deck-positions.ts";
import { isStanding, type Shot } from "../gunnery/engine-type.ts";
import { applyEngineDamage, pickEngine, woundExposedPerson } from "../gunnery/hit-resolution.ts";
import { getEngineWork } from "../gunnery/engine-crew.ts";
import type { Engine, EngineState } from "../gunnery/state.ts";
import { getHandlingTask } from "../voyage/ship-handling.ts";
import { checkCrewFalling } from "./crew-aloft.ts";
import { BOOK, type HardpointContext } from "./state.ts";
import type { Critical } from "./tables.ts";
import { FLOODING_INTERVAL_SECONDS } from "./lasting-criticals.ts";
import { countStandingMasts, emitYareChange } from "./yare.ts";

/** The d20 target of a hand's morale check, by crew quality. House. */
const MORALE: Readonly<Record<Crew["quality"], number>> = {
  landlubber: 13,
  green: 11,
  average: 9,
  trained: 7,
  crack: 5,
};

function emitHardpointEvent(
  context: HardpointContext,
  kind: string,
  values: Values = {},
  options: EventOptions = {},
): void {
  context.emitEvent(kind, values, { ...options, book: BOOK });
}

function getEnginesInHex(context: HardpointContext, hex: number): Engine[] {
  return context.ship.engines.filter(
    ({ ahead, state }) =>
      state !== "destroyed" && getShipHexAt(getShipOutline(context), ahead) === hex,
  );
}

export function hitHardpoint(context: HardpointContext, hex: number, state: EngineState): void {
  const engines = getEnginesInHex(context, hex);
  const engine = engines.length > 0 && pickEngine(context, engines);
  if (engine) applyEngineDamage(context, engine, state);
  else emitHardpointEvent(context, "no-hardpoint-there", { hex });
}

/** Extends `timer` to at least `rounds` rounds. Durations do not stack. */
function extendTimer(timer: Process, rounds: number): Values {
  timer.remaining = Math.max(timer.remaining, rounds * ROUND);
  return { span: { seconds: timer.remaining } };
}

export const CRITICALS: Readonly<
  Partial<Record<Critical, (context: HardpointContext, shot: Shot) => void>>
> = {
  "winch-destroyed"(context) {
    const { ship } = context;
    const isLowered = ship.way === "anchored";
    ship.handiness.winchLost = true;
    if (isLowered || getHandlingTask(ship) === "anchoring")
      context.endProcesses(findProcess(ship, "handling"));
    if (isLowered) ship.way = "hove-to";
    emitHardpointEvent(context, isLowered ? "cable-cut" : "winch-lost");
  },
  "crew-falling": checkCrewFalling,
  "fallen-rigging"(context, { hex }) {
    const section = getHexSection(getShipOutline(context), hex);
    const fallenRigging =
      filterProcesses(context.ship, "fallen-rigging").find(
        (process) => process.section === section,
      ) ?? context.startProcess("fallen-rigging", 0, { section });
    const span = extendTimer(
      fallenRigging,
      context.roll("rounds-to-clear", createFormula(1, 4, 1)),
    );
    emitHardpointEvent(context, "rigging-falls", { section: createTermValue(section), ...span });
  },
  "officer-hit": (context, { type }) => woundExposedPerson(context, type.person, OFFICER_ROLES),
  "mast-falls"(context) {
    if (countStandingMasts(context) === 0) return emitHardpointEvent(context, "no-mast-to-fall");
    context.ship.rig.mastsLost += 1;
    context.ship.rig.mastsShotDown += 1;
    emitHardpointEvent(context, "mast-falls", { count: countStandingMasts(context) });
    return emitYareChange(context);
  },
  "through-the-deck": (context, { hex }) =>
    emitHardpointEvent(context, "through-the-deck", { hex }),
  // Hands are assumed to be evenly distributed over the ship's hexes.
  "morale-checks"(context) {
    const handsInHex = Math.ceil(
      countHandsAboard(context) / countShipHexes(getShipOutline(context)),
    );
    const count =
      handsInHex &&
      context.countFailures(
        "nerve",
        createFormula(handsInHex, 20),
        MORALE[context.crew.quality],
        HOUSE,
      );
    if (count > 0)
      Object.assign(context.startProcess("cowed", TURN, {}), { ordered: count, hands: count });
    emitHardpointEvent(context, "hands-cowed", { count, of: handsInHex }, HOUSE);
  },
  shrapnel(context, { hex }) {
    const engines = getEnginesInHex(context, hex).filter(isStanding);
    const engine = engines.length > 0 && pickEngine(context, engines);
    // A loaded engine's crew is waiting by it.
    const crew = engine ? (getEngineWork(context.ship, engine).at(-1)?.hands ?? engine.crew) : 0;
    if (crew === 0) emitHardpointEvent(context, "nobody-struck");
    for (let remaining = crew; remaining > 0; remaining--)
      woundExposedPerson(context, createFormula(2, 4));
  },
  "deck-fire"(context) {
    const fighters = context.roll("hands-needed", createFormula(1, 2, 1));
    context.startProcess("deck-fire", ROUND, { fighters, raging: false });
    emitHardpointEvent(context, "deck-fire-starts", { count: fighters });
  },
  steering(context) {
    const crewGrade = context.ship.handiness.elite
      ? "elite"
      : context.crew.quality === "crack" && "crack";
    const modifiers = crewGrade
      ? [{ label: createTermValue(crewGrade), value: crewGrade === "elite" ? -2 : -1 }]
      : [];
    const rounds = context.roll("rounds-to-clear", createFormula(1, 4, 2), { modifiers });
    const timer = findProcess(context.ship, "steering") ?? context.startProcess("steering", 0, {});
    emitHardpointEvent(context, "steering-damaged", extendTimer(timer, rounds));
  },
  waterline(context) {
    const crew = context.roll("hands-needed", createFormula(1, 4, 1));
    const existing = findProcess(context.ship, "waterline");
    if (existing) existing.crew += crew;
    else context.startProcess("waterline", FLOODING_INTERVAL_SECONDS, { crew, spells: 0 });
    emitHardpointEvent(context, "waterline-hit", { count: existing?.crew ?? crew });
  },
};
