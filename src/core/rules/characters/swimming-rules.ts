/** Processes for a character in the water: drowning checks, endurance and breath. */
import { createFormula } from "../../engine/dice.ts";
import { getActiveModifiers } from "../../engine/modifiers.ts";
import { createMessage, createTermValue } from "../../engine/message.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import type { ProcessStatus, SuggestedCommand } from "../../engine/summary.ts";
import { ALARM, UNLOGGED } from "../../engine/event-options.ts";
import { ROUND, TURN } from "../../engine/time-units.ts";
import { promptDeathConfirmation } from "./prompts.ts";
import {
  findCharacterProcess,
  endCharacterProcesses,
  findCharacter,
  type CharacterProcessRule,
  createCharacterStep,
  emitCharacterEvent,
  type CharacterProcess,
  createCharacterHandler,
} from "./character-queries.ts";
import type { Person } from "../../engine/character-state.ts";
import {
  BASE_PERCENT,
  getDrowningModifiers,
  getDrowningPercent,
  getDrowningIntervalSeconds,
} from "./drowning.ts";
import { floatOneRound, getDepthInches, startBodyRising } from "./floating.ts";
import { getBreathRounds, getSwimStats } from "./swim-stats.ts";
import {
  type Swim,
  SWIM_PROCESS_KINDS,
  getEnduranceDrainRate,
  canStayAfloat,
  submergeCharacter,
  leaveWater,
  capDrowningTimer,
  shedGear,
} from "./swimming.ts";

type Underwater = CharacterProcess<"underwater">;

const TURNS_TO_AN_HOUR = 6;
/** Turns between Constitution checks. Those for rough and stormy seas are house. */
const TURNS_BETWEEN_WAVE_CHECKS = {
  "calm-sea": Infinity,
  "choppy-sea": 6,
  "rough-sea": 3,
  "stormy-sea": 1,
};

function getSurfaceRate({ ship }: ShipView, { who }: { who: number }): number {
  return Number(!findCharacterProcess(ship, who, "underwater"));
}

function rollDrowning(context: ShipContext, person: Person): void {
  const swim = findCharacterProcess(context.ship, person.number, "swim");
  if (!swim || !getSurfaceRate(context, swim)) return;
  const modifiers = getDrowningModifiers(context.ship.water, swim, person);
  swim.checks += 1;
  if (!context.rollChance("drowning", BASE_PERCENT, { modifiers })) {
    return emitCharacterEvent(context, person, "keeps-afloat", {}, UNLOGGED);
  }
  const count = getBreathRounds(person, false, false);
  swim.buoyPercent = 0;
  submergeCharacter(context, person, "foundering", count);
  return emitCharacterEvent(context, person, "slips-under", { count }, ALARM);
}

function getSwimmerSteps(
  { ship }: ShipView,
  person: Person,
  others: SuggestedCommand[],
): SuggestedCommand[] {
  const [{ load, armour }, who] = [getSwimStats(person), person.number];
  const laden =
    (load > 0 || armour !== "no-armour") && !findCharacterProcess(ship, who, "unbuckling");
  return [
    ...(laden ? [createCharacterStep(who, "drop-gear")] : []),
    ...others,
    createCharacterStep(who, "rescue"),
  ];
}

function getSwimStatus(context: ShipView, swim: Swim): ProcessStatus | undefined {
  const [{ ship }, { who, stroke, buoyPercent }] = [context, swim];
  const person = findCharacter(ship, who);
  if (!person || !getSurfaceRate(context, swim)) return undefined;
  const percent = getDrowningPercent([
    ...getDrowningModifiers(ship.water, swim, person),
    ...getActiveModifiers(ship, "drowning"),
  ]);
  const steps = [
    createCharacterStep(who, stroke === "treading-water" ? "swim" : "tread-water"),
    ...(buoyPercent > 0 ? [] : [createCharacterStep(who, "grab-spar")]),
  ];
  return {
    about: person.name,
    text: createMessage(buoyPercent > 0 ? "on-a-spar" : "afloat-for-now", {
      stroke: createTermValue(stroke),
      percent,
    }),
    clock: "public",
    steps: getSwimmerSteps(context, person, steps),
  };
}

const swimRule: CharacterProcessRule<"swim"> = {
  stage: "sinking",
  rate: getSurfaceRate,
  onExpire: createCharacterHandler((context, person, process) => {
    process.remaining = getDrowningIntervalSeconds(context.ship.water, person);
    rollDrowning(context, person);
  }),
  onClear: createCharacterHandler(leaveWater),
  getStatus: getSwimStatus,
};

const enduranceRule: CharacterProcessRule<"endurance"> = {
  stage: "sinking",
  rate: (context, { who }) => getEnduranceDrainRate(context, who),
  onExpire: createCharacterHandler((context, person, process) => {
    context.endProcesses(process);
    const state = findCharacterProcess(context.ship, process.who, "swim");
    if (state?.stroke === "sprinting") state.stroke = "swimming";
    emitCharacterEvent(context, person, "swimmer-spent", {}, ALARM);
    rollDrowning(context, person);
  }),
};

export function getSwimAttackPenalty({ turns }: Swim): number {
  return Math.floor(turns / TURNS_TO_AN_HOUR);
}

/** Expires once per turn in the water. */
const wavesRule: CharacterProcessRule<"waves"> = {
  stage: "sinking",
  rate: getSurfaceRate,
  onExpire: createCharacterHandler((context, person, process) => {
    process.remaining = TURN;
    const state = findCharacterProcess(context.ship, process.who, "swim");
    if (!state || !getSurfaceRate(context, process)) return;
    state.turns += 1;
    if (state.remaining > 0) capDrowningTimer(context, person);
    if (!canStayAfloat(person, state)) {
      const count = getBreathRounds(person, true, false);
      submergeCharacter(context, person, "rising", count);
      return emitCharacterEvent(context, person, "cannot-swim", { count }, ALARM);
    }
    if (state.turns % TURNS_BETWEEN_WAVE_CHECKS[context.ship.water.sea] !== 0) return;
    if (context.roll("constitution-check", createFormula(1, 20)) <= person.figures.con) {
      return emitCharacterEvent(context, person, "rides-the-waves", {}, { weight: "routine" });
    }
    emitCharacterEvent(context, person, "swamped", {}, UNLOGGED);
    return rollDrowning(context, person);
  }),
};

function consumeBreath(context: ShipContext, person: Person, under: Underwater): void {
  under.breath -= 1;
  if (under.breath === 0)
    return emitCharacterEvent(context, person, "out-of-breath", {}, { ...ALARM, ...UNLOGGED });
  if (under.breath > 0) return undefined;
  const value = 2 * (-under.breath - 1);
  const modifiers = value > 0 ? [{ label: createTermValue("earlier-checks"), value }] : [];
  if (context.roll("holding-breath", createFormula(1, 20), { modifiers }) <= person.figures.con) {
    return emitCharacterEvent(context, person, "holds-breath", {}, { ...ALARM, ...UNLOGGED });
  }
  endCharacterProcesses(context.ship, person, ...SWIM_PROCESS_KINDS);
  promptDeathConfirmation(context, person, "drowns");
  return startBodyRising(context, person, getDepthInches(under));
}

/** Expires once per round underwater. */
const underwaterRule: CharacterProcessRule<"underwater"> = {
  stage: "sinking",
  onExpire: createCharacterHandler((context, person, under) => {
    under.remaining = ROUND;
    const { swims, speeds } = getSwimStats(person);
    if (!swims) under.depthInches += speeds.diving;
    else if (under.course === "rising" || under.course === "floating") {
      if (under.course === "floating") floatOneRound(under);
      else under.depthInches = Math.max(0, under.depthInches - speeds.surfacing);
      if (under.depthInches === 0) {
        context.endProcesses(under);
        return emitCharacterEvent(context, person, "surfaces", {}, { weight: "milestone" });
      }
    }
    return consumeBreath(context, person, under);
  }),
  getStatus(context, process) {
    const { who, course, breath } = process;
    const inches = getDepthInches(process);
    const courseActions = {
      diving: ["surface", "float"],
      floating: ["surface"],
      rising: [],
      foundering: [],
    };
    const person = findCharacter(context.ship, who);
    if (!person) return undefined;
    const doing = createTermValue(getSwimStats(person).swims ? `now-${course}` : "now-sinking");
    return {
      about: person.name,
      text:
        breath > 0
          ? createMessage(inches > 0 ? "breath-left" : "just-under", {
              doing,
              inches,
              count: breath,
            })
          : createMessage("no-breath-left", { doing, needs: person.figures.con + 2 * breath }),
      steps: getSwimmerSteps(
        context,
        person,
        courseActions[course].map((id) => createCharacterStep(who, id)),
      ),
    };
  },
  onClear: createCharacterHandler((context, person) =>
    emitCharacterEvent(context, person, "surfaces"),
  ),
};

const unbucklingRule: CharacterProcessRule<"unbuckling"> = {
  stage: "job",
  onExpire: createCharacterHandler((context, person, process) => {
    context.endProcesses(process);
    shedGear(context, person, "all");
    emitCharacterEvent(context, person, "armour-shed", {}, { weight: "milestone" });
  }),
  getStatus: ({ ship }, { who }) => ({
    about: findCharacter(ship, who)?.name,
    text: createMessage("unbuckling"),
    provenance: "house",
    clock: "public",
  }),
};

const recoveringRule: CharacterProcessRule<"recovering"> = {
  stage: "job",
  background: true,
  rate: (_context, { pace }) => pace,
  onExpire: (context, process) => context.endProcesses(process),
};

export const SWIMMING_RULES = {
  swim: swimRule,
  endurance: enduranceRule,
  waves: wavesRule,
  underwater: underwaterRule,
  unbuckling: unbucklingRule,
  recovering: recoveringRule,
};
