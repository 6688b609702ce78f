/** The public API of `bluewater/campaign`: map import, route search and vessel CSV import. */
export { type AzgaarOptions, parseAzgaarMap } from "./azgaar-map.ts";
export type { Chart, ChartLane, ChartPort, Point, PortSize } from "./chart.ts";
export { CAMPAIGN_LIMITS, type Failure, type FailureReason, type Result } from "./result.ts";
export type { LegSource, RouteLeg, RouteOptions } from "./route-legs.ts";
export { findPortDistances, findRoute, type PortDistance, type Route } from "./route-search.ts";
export { parseVesselCsv, VESSEL_CSV_TEMPLATE, type VesselCsvOptions } from "./vessel-csv.ts";
export type { ImportedVessel } from "./vessel-row.ts";
