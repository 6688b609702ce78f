/** The ports that one ship can sail to, with their plans and forecasts. */
import type { Chart } from "../../../campaign/chart.ts";
import { findPortDistances } from "../../../campaign/route-search.ts";
import { type Fleet, summarize } from "../../../core/index.ts";
import { findNearestPort, getPinnedPorts } from "../../documents/ports/port-pins.ts";
import { getShipTokensByUuid, getTokenCentre } from "../../documents/tokens/tokens.ts";
import { ForecastRun } from "../forecast/worker-client.ts";
import { matchesFilter } from "./choices.ts";
import { planVoyage, type VoyagePlan } from "./voyage-plan.ts";
import { getFleetRules } from "../../documents/fleet/voyage-rules.ts";

const MAX_DESTINATIONS = 10;
const FORECAST_RUNS = 200;

export interface Destination {
  id: string;
  name: string;
  miles: number;
  /** A string is the reason why the route cannot be laid. */
  plan: VoyagePlan | string;
  forecastRun?: ForecastRun;
}

/** Returns the ship's own port, or one of its typed name, or else the nearest to its position. */
export function findOriginId(
  fleet: Fleet,
  shipUuid: string,
  scene: Scene.Implementation,
): string | undefined {
  const ports = [...getPinnedPorts(scene).values()];
  const ship = fleet.ships[shipUuid];
  const call = ship && "port" in ship && ship.inPort ? ship.port : null;
  const token = getShipTokensByUuid(scene).get(shipUuid);
  const { place } = summarize(fleet, shipUuid);
  const position = token ? getTokenCentre(token) : place?.scene === scene.id && place;
  const origin =
    ports.find(({ page }) => page.uuid === call?.id) ??
    ports.find(({ page }) => page.name === call?.name) ??
    (position ? findNearestPort(ports, position, Infinity) : ports[0]);
  return origin?.page.uuid;
}

/** Returns the nearest reachable ports that match `filter`, and the number of others. */
export function listDestinations(
  fleet: Fleet,
  shipUuid: string,
  chart: Chart,
  { fromId, filter }: { fromId: string; filter: string },
): { destinations: Destination[]; omittedCount: number } {
  const names = new Map(chart.ports.map(({ id, name }) => [id, name]));
  const result = findPortDistances(chart, fromId);
  const matches = (result.ok ? result.distances : []).filter(({ portId }) =>
    matchesFilter(names.get(portId) ?? "", filter),
  );
  const destinations = matches.slice(0, MAX_DESTINATIONS).map(({ portId: id, miles }) => ({
    id,
    name: names.get(id) ?? "",
    miles,
    plan: planVoyage(fleet, shipUuid, chart, { fromId, toId: id }),
  }));
  return { destinations, omittedCount: matches.length - destinations.length };
}

/** Forecasts one destination after another, nearest first. `onResult` is called as each one ends. */
export function startForecasts(
  destinations: readonly Destination[],
  ship: string,
  onResult: () => void,
): void {
  const destination = destinations.find(
    ({ plan, forecastRun }) => typeof plan !== "string" && !forecastRun,
  );
  if (!destination || typeof destination.plan === "string") return;
  const { ports: _ports, ...fleet } = destination.plan.readyFleet;
  // The new legs may have encounter tables and climates of their own.
  fleet.rules = getFleetRules(fleet.ships);
  // Forced, so that a ship that is still loading has a forecast too.
  const orders = [{ ...destination.plan.sailCommand, ship, force: true }];
  const options = { runs: FORECAST_RUNS, seed: 1, until: "port" } as const;
  destination.forecastRun = new ForecastRun({ fleet, orders, options }, () => {
    if (destination.forecastRun?.isRunning) return;
    onResult();
    startForecasts(destinations, ship, onResult);
  });
}
