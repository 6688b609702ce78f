/**
 * "Ship's Weapons", from The Tao of D&D. A book with gunnery and voyage rules enables it by adding
 * `hardpointFields` and `HARDPOINT_PROCESSES` to its schema and listing `hardpointsModule`.
 */
import type { Table } from "../../engine/table.ts";
import { makingGoodRule, HARDPOINT_ACTIONS } from "./repair.ts";
import { CRITICAL_HITS, STANDARD_HITS } from "./tables.ts";
import { cowedRule, deckFireRule, steeringRule, waterlineRule } from "./lasting-criticals.ts";
import type { ModuleWithRules } from "../../engine/rule-module.ts";
import { HARDPOINTS, type HardpointShip } from "./state.ts";

const HARDPOINT_RULES = {
  "deck-fire": deckFireRule,
  waterline: waterlineRule,
  steering: steeringRule,
  cowed: cowedRule,
  "making-good": makingGoodRule,
};

const HARDPOINT_TABLES: readonly Table[] = [
  ...Object.values(STANDARD_HITS),
  ...Object.values(CRITICAL_HITS),
];

export const hardpointsModule: ModuleWithRules<HardpointShip, typeof HARDPOINT_RULES> = {
  id: HARDPOINTS.id,
  key: HARDPOINTS,
  actions: HARDPOINT_ACTIONS,
  processRules: HARDPOINT_RULES,
  tables: HARDPOINT_TABLES,
};
