/** A body that floats to the surface, at the printed half an inch a round. */
import type { Action } from "../../engine/action.ts";
import { createMessage, createRefusal } from "../../engine/message.ts";
import type { ShipContext } from "../../engine/context.ts";
import { UNLOGGED } from "../../engine/event-options.ts";
import { ROUND } from "../../engine/time-units.ts";
import {
  findCharacterProcess,
  defineCharacterAction,
  createCharacterProcessFields,
  findCharacter,
  type CharacterProcessRule,
  emitCharacterEvent,
  type CharacterProcess,
  createCharacterHandler,
} from "./character-queries.ts";
import type { Person } from "../../engine/character-state.ts";
import { getSwimStats } from "./swim-stats.ts";
import { appendPersonalProcesses } from "../../engine/process.ts";

type Underwater = CharacterProcess<"underwater">;

const ROUNDS_PER_INCH = 2;

/** Returns the depth in inches, including a half inch that has been floated. */
export function getDepthInches({ depthInches, floatedRounds }: Underwater): number {
  return depthInches - floatedRounds / ROUNDS_PER_INCH;
}

/** Raises a living character by one round of floating. */
export function floatOneRound(underwater: Underwater): void {
  underwater.floatedRounds = (underwater.floatedRounds + 1) % ROUNDS_PER_INCH;
  if (underwater.floatedRounds === 0) underwater.depthInches -= 1;
}

/** Starts the rise of a drowned character. One too heavy to swim does not float (house). */
export function startBodyRising(context: ShipContext, person: Person, depthInches: number): void {
  if (!getSwimStats(person).swims) {
    emitCharacterEvent(context, person, "body-stays-down", {}, { provenance: "house" });
  } else if (depthInches > 0) {
    const seconds = depthInches * ROUNDS_PER_INCH * ROUND;
    appendPersonalProcesses(context.ship, {
      kind: "floating-body",
      ...createCharacterProcessFields(context.ship, person.number, seconds),
    });
  }
}

export const floatingBodyRule: CharacterProcessRule<"floating-body"> = {
  stage: "sinking",
  onExpire: createCharacterHandler((context, person, process) => {
    context.endProcesses(process);
    emitCharacterEvent(context, person, "body-surfaces", {}, { weight: "milestone" });
  }),
  getStatus: ({ ship }, { who, remaining }) => ({
    about: findCharacter(ship, who)?.name,
    text: createMessage("body-rising", { inches: Math.ceil(remaining / ROUND) / ROUNDS_PER_INCH }),
    clock: "public",
  }),
};

export const floatAction: Action = defineCharacterAction({
  id: "float",
  inputs: {},
  resolve(context, person) {
    const { name, number } = person;
    const underwater = findCharacterProcess(context.ship, number, "underwater");
    if (!underwater?.depthInches) return createRefusal("not-at-depth", { name });
    if (!getSwimStats(person).swims) return createRefusal("too-heavy-to-float", { name });
    underwater.course = "floating";
    const seconds = getDepthInches(underwater) * ROUNDS_PER_INCH * ROUND;
    return emitCharacterEvent(context, person, "starts-floating", { span: { seconds } }, UNLOGGED);
  },
});
