/** A day of heavy weather. The text says only that it is hard on ships, so the rule is house. */
import { createFormula } from "../../engine/dice.ts";
import { createMessage, createTermValue } from "../../engine/message.ts";
import { hasProcess } from "../../engine/process.ts";
import type { Notice } from "../../engine/summary.ts";
import { HOUSE } from "../../engine/event-options.ts";
import { isWrecked } from "../../rules/hull-damage/book-hooks.ts";
import { isSheltering } from "../../rules/voyage/heavy-weather.ts";
import type { ProcessState } from "../../rules/voyage/state.ts";
import { getWeather } from "../../rules/voyage/shared-wind.ts";
import { isGale } from "../../rules/voyage/wind.ts";
import { applyPartDamage } from "./damage.ts";
import { rollSeaworthinessCheck } from "./seaworthiness.ts";
import { type SecondEditionContext, PARTS, type Ship } from "./state.ts";

const RIDING_IT_OUT = -2;
const DAMAGE = {
  gale: { hull: undefined, crippling: createFormula(1, 6) },
  storm: { hull: createFormula(1, 4), crippling: createFormula(1, 6) },
  hurricane: { hull: createFormula(2, 4), crippling: createFormula(2, 6) },
} as const;

export function applyStormDay(
  context: SecondEditionContext,
  { force }: ProcessState<"weather">,
): void {
  const { ship } = context;
  if (!isGale(force) || isWrecked(ship) || isSheltering(ship)) return;
  const { passed, values } = rollSeaworthinessCheck(context, [
    "riding-it-out",
    ship.way !== "under-way" && RIDING_IT_OUT,
  ]);
  const options = { ...HOUSE, weight: passed ? "news" : "alarm" } as const;
  context.emitEvent(
    passed ? "weathers-it" : "is-battered",
    { ...values, force: createTermValue(force) },
    options,
  );
  if (passed) return;
  for (const part of PARTS) {
    const dice = DAMAGE[force][part];
    if (dice) applyPartDamage(context, part, context.roll(`${part}-damage`, dice, HOUSE), HOUSE);
  }
}

export function getStormNotices(ship: Ship): Notice[] {
  const weather = getWeather(ship);
  if (!weather || !isGale(weather.force) || isSheltering(ship)) return [];
  const text = createMessage("check-to-come", { span: { seconds: weather.remaining } });
  const mayHeaveTo = ship.way === "under-way" && !hasProcess(ship, "handling");
  return [
    {
      kind: "storm-check",
      text,
      ...HOUSE,
      steps: mayHeaveTo ? [{ action: "heave-to", inputs: {} }] : [],
    },
  ];
}
