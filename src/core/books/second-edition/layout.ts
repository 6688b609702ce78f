/** The ship sheet's layout. */
import { formatDiceFormula } from "../../engine/dice.ts";
import { type Fact, createButtonSections, type Layout } from "../../engine/layout.ts";
import { createMessage, createTermValue } from "../../engine/message.ts";
import { createStat } from "../../engine/summary.ts";
import { getRemainingHull } from "../../rules/hull-damage/book-hooks.ts";
import { createArticlesSection, createVoyageHoldSections } from "../../rules/voyage/layout.ts";
import { canBoatwrightBuild } from "./construction.ts";
import { getManoeuvreRoll } from "./manoeuvre.ts";
import { getCheckThresholds, getSeaworthiness } from "./seaworthiness.ts";
import type { Ship, SecondEditionView } from "./state.ts";
import { BY_SIZE, getPassengerCapacity, SIZES, getShipSize, getVesselType } from "./vessels.ts";
import { estimateYardRepair, countPointsToRepair } from "./shipyard-repair.ts";

function getManoeuvreFact(context: SecondEditionView): Fact {
  const roll = getManoeuvreRoll(context);
  if (!roll) return createStat("no-manoeuvre", {});
  return {
    ...createStat("manoeuvre", { dice: formatDiceFormula(roll.dice) }, "reconstructed"),
    modifiers: roll.modifiers,
  };
}

function getHullFacts(ship: Ship): Fact[] {
  const [lost, per] = BY_SIZE[getShipSize(ship)].reduction;
  const marks = getCheckThresholds(ship).filter((mark) => mark < getRemainingHull(ship));
  // Only a Medium ship's rate is in the text.
  const provenance = getShipSize(ship) === 1 ? "printed" : "reconstructed";
  return [
    createStat(
      "reduction",
      { size: createTermValue(SIZES[getShipSize(ship)]), lost, per },
      provenance,
    ),
    ...(marks.length > 0 ? [createStat("checks-at", { marks: marks.join(", ") })] : []),
  ];
}

function getRepairFacts(ship: Ship): Fact[] {
  const points = countPointsToRepair(ship);
  return [
    createStat("yard-rate", estimateYardRepair(ship, 1), "reconstructed"),
    ...(points > 0
      ? [createStat("yard-estimate", estimateYardRepair(ship, points), "reconstructed")]
      : []),
    createStat(canBoatwrightBuild(ship) ? "built-by-boatwright" : "built-by-shipwright", {}),
    createStat("untried", { count: ship.ledger.length }),
  ];
}

export function getLayout(context: SecondEditionView): Layout {
  const { ship } = context;
  const { crew, marines } = getVesselType(ship);
  const berths = [
    createStat(
      "crew-sizes",
      { most: crew.max, average: crew.average, least: crew.min },
      "reconstructed",
    ),
    createStat("passengers", { count: getPassengerCapacity(ship), marines }, "reconstructed"),
  ];
  return {
    readings: [createStat("seaworthiness", { value: getSeaworthiness(ship) })],
    helm: [
      { group: "manoeuvres", facts: [getManoeuvreFact(context)] },
      ...createButtonSections("fate"),
    ],
    deck: [{ group: "berths", facts: berths }, createArticlesSection(context)],
    hold: createVoyageHoldSections(context),
    repairs: [
      { group: "repair", facts: getRepairFacts(ship), note: createMessage("repairs.limits") },
    ],
    perils: [
      { group: "hull", facts: getHullFacts(ship) },
      ...createButtonSections("sabotage", "gm"),
    ],
  };
}
