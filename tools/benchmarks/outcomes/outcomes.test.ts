import { expect, test } from "vitest";
import {
  LOST_HAND_SPEED_LOSS,
  SHOOTING_SPEED_LOSS,
  SHOT_HOLE_LOSS,
  STARVATION_SURVIVORS,
} from "./crews.ts";
import { COG_ID, isWithinExpected } from "./simulation.ts";
import { VENTURE_PROFIT } from "./trade.ts";
import {
  BOAT_ARRIVAL,
  COASTAL_SHIP_LOSS,
  EXCELLENT_CAPSIZE,
  FORECAST_ERROR,
  OPEN_SEA_SHIP_LOSS,
} from "./voyages.ts";

const CASES = [
  [COASTAL_SHIP_LOSS, 1000, [COG_ID]],
  [OPEN_SEA_SHIP_LOSS, 400, [COG_ID, "first-edition/small-galley"]],
  [EXCELLENT_CAPSIZE, 200, [COG_ID]],
  [
    BOAT_ARRIVAL,
    100,
    [
      "first-edition/raft",
      "second-edition/skiff",
      "second-edition/raft",
      "bhakashal/large-rowboat",
    ],
  ],
  [SHOT_HOLE_LOSS, 400, [COG_ID]],
  [LOST_HAND_SPEED_LOSS, 1, [COG_ID]],
  [SHOOTING_SPEED_LOSS, 1, [COG_ID]],
  [VENTURE_PROFIT, 25, [COG_ID]],
  [
    STARVATION_SURVIVORS,
    3,
    ["first-edition/war-galley", "second-edition/cog", "bhakashal/small-merchant"],
  ],
  [FORECAST_ERROR, 25, ["second-edition/pentekonter"]],
].flatMap(([outcome, runCount, vesselIds]) =>
  vesselIds.map((vesselId) => ({ title: outcome.title, outcome, runCount, vesselId })),
);

test.each(CASES)("$title: $vesselId", ({ outcome, runCount, vesselId }) => {
  expect(outcome.measure(vesselId, runCount)).toSatisfy((value) =>
    isWithinExpected(outcome, value),
  );
});
