/** Movement and manoeuvre penalties from hull and crippling damage. The two are cumulative. */
import { getOptionValue, type RuleOption } from "../../engine/rule-options.ts";
import type { Gauge } from "../../engine/summary.ts";
import type { Ship, SecondEditionView } from "./state.ts";

/** The text puts the worse penalty at a third lost, after the lesser one at a half. */
export const HULL_PENALTIES: RuleOption<"third-and-half" | "half-and-two-thirds"> = {
  id: "hull-penalties",
  kind: "ruling",
  default: "third-and-half",
  choices: ["third-and-half", "half-and-two-thirds"],
};

/** Half the maximum hull points, rounded down, and at least 1. */
export function getHalfHull({ hull }: Ship): number {
  return Math.max(1, Math.floor(hull.max / 2));
}

/** The two hull losses, in tenths, that each cost a third of the movement. */
function getHullThresholds(context: SecondEditionView): number[] {
  const [third, half] = [(10 * context.ship.hull.max) / 3, 10 * getHalfHull(context.ship)];
  return getOptionValue(context, HULL_PENALTIES) === "third-and-half"
    ? [third, half]
    : [half, 2 * third];
}

function countThirdsLostToHull(context: SecondEditionView): number {
  return getHullThresholds(context).filter((mark) => context.ship.hull.lostTenths >= mark).length;
}

function countThirdsCrippled({ crippling: { max, lostTenths } }: Ship): number {
  return max && Math.floor((3 * lostTenths) / (10 * max));
}

export function countThirdsLeft(context: SecondEditionView): number {
  return Math.max(0, 3 - countThirdsLostToHull(context) - countThirdsCrippled(context.ship));
}

export function getManoeuvrePenalties(
  context: SecondEditionView,
): [label: string, value: number][] {
  const thirds = countThirdsLostToHull(context);
  return [
    ["hull-damage", thirds && -1 - thirds],
    ["crippling-damage", -2 * countThirdsCrippled(context.ship)],
  ];
}

function createGaugeMarks(max: number, lostTenths: readonly number[]): Gauge["marks"] {
  return lostTenths.map((lost) => ({ label: "a-third-slower", value: max - lost / 10 }));
}

export function getHullPenaltyMarks(context: SecondEditionView): Gauge["marks"] {
  return createGaugeMarks(context.ship.hull.max, getHullThresholds(context));
}

export function getCripplingGauge({ crippling: { max, lostTenths } }: Ship): Gauge[] {
  const marks = createGaugeMarks(max, [(10 * max) / 3, (20 * max) / 3]);
  return max > 0 ? [{ label: "crippling", value: (10 * max - lostTenths) / 10, max, marks }] : [];
}
