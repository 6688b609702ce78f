/** The outcome of a first trading venture. */
import { playFirstVenture } from "./first-venture.ts";
import { isBoat, listVesselIds, type OutcomeDefinition } from "./simulation.ts";

const TRADING_VESSEL_IDS = listVesselIds("first-edition", "second-edition").filter(
  (id) => !isBoat(id) && playFirstVenture(id, 0).outcome !== "no-cargo",
);

function defineVentureProfit(
  field: "profitGold" | "netProfitGold",
  basis: string,
): OutcomeDefinition {
  return {
    title: `Median profit of a first trading venture of 400 miles that arrives, ${basis}`,
    unit: " gp",
    expected: { min: 1 },
    vesselIds: TRADING_VESSEL_IDS,
    runCount: 400,
    measure(vesselId, runCount) {
      const profits = Array.from({ length: runCount }, (_, seed) =>
        playFirstVenture(vesselId, seed),
      )
        .filter(({ outcome }) => outcome === "arrived")
        .map((result) => result[field])
        .toSorted((a, b) => a - b);
      return profits[Math.floor((profits.length - 1) / 2)] ?? Number.NaN;
    },
  };
}

export const VENTURE_PROFIT: OutcomeDefinition = defineVentureProfit(
  "profitGold",
  "before wages not yet due",
);
export const VENTURE_NET_PROFIT: OutcomeDefinition = defineVentureProfit(
  "netProfitGold",
  "after all wages earned",
);
