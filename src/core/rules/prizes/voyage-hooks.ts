/** The prize hooks of any book that has the voyage and trade rules. */
import { COINS_TO_A_LOAD, getHoldUsage } from "../trade/hold.ts";
import type { VoyageHooks } from "../voyage/book-hooks.ts";
import type { VoyageShip } from "../voyage/state.ts";
import { RATIONS_TO_A_LOAD } from "../voyage/store-loads.ts";
import { getFoodRations } from "../voyage/stores.ts";
import { makePort } from "../voyage/voyage.ts";
import type { PrizeHooks } from "./state.ts";

export function createVoyagePrizeHooks<Ship extends VoyageShip>(
  voyageHooks: VoyageHooks<Ship>,
): PrizeHooks<Ship> {
  return {
    getRations: ({ stores }) => stores,
    addRations({ stores }, kind, rationCount) {
      stores[kind] += rationCount;
    },
    getFreeLoads(view, addedFood, addedWater) {
      const { ship } = view;
      const { free, stores } = getHoldUsage(view);
      const excessRations =
        Math.max(getFoodRations(ship.stores) + addedFood, ship.stores.water + addedWater) -
        voyageHooks.getRationCapacity(ship);
      const storeLoads = Math.max(0, Math.ceil(excessRations / RATIONS_TO_A_LOAD));
      return Math.floor((free + stores) / COINS_TO_A_LOAD) - storeLoads;
    },
    getPriceGold: (ship) => voyageHooks.getRegister(ship).gold,
    getCruisingMilesPerDay: (view) =>
      voyageHooks.getUsualMilesPerDay(view, {
        by: "best",
        night: voyageHooks.sailsByNight(view.ship),
      }),
    enterPort: makePort,
    leavePort(context) {
      context.book.port?.onDepart(context);
      Object.assign(context.ship, { inPort: false, way: "under-way" });
    },
  };
}
