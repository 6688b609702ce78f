/** What the Foundry adapter needs beyond `index.ts`. It is not public API. */
export { lookUpVessel } from "./api/catalog.ts";
export { validateState, FleetSchema } from "./api/fleet-schema.ts";
export { getEncounterCrewSizes } from "./api/generate-ship.ts";
export { deriveVesselType, launchVesselType, type VesselType } from "./api/vessel-type.ts";
export { createShipView } from "./api/ship-view.ts";
export { getShipBook, BOOKS, ShipSchema } from "./books/index.ts";
export type { Situation } from "./engine/action.ts";
export type { Outline, Book } from "./engine/book.ts";
export { type Post, POSTS, type Person } from "./engine/character-state.ts";
export type { ShipView } from "./engine/context.ts";
export {
  createCrew,
  CONDITIONS,
  countFit,
  CREW_QUALITIES,
  HAND_ROLES,
  OFFICER_ROLES,
  ROLES,
  SKILLS,
  CrewSchema,
} from "./engine/crew.ts";
export { formatDiceFormula } from "./engine/dice.ts";
export { SEVERITIES, EventSchema } from "./engine/events.ts";
export { defineIntegerInput, MAX_TEXT_LENGTH } from "./engine/inputs.ts";
export { quoteInput, createRefusal, type Values, RefusalSchema } from "./engine/message.ts";
export { readNumber, normalizeId, parseInputs } from "./engine/parse-inputs.ts";
export { readTypedNumber } from "./engine/parse-number.ts";
export { createFailure, createSuccess, type Failure, type Result } from "./engine/result.ts";
export { type Positions, PositionsSchema } from "./engine/position.ts";
export { getActiveCrew, getEngagedShipIds, getOwnProperty } from "./engine/ship.ts";
export { ALLEGIANCES, getAllegiance, isSteered, PACES, STANCES } from "./engine/tactics-state.ts";
export { formatTableFormula, getTableResults, type Table } from "./engine/table.ts";
export { ROUND, UNITS, TURN, YEAR, HOUR, DAY } from "./engine/time-units.ts";
export { lacksDurationUnit } from "./engine/typed-duration.ts";
export type { Section, Fact, Line } from "./engine/layout.ts";
export type { Gauge, SpeedReason } from "./engine/summary.ts";
export type { ShipForecast } from "./forecast/aggregate-results.ts";
export { createForecast, type ForecastTotals } from "./forecast/aggregate-results.ts";
export { type Shard, simulateShard } from "./forecast/forecast.ts";
export { forecastFightInBatches } from "./forecast/fight-forecast.ts";
export { isPeril } from "./forecast/run-to-completion.ts";
export { CARRY_ON } from "./forecast/simulation-setup.ts";
export { GOLD } from "./rules/accounts/purse.ts";
export { ACCOUNTS, getPapers } from "./rules/accounts/state.ts";
export { SEATS } from "./rules/characters/boats.ts";
export { isAboard } from "./rules/characters/character-queries.ts";
export { CHARACTER_STAT_INPUTS } from "./rules/characters/embarkation.ts";
export { HIT_POINTS_CHANGE } from "./rules/characters/prompt-actions.ts";
export { adoptCrewSnapshot } from "./rules/common/crew-snapshot.ts";
export {
  getBearingTo,
  getRelativePose,
  getShipOutline,
  getHullPolygon,
  transformDeckPoint,
} from "./rules/common/geometry.ts";
export type { RelativePoint } from "./engine/position.ts";
export { MAX_IN_A_ROLE } from "./rules/common/muster.ts";
export { getMaxAdvanceSeconds } from "./rules/common/world-time.ts";
export { getDeckPositionId } from "./rules/gunnery/armament.ts";
export { countShipHexes } from "./rules/gunnery/deck-positions.ts";
export { type ShotPreview, getShotPreview } from "./rules/gunnery/shot-preview.ts";
export { BANDS, CONTACT, createDistanceValues } from "./rules/naval-combat/range-bands.ts";
export { getRangeFeet } from "./rules/naval-combat/range.ts";
export { findInventory, type Inventory } from "./rules/prizes/inventory.ts";
export { canTakeFrom, COUNTED_ITEMS, getCargoName } from "./rules/prizes/transfer.ts";
export { createTradeLayout } from "./rules/trade/layout.ts";
export type { Calendar, LinkedShip } from "./engine/rule-options.ts";
export { ENCOUNTERS } from "./rules/voyage/encounter-tables.ts";
export { parseTableOverride } from "./engine/table-override.ts";
export { CLIMATES } from "./rules/voyage/state.ts";
export { MAX_LEGS } from "./rules/voyage/route.ts";
export type { LegSummary, Passage } from "./rules/voyage/summary.ts";
export { FORCES, isGale, COMPASS, MPH } from "./rules/voyage/wind.ts";

export type { EngineSummary } from "./rules/gunnery/summary.ts";

export { hasModule } from "./engine/rule-module.ts";
export {
  createMarket,
  type Market,
  MarketSchema,
  MAX_PORT_GOODS,
  type Port,
  type PortGoods,
  PortGoodsSchema,
  GOODS,
  PORTS,
} from "./engine/port-state.ts";
export { getCurrentMarket } from "./rules/trade/port-market.ts";
export { HAZARDS, WATERS } from "./rules/voyage/state.ts";
export { hasSurrendered } from "./rules/common/surrendered.ts";
export { findDescriptor } from "./api/queries.ts";
export { isInBattle } from "./rules/naval-combat/battle.ts";
