/** Plays the manual's first trading venture with default inputs, for benchmarks and tests. */
import { DAY } from "../../../src/core/engine/time-units.ts";
import { launch, run, seededDice, summarize, tradeOf } from "../../../src/core/index.ts";
import { getEarnedCoppers } from "../../../src/core/rules/voyage/wages.ts";
import { isGoods } from "../../../src/core/rules/trade/hold.ts";
import { GOLD } from "../../../src/core/rules/accounts/purse.ts";
import type { Goods, Lot } from "../../../src/core/rules/accounts/state.ts";
import { GOLD_A_LOAD } from "../../../src/core/rules/trade/tables.ts";

export interface VentureOptions {
  miles?: number;
  purseGold?: number;
}

export interface VentureResult {
  /** `no-cargo`: the vessel has no room for a load. `not-sailed`: `sail-route` was refused. */
  outcome: "arrived" | "not-arrived" | "not-sailed" | "no-cargo";
  /** After the cost of the goods, provisions, fees, customs, and any wages that have fallen due. */
  profitGold: number;
  /** Also after the wages earned since the last payday. The sheet shows this figure. */
  netProfitGold: number;
}

const SHIP_ID = "trader";
const MAX_VOYAGE_DAYS = 120;

/** Returns the coppers by which one load of `offer` is cheaper than its usual price. */
function getDiscount(offer: Lot & { kind: Goods }): number {
  return GOLD_A_LOAD[offer.kind] * GOLD - offer.coppers / offer.count;
}

/**
 * Buys those of the first week's offers that cost no more than their usual price, the best discount
 * first, takes any passengers, sails `miles` of open sea unattended, and sells every lot at its first
 * bid. Throws if the book of `catalogId` has no trade rules.
 */
export function playFirstVenture(
  catalogId: string,
  seed: number,
  { miles = 400, purseGold = 10_000 }: VentureOptions = {},
): VentureResult {
  const dice = seededDice(seed);
  let fleet = launch(undefined, catalogId, { id: SHIP_ID });
  const runAction = (action: string, inputs: object = {}): boolean => {
    const result = run(fleet, { action, ship: SHIP_ID, ...inputs }, dice);
    if (result.ok) fleet = result.fleet;
    return result.ok;
  };
  const getTrade = (): NonNullable<ReturnType<typeof tradeOf>> => {
    const trade = tradeOf(fleet, SHIP_ID);
    if (!trade) throw new RangeError(`catalogId "${catalogId}" has no trade rules`);
    return trade;
  };
  const createResult = (outcome: VentureResult["outcome"]): VentureResult => {
    const crew = fleet.ships[SHIP_ID]?.crew;
    const netCoppers = getTrade().purse?.profit ?? 0;
    const earnedCoppers = crew ? getEarnedCoppers(crew) : 0;
    return {
      outcome,
      profitGold: (netCoppers + earnedCoppers) / GOLD,
      netProfitGold: netCoppers / GOLD,
    };
  };
  const waitForPortWork = (): void => {
    const isBlocked = (): boolean =>
      fleet.ships[SHIP_ID]?.processes.some(
        (process) => process.kind === "port-work" && process.task !== "market-week",
      ) ?? false;
    while (isBlocked() && runAction("wait"));
  };

  runAction("open-purse", { sum: purseGold });
  runAction("lay-route", { legs: [{ miles }] });
  runAction("provision-route");
  runAction("seek-merchants");
  if (getTrade().freeLoads === 0) return createResult("no-cargo");
  const offers = getTrade()
    .offers.filter(isGoods)
    .toSorted((a, b) => getDiscount(b) - getDiscount(a));
  for (const offer of offers) {
    if (getDiscount(offer) >= 0) runAction("buy-cargo", { lot: offer.number });
  }
  runAction("seek-fares");
  const passengers = getTrade().offers.find(({ kind }) => kind === "travellers");
  if (passengers) runAction("take-fare", { lot: passengers.number });
  runAction("provision-route");
  waitForPortWork();
  if (!runAction("sail-route")) return createResult("not-sailed");

  for (let day = 0; day < MAX_VOYAGE_DAYS && summarize(fleet, SHIP_ID).voyage; day++) {
    runAction("advance", { seconds: DAY, unattended: true });
  }
  if (!runAction("enter-port")) return createResult("not-arrived");
  waitForPortWork();
  runAction("seek-buyers");
  for (const { number } of getTrade().hold) runAction("sell-cargo", { lot: number });
  waitForPortWork();
  return createResult("arrived");
}
