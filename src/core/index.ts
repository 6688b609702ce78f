/** The public API of the rules: `bluewater/core`, and `api.core` in Foundry. */
export type { Ship } from "./books/index.ts";
export { catalog, type CatalogEntry, launch } from "./api/catalog.ts";
export type { BattleView, Preview } from "./engine/battle-view.ts";
export { type Dice, scriptedDice, seededDice } from "./engine/dice.ts";
export type { Event, Modifier, Provenance, RollRecord } from "./engine/events.ts";
export type { Input } from "./engine/inputs.ts";
export type { LogEntry } from "./engine/log.ts";
export type { Result } from "./engine/result.ts";
export type { LocalizableMessage, Refusal, Value } from "./engine/message.ts";
export type { Allegiance, Helm, Stance } from "./engine/tactics-state.ts";
export type { TacticsSummary } from "./rules/tactics/summary.ts";
export type { Bounds, Position } from "./engine/position.ts";
export type { RuleOption, Rules, TableOverride } from "./engine/rule-options.ts";
export type {
  ProcessStatusRow,
  Notice,
  Status,
  SuggestedCommand,
  Summary,
} from "./engine/summary.ts";
// These two files also add their fields to `Summary`, so the published types must import them.
export type { Provisions } from "./rules/voyage/summary.ts";
export type { EngineSummary } from "./rules/gunnery/summary.ts";
export type { FightSummary, Foe } from "./rules/naval-combat/summary.ts";
export type { Crew } from "./engine/crew.ts";
export { type Forecast, forecast, type ForecastOptions } from "./forecast/forecast.ts";
export {
  type FightChances,
  type FightForecast,
  type FightForecastOptions,
  forecastFight,
} from "./forecast/fight-forecast.ts";
export { generate } from "./api/generate-ship.ts";
export { shipName } from "./rules/generator/names.ts";
export { checkTable, ruleOptions } from "./api/rule-options.ts";
export {
  actions,
  battleOf,
  fightOf,
  logOf,
  type ActionDescriptor,
  partyOf,
  summarize,
  tacticsOf,
  tradeOf,
} from "./api/queries.ts";
export type { CharacterSummary, PartySummary } from "./rules/characters/summary.ts";
export type { LedgerEntry } from "./rules/accounts/purse.ts";
export type { TradeSummary } from "./rules/trade/summary.ts";
export { type Command, type Outcome, previewOf, run, whyNot } from "./api/run-command.ts";
export type { Fleet } from "./api/fleet-schema.ts";
