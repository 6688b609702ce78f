/** Reference cards for underwater sight and combat. */
import { type Action, createActionFactory } from "../../engine/action.ts";
import { defineBooleanInput, defineIntegerInput } from "../../engine/inputs.ts";
import { UNLOGGED } from "../../engine/event-options.ts";
import { CHARACTER_RULE_SOURCE } from "./character-queries.ts";

const [FRESH_FEET, SALT_FEET, WEED_FEET] = [50, 100, 10];
const LIGHT = { feet: 30, adds: 10, under: 60 };
const CARD = { ...CHARACTER_RULE_SOURCE, ...UNLOGGED };
const REFERENCE = { group: "underwater", allowedWhenSunk: true } as const;

const action = createActionFactory();

export const UNDERWATER_ACTIONS: readonly Action[] = [
  action({
    id: "underwater-sight",
    ...REFERENCE,
    opensDialog: true,
    inputs: {
      depthFeet: defineIntegerInput(0, 40_000, 20),
      lightSpell: defineBooleanInput(false),
      inWeed: defineBooleanInput(false),
    },
    resolve(context, { depthFeet, lightSpell, inWeed }) {
      const limit = context.ship.water.salt ? SALT_FEET : FRESH_FEET;
      const unlit = depthFeet > limit ? 0 : limit;
      const lit = Math.max(LIGHT.feet, unlit + (unlit < LIGHT.under ? LIGHT.adds : 0));
      const feet = Math.min(lightSpell ? lit : unlit, inWeed ? WEED_FEET : Infinity);
      context.emitEvent("sees-underwater", { depthFeet, feet }, CARD);
      const percent = depthFeet > 200 ? 0 : depthFeet >= 100 ? 50 : 100;
      context.emitEvent("other-sight-underwater", { percent }, CARD);
    },
  }),
  action({
    id: "underwater-combat",
    ...REFERENCE,
    inputs: {},
    resolve(context) {
      context.emitEvent("underwater-thrusts", { penalty: 4 }, CARD);
      context.emitEvent("underwater-blows", { penalty: 4 + 10 }, CARD);
      context.emitEvent("underwater-first-strike", {}, CARD);
      context.emitEvent("underwater-missiles", { penalty: 4 }, CARD);
      context.emitEvent("underwater-spells", {}, CARD);
    },
  }),
];
