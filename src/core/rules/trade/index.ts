/** The first-edition port and trade rules. A book lists this module after its voyage module. */
import type { Action } from "../../engine/action.ts";
import type { VoyageShip } from "../voyage/state.ts";
import { BUYING_ACTIONS } from "./buying.ts";
import { CARRYING_ACTIONS } from "./freight.ts";
import { PURSE_ACTIONS } from "./purse-actions.ts";
import { DEALING_ACTIONS } from "./dealing-actions.ts";
import { HARBOUR_ACTIONS } from "./harbour.ts";
import { HIRING_ACTIONS } from "./hiring.ts";
import { SELLING_ACTIONS } from "./selling.ts";
import { SHARING_ACTIONS } from "./shares.ts";
import { SHIPYARD_ACTIONS } from "./shipyard.ts";
import { STOWING_ACTIONS } from "./cargo-actions.ts";
import type { ModuleWithRules } from "../../engine/rule-module.ts";
import { getFreeLoads } from "./hold.ts";
import { getPortNotices } from "./notices.ts";
import { checkCanLeave, portWorkRule, updateCargoWork } from "./port-tasks.ts";
import { accrueDailyDues, applyPortArrival, leavePort } from "./port-visits.ts";
import { PORT_TABLES } from "./tables.ts";

export const PORT_ACTIONS: readonly Action<VoyageShip>[] = [
  ...PURSE_ACTIONS,
  ...SHARING_ACTIONS,
  ...HARBOUR_ACTIONS,
  ...BUYING_ACTIONS,
  ...SELLING_ACTIONS,
  ...CARRYING_ACTIONS,
  ...STOWING_ACTIONS,
  ...DEALING_ACTIONS,
  ...HIRING_ACTIONS,
  ...SHIPYARD_ACTIONS,
];

/** The rolls of these rules that the GM can put a modifier on. */
const PORT_ROLLS = ["merchants", "cargo-type", "demand", "sale-price", "customs"] as const;

export function createTradeModule<Ship extends VoyageShip>(): ModuleWithRules<
  Ship,
  { "port-work": typeof portWorkRule }
> {
  return {
    id: "trade",
    actions: PORT_ACTIONS,
    processRules: { "port-work": portWorkRule },
    tables: PORT_TABLES,
    rollLabels: PORT_ROLLS,
    update: { stage: "movement", run: updateCargoWork },
    hooks: {
      port: {
        checkCanDepart: checkCanLeave,
        onDepart: leavePort,
        onArrive: applyPortArrival,
        onDayEnd: accrueDailyDues,
        getFreeLoads,
        getNotices: getPortNotices,
      },
    },
  };
}
