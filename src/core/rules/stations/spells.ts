/** A declared spell is stored on the caster's ship. The target is not read until a GM confirms it. */
import type { Action } from "../../engine/action.ts";
import { SPELL_EFFECTS } from "../../engine/character-state.ts";
import type { ShipContext } from "../../engine/context.ts";
import { createFormula } from "../../engine/dice.ts";
import { HOUSE, UNLOGGED } from "../../engine/event-options.ts";
import {
  defineChoiceInput,
  defineIntegerInput,
  defineTextInput,
  SHIP_ID_INPUT,
} from "../../engine/inputs.ts";
import {
  createMessage,
  createRefusal,
  createShipValue,
  createTermValue,
  type Values,
} from "../../engine/message.ts";
import { appendPersonalProcesses } from "../../engine/process.ts";
import {
  type CharacterProcess,
  type CharacterProcessRule,
  checkAboard,
  createCharacterProcessFields,
  createCharacterStep,
  defineCharacterAction,
  emitCharacterEvent,
  endCharacterProcesses,
  findCharacter,
  findCharacterProcess,
} from "../characters/character-queries.ts";
import { applySpellToDeck, applySpellToHull, type Casualties } from "./spell-effects.ts";

type DeclaredSpell = CharacterProcess<"declared-spell">;

const MAX_SPELL_NAME_LENGTH = 60;

function getSpellValues({ spellName, effect, hitDice, target }: DeclaredSpell): Values {
  return { spell: spellName || createTermValue(effect), hitDice, ...createShipValue(target) };
}

export const declaredSpellRule: CharacterProcessRule<"declared-spell"> = {
  stage: "job",
  rate: () => 0,
  onExpire: (context, spell) => context.endProcesses(spell),
  getStatus: ({ ship }, spell) => ({
    about: findCharacter(ship, spell.who)?.name,
    text: createMessage("declared-spell", {
      ...getSpellValues(spell),
      effect: createTermValue(spell.effect),
    }),
    steps: [
      createCharacterStep(spell.who, "confirm-spell", { target: spell.target }),
      createCharacterStep(spell.who, "decline-spell"),
    ],
  }),
};

const declareSpellAction = defineCharacterAction({
  id: "declare-spell",
  opensDialog: true,
  inputs: {
    target: SHIP_ID_INPUT,
    effect: defineChoiceInput(SPELL_EFFECTS, "fireball"),
    hitDice: defineIntegerInput(1, 100, 6),
    spellName: { ...defineTextInput(""), longest: MAX_SPELL_NAME_LENGTH },
  },
  checkInputs: checkAboard,
  resolve(context, person, inputs) {
    const { ship } = context;
    endCharacterProcesses(ship, person, "declared-spell");
    const spell: DeclaredSpell = {
      kind: "declared-spell",
      ...createCharacterProcessFields(ship, person.number, 0),
      ...inputs,
    };
    appendPersonalProcesses(ship, spell);
    const values = { ...getSpellValues(spell), effect: createTermValue(spell.effect) };
    emitCharacterEvent(context, person, "spell-declared", values, UNLOGGED);
  },
});

function getCasualtyEventKind({ killed, wounded }: Casualties): string {
  if (killed === 0) return wounded === 0 ? "spell-no-casualties" : "spell-wounds";
  return wounded === 0 ? "spell-kills" : "spell-casualties";
}

/** Emits the outcome for the caster's ship, whose observers may not observe `target`. */
function resolveSpell(
  context: ShipContext,
  target: ShipContext,
  spell: DeclaredSpell,
  casterName: string,
  handsInArea: number | null,
): void {
  const values = getSpellValues(spell);
  const damage = context.roll("spell-damage", createFormula(spell.hitDice, 6), HOUSE);
  context.emitEvent("spell-hits", { ...values, name: casterName, damage }, { weight: "alarm" });
  const casualties = applySpellToDeck(target, spell, damage, handsInArea);
  context.emitEvent(getCasualtyEventKind(casualties), { ...values, ...casualties }, HOUSE);
  target.emitEvent("struck-by-spell", values);
  const wasBurning = target.book.summarize(target).burning;
  applySpellToHull(target, spell, damage);
  if (!wasBurning && target.book.summarize(target).burning)
    context.emitEvent("spell-starts-fire", values);
}

const confirmSpellAction = defineCharacterAction({
  id: "confirm-spell",
  gmOnly: true,
  includesEngagedShips: true,
  inputs: { target: SHIP_ID_INPUT, handsInArea: defineIntegerInput(0, 1000, null) },
  resolve(context, { number, name }, inputs) {
    const spell = findCharacterProcess(context.ship, number, "declared-spell");
    const target = context.getOtherShip(inputs.target);
    if (!spell || !target) return createRefusal("no-declared-spell", { name });
    if (target.ship.sunk) return createRefusal("spell-target-sunk", createShipValue(target.id));
    context.endProcesses(spell);
    return resolveSpell(context, target, { ...spell, target: target.id }, name, inputs.handsInArea);
  },
});

const declineSpellAction = defineCharacterAction({
  id: "decline-spell",
  gmOnly: true,
  allowedWhenDeleted: true,
  inputs: {},
  resolve(context, person) {
    const spell = findCharacterProcess(context.ship, person.number, "declared-spell");
    if (!spell) return createRefusal("no-declared-spell", { name: person.name });
    context.endProcesses(spell);
    return emitCharacterEvent(context, person, "spell-declined", getSpellValues(spell), UNLOGGED);
  },
});

export const SPELL_ACTIONS: readonly Action[] = [
  declareSpellAction,
  confirmSpellAction,
  declineSpellAction,
];
