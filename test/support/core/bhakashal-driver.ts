import { createFleetDriver } from "./fleet-driver.ts";

/** Weather 4 that does not drift, no encounter, no mishap, every save made and no bare check passed. */
const UNEVENTFUL = { 4: 2, 6: 3, 8: 4, 10: 4, 12: 5, 20: 10, 100: 100 };

export const createBhakashalDriver = (id, hull?) =>
  createFleetDriver(`bhakashal/${id}`, hull, UNEVENTFUL);

export const getSpeedMph = (driver) => driver.summary.speed.text.values.mph;
