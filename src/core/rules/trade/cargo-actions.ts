/** Actions for cargo that is neither bought nor sold: plunder, salvage and jettison. */
import type { Action } from "../../engine/action.ts";
import {
  PROCESS_ID_INPUT,
  defineChoiceInput,
  defineBooleanInput,
  defineTextInput,
} from "../../engine/inputs.ts";
import { createRefusal } from "../../engine/message.ts";
import { HOUSE } from "../../engine/event-options.ts";
import { defineVoyageAction, type VoyageShip } from "../voyage/state.ts";
import { PRICE_INPUT, checkHoldCapacity, LOADS_INPUT, checkLoadCount } from "./buying.ts";
import { describeLot } from "./dealing-actions.ts";
import { isGoods, findLot, stowLot, removeFromLot } from "./hold.ts";
import { chargePurse, convertToCoppers, createMoneyValue } from "../accounts/purse.ts";
import { writeOffCargo } from "./selling.ts";
import { GOODS } from "../../engine/port-state.ts";

export const STOWING_ACTIONS: readonly Action<VoyageShip>[] = [
  defineVoyageAction({
    id: "stow-cargo",
    group: "cargo-hold",
    gmOnly: true,
    opensDialog: true,
    inputs: {
      goods: defineChoiceInput(GOODS, "comfort-goods"),
      cargoName: defineTextInput(""),
      loads: { ...LOADS_INPUT, default: 1 },
      goldALoad: { ...PRICE_INPUT, default: 0 },
      origin: defineTextInput(""),
    },
    checkPreconditions: checkHoldCapacity,
    resolve(context, { goods: kind, cargoName: name, loads: count, goldALoad, origin }) {
      const coppers = count * convertToCoppers(goldALoad);
      context.emitEvent(
        "cargo-stowed",
        describeLot(stowLot(context.ship, { kind, name, count, coppers, origin })),
      );
    },
  }),
  defineVoyageAction({
    id: "name-cargo",
    inputs: { lot: PROCESS_ID_INPUT, cargoName: defineTextInput(null) },
    resolve({ ship }, { lot: number, cargoName }) {
      const lot = findLot(ship.hold, number, Boolean);
      if (!lot) return createRefusal("no-such-lot");
      lot.name = cargoName ?? lot.name;
      return undefined;
    },
  }),
  defineVoyageAction({
    id: "mark-edible",
    gmOnly: true,
    inputs: { lot: PROCESS_ID_INPUT, edible: defineBooleanInput(true) },
    resolve({ ship }, { lot: number, edible }) {
      const lot = findLot(ship.hold.filter(isGoods), number, Boolean);
      if (!lot) return createRefusal("no-such-lot");
      lot.eaten = edible ? (lot.eaten ?? 0) : null;
      return undefined;
    },
  }),
  defineVoyageAction({
    id: "drop-cargo",
    opensDialog: true,
    allowedWhenSunk: true,
    inputs: { lot: PROCESS_ID_INPUT, loads: LOADS_INPUT },
    checkInputs({ ship }, { lot: number, loads }) {
      const lot = findLot(ship.hold, number, Boolean);
      return lot ? checkLoadCount(loads ?? 0, lot) : createRefusal("no-such-lot");
    },
    resolve(context, { lot: number, loads }) {
      const lot = findLot(context.ship.hold, number, Boolean);
      if (!lot) return;
      const count = loads ?? lot.count;
      context.emitEvent(lot.kind === "travellers" ? "travellers-land" : "cargo-dropped", {
        ...describeLot(lot),
        count,
      });
      if (isGoods(lot)) {
        writeOffCargo(context, lot, count);
      } else {
        const coppers = removeFromLot(context.ship.hold, lot, count);
        chargePurse(context, "refund", coppers);
        context.emitEvent("advance-refunded", { sum: createMoneyValue(coppers) }, HOUSE);
      }
    },
  }),
];
