/** Actions that answer a prompt: a roll, or the confirmation of a hit point change. */
import { type Action, createActionFactory } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { PROCESS_ID_INPUT, defineIntegerInput } from "../../engine/inputs.ts";
import { createMessage, createRefusal } from "../../engine/message.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { UNLOGGED } from "../../engine/event-options.ts";
import { rollFallDamage, rollClimb } from "./aloft.ts";
import { enterWater } from "./swimming.ts";
import { rescueCharacter } from "./boats.ts";
import {
  type CharacterPrompt,
  getCharacterPrompts,
  promptDeathConfirmation,
  isSinkingSave,
  woundCharacter,
} from "./prompts.ts";
import { belongsToDeletedCharacter } from "./deleted-characters.ts";
import {
  defineCharacterAction,
  findCharacter,
  type CharacterProcessRule,
  createCharacterStep,
  emitCharacterEvent,
  checkAboard,
  createCharacterHandler,
} from "./character-queries.ts";
import type { Person } from "../../engine/character-state.ts";
import { getStepAcrossSteps } from "./step-across.ts";

const DEAD_AT = -10;

/** The event kind that instructs the caller to change hit points. Values: `id`, `from` and `to`. */
export const HIT_POINTS_CHANGE = "hit-points-change";

function setHitPoints(
  context: ShipContext,
  person: Person,
  change: (from: number) => number,
): void {
  const from = person.figures.hp;
  if (from === null || person.deleted)
    return emitCharacterEvent(context, person, "no-hit-points", {}, UNLOGGED);
  const to = (person.figures.hp = change(from));
  return emitCharacterEvent(
    context,
    person,
    HIT_POINTS_CHANGE,
    { id: person.id, from, to },
    { ...UNLOGGED, secret: true },
  );
}

function applyFall(context: ShipContext, person: Person): void {
  const damage = rollFallDamage(context, person.feetAloft);
  if (damage === undefined) return enterWater(context, person, "falls-overboard");
  person.place = "on-deck";
  return woundCharacter(context, person, "falls-to-the-deck", damage);
}

function rollDeathSave(context: ShipContext, person: Person): boolean {
  const [total, needs] = [
    context.roll("death-save", createFormula(1, 20)),
    person.figures.deathSave,
  ];
  emitCharacterEvent(context, person, total >= needs ? "save-made" : "save-failed", {
    total,
    needs,
  });
  return total >= needs;
}

const ANSWER_HANDLERS: Record<
  CharacterPrompt["for"],
  (context: ShipContext, person: Person, call: CharacterPrompt) => void
> = {
  balance(context, person) {
    const [total, needs] = [context.roll("balance", createFormula(1, 20)), person.figures.dex];
    const kind = total <= needs ? "keeps-their-feet" : "loses-their-feet";
    emitCharacterEvent(context, person, kind, { total, needs }, UNLOGGED);
    if (total > needs && person.place === "aloft") applyFall(context, person);
  },
  undertow: (context, person) =>
    enterWater(context, person, rollDeathSave(context, person) ? "gets-clear" : "dragged-under"),
  wreck(context, person) {
    if (rollDeathSave(context, person)) enterWater(context, person, "gets-clear");
    else promptDeathConfirmation(context, person, "trapped");
  },
  wound(context, person, { damage }) {
    emitCharacterEvent(context, person, "wound-taken", { damage });
    setHitPoints(context, person, (from) => from - damage);
  },
  death(context, person) {
    person.place = "dead";
    emitCharacterEvent(context, person, "dies", {}, { weight: "loss" });
    setHitPoints(context, person, (from) => Math.min(from, DEAD_AT));
  },
};

const answerPrompt = createCharacterHandler<CharacterPrompt>((context, person, call) => {
  context.endProcesses(call);
  ANSWER_HANDLERS[call.for](context, person, call);
});

function isRollPrompt(call: CharacterPrompt): boolean {
  return call.for !== "wound" && call.for !== "death";
}

function getOwedRolls(view: ShipView): CharacterPrompt[] {
  return getCharacterPrompts(view.ship).filter(
    (prompt) => isRollPrompt(prompt) && !belongsToDeletedCharacter(view, prompt),
  );
}

function getAnswerActionId(call: CharacterPrompt): string {
  return isRollPrompt(call) ? "answer-call" : call.for === "wound" ? "take-wound" : "confirm-death";
}

const STATUS_MESSAGE_CODES = {
  balance: "must-keep-feet",
  undertow: "must-save-or-sink",
  wreck: "must-save-or-die",
  wound: "wound-to-confirm",
  death: "death-to-confirm",
};

export const characterPromptRule: CharacterProcessRule<"call"> = {
  stage: "sinking",
  rate: () => 0,
  onExpire: answerPrompt,
  // The saves of an enemy's characters stay open, but must not hold up the victor.
  blocksTime: ({ ship }, prompt) =>
    isSinkingSave(prompt) && (ship.tactics.allegiance !== "enemy" || ship.engaged.length === 0),
  onClear: createCharacterHandler((context, person, waived) => {
    if (waived.for === "death") rescueCharacter(context, person);
    else if (waived.for === "undertow" || waived.for === "wreck")
      enterWater(context, person, "gets-clear");
  }),
  getStatus(view, prompt) {
    const { ship } = view;
    const person = findCharacter(ship, prompt.who);
    if (!person) return undefined;
    const rolls = getOwedRolls(view);
    const steps = [createCharacterStep(prompt.who, getAnswerActionId(prompt), { job: prompt.id })];
    if (prompt.for === "death") steps.push(createCharacterStep(prompt.who, "spare"));
    if (isSinkingSave(prompt)) steps.push(...getStepAcrossSteps(view, prompt.who));
    if (rolls.length > 1 && rolls.at(-1) === prompt)
      steps.push({ action: "roll-for-all", inputs: {} });
    const { dex, deathSave } = person.figures;
    const text = createMessage(STATUS_MESSAGE_CODES[prompt.for], {
      dex,
      deathSave,
      damage: prompt.damage,
    });
    return { about: person.name, text, steps };
  },
};

export const ANSWER_ACTIONS: readonly Action[] = [
  ...["answer-call", "take-wound", "confirm-death"].map((id) =>
    defineCharacterAction({
      id,
      inputs: { job: PROCESS_ID_INPUT },
      resolve(context, { number, name }, { job }) {
        const openPrompt = getCharacterPrompts(context.ship).find(
          (prompt) =>
            prompt.who === number &&
            getAnswerActionId(prompt) === id &&
            (job ?? prompt.id) === prompt.id,
        );
        return openPrompt
          ? answerPrompt(context, openPrompt)
          : createRefusal("nothing-asked", { name });
      },
    }),
  ),
  createActionFactory()({
    id: "roll-for-all",
    gmOnly: true,
    allowedWhenSunk: true,
    inputs: {},
    checkPreconditions: (view) =>
      getOwedRolls(view).length > 0 ? undefined : createRefusal("no-rolls-due"),
    resolve(context) {
      for (const prompt of getOwedRolls(context)) answerPrompt(context, prompt);
    },
  }),
  defineCharacterAction({
    id: "spare",
    includesEngagedShips: true,
    gmOnly: true,
    inputs: {},
    resolve(context, person) {
      const openPrompt = getCharacterPrompts(context.ship).find(
        (prompt) => prompt.who === person.number && prompt.for === "death",
      );
      if (!openPrompt) return createRefusal("nothing-asked", { name: person.name });
      context.endProcesses(openPrompt);
      return rescueCharacter(context, person);
    },
  }),
  defineCharacterAction({
    id: "climb",
    inputs: { feetAloft: defineIntegerInput(0, 200, 30) },
    checkInputs: checkAboard,
    resolve(context, person, { feetAloft }) {
      Object.assign(person, { place: "aloft", feetAloft });
      const { own, figures } = person;
      if (!rollClimb(context, figures.dex, own.climbWalls ?? 0)) return applyFall(context, person);
      const kind = own.climbWalls ? "climbs-aloft" : "clambers-aloft";
      return emitCharacterEvent(context, person, kind, { feet: feetAloft }, UNLOGGED);
    },
  }),
];
