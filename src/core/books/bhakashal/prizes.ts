/** Prizes, and the money and cargo taken from other ships. The text has none of this: all is house. */
import { HOUSE } from "../../engine/event-options.ts";
import type { Section } from "../../engine/layout.ts";
import { createRefusal } from "../../engine/message.ts";
import type { RuleModule } from "../../engine/rule-module.ts";
import { createStat } from "../../engine/summary.ts";
import { DAY, HOUR } from "../../engine/time-units.ts";
import { countHandsAboard } from "../../engine/hand-allocation.ts";
import { createMoneyValue, convertToCoppers } from "../../rules/accounts/purse.ts";
import { ACCOUNTS } from "../../rules/accounts/state.ts";
import { depositCoppers, getInventory, getResaleGold } from "../../rules/prizes/inventory.ts";
import type { PrizeHooks } from "../../rules/prizes/state.ts";
import { PRICE_INPUT } from "../../rules/trade/buying.ts";
import { PURSE_ACTIONS } from "../../rules/trade/purse-actions.ts";
import { SHARING_ACTIONS } from "../../rules/trade/shares.ts";
import { checkInPort } from "../../rules/voyage/voyage-progress.ts";
import { countCapturedLoads, countCargoUnits, getAverageMph } from "./speed.ts";
import { action, type BhakashalView, getVesselType, type Ship } from "./state.ts";
import { RATION } from "./stores.ts";
import { getCargoUnitCapacity } from "./vessels.ts";
import { enterPort, leavePort } from "./voyage.ts";

/** Of length × beam. It prices a small merchant near a first-edition cog. */
const GOLD_PER_SQUARE_FOOT = 8;

export const prizeHooks: PrizeHooks<Ship> = {
  getRations: ({ stores }) => ({
    "sea-rations": Math.floor(stores.food / RATION.food),
    "iron-rations": 0,
    water: Math.floor(stores.water / RATION.water),
  }),
  addRations({ stores }, kind, rationCount) {
    const store = kind === "water" ? "water" : "food";
    stores[store] += rationCount * RATION[store];
  },
  getFreeLoads: ({ ship }) =>
    getCargoUnitCapacity(getVesselType(ship)) -
    countCargoUnits(ship.cargo) -
    countCapturedLoads(ship),
  getBulkCargo: ({ cargo }) => cargo,
  countPassengers: ({ fare }) => fare.passengers,
  getPriceGold(ship) {
    const { lengthFeet, beamFeet } = getVesselType(ship).outline;
    return lengthFeet * beamFeet * GOLD_PER_SQUARE_FOOT;
  },
  getCruisingMilesPerDay: (view) =>
    countHandsAboard(view) === 0 ? 0 : (getAverageMph(view.ship) * DAY) / HOUR,
  enterPort,
  leavePort(context) {
    context.ship.way = "under-way";
    leavePort(context, "morning");
  },
};

const sellCapturedCargoAction = action({
  id: "sell-captured-cargo",
  group: "purse",
  allowedPosts: ["captain", "trader"],
  inputs: { agreedGold: PRICE_INPUT },
  isVisible: ({ ship }) => ship.hold.length > 0,
  checkPreconditions: (view) =>
    view.ship.hold.length > 0 ? checkInPort(view) : createRefusal("no-captured-cargo"),
  resolve(context, { agreedGold }) {
    const lots = getInventory(context).cargo.filter(({ lot }) => lot !== null);
    const coppers = convertToCoppers(agreedGold ?? getResaleGold(lots));
    const values = { count: countCapturedLoads(context.ship), sum: createMoneyValue(coppers) };
    context.ship.hold = [];
    depositCoppers(context, "prize-money", coppers);
    context.emitEvent("captured-cargo-sold", values, HOUSE);
  },
});

export const plunderModule: RuleModule<Ship> = {
  id: ACCOUNTS.id,
  key: ACCOUNTS,
  actions: [...PURSE_ACTIONS, ...SHARING_ACTIONS, sellCapturedCargoAction],
};

/** The sections appear only after the ship has received money or cargo. */
export function createPlunderSections({ ship }: BhakashalView): Section[] {
  const count = countCapturedLoads(ship);
  const facts = count > 0 ? [createStat("captured-cargo", { count }, "house")] : [];
  if (!ship.purse) return count > 0 ? [{ group: "purse", facts }] : [];
  return [
    { group: "purse", facts },
    { group: "ledger", tools: ["export-ledger"] },
  ];
}
