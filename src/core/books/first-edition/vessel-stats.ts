import { formatDiceFormula } from "../../engine/dice.ts";
import { createStat, type Stat } from "../../engine/summary.ts";
import type { VesselType } from "./vessels.ts";

function formatRange(bounds: readonly number[]): string {
  return [...new Set(bounds)].join("–");
}

/** The vessel type's catalog entry, as a list of stats. */
export function getVesselStats(type: VesselType): Stat[] {
  const { outline, unprinted, draftFeet, smallCraftSeats } = type;
  return [
    createStat("hull-value", { dice: formatDiceFormula(type.hull) }, unprinted.hull),
    createStat("length", { feet: formatRange(outline.length) }, unprinted.length),
    createStat("beam", { feet: formatRange(outline.beam) }, unprinted.beam),
    ...(draftFeet ? [createStat("draft", { feet: draftFeet }, unprinted.draft)] : []),
    createStat("masts", { count: outline.masts }, unprinted.masts),
    createStat("sail-speed", { ...type.sail }, unprinted.entry),
    ...(type.oars.normal > 0 ? [createStat("oar-speed", { ...type.oars })] : []),
    createStat("complement", { count: type.complement }, unprinted.crew),
    ...(smallCraftSeats ? [createStat("seats", { count: smallCraftSeats }, unprinted.seats)] : []),
    createStat("stores", { count: type.daysOfStores }, unprinted.stores),
    createStat("capacity", { coins: type.capacityCoins }, unprinted.entry),
    createStat("seaworthy", { percent: type.seaworthy }, unprinted.entry),
    createStat("cost", { gold: type.costGold }, unprinted.entry),
  ];
}
