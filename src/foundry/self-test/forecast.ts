/** Checks that a forecast worker starts and replies. A content security policy may block it. */
import { ForecastRun } from "../ui/forecast/worker-client.ts";
import { loadStoredFleet } from "./assertions.ts";
import type { Check } from "./check.ts";

const RUNS = 20;

export const FORECAST_CHECK: Check = {
  id: "forecast",
  needs: ["ship"],
  async run({ ship }) {
    const { promise: ended, resolve } = Promise.withResolvers<void>();
    const running: ForecastRun = new ForecastRun(
      {
        fleet: loadStoredFleet(ship),
        orders: [{ action: "set-sail", ship: ship.uuid, miles: 10 }],
        options: { runs: RUNS, seed: 1 },
      },
      () => {
        if (!running.isRunning) resolve();
      },
    );
    await ended;
    if (running.problem) throw new Error(running.problem);
  },
};
