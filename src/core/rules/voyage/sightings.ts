/** Rolls an encounter and its details, and reports the sighting to the GM. */
import { createFormula } from "../../engine/dice.ts";
import type { Provenance } from "../../engine/events.ts";
import {
  type LocalizableMessage,
  createMessage,
  createTermValue,
  type Value,
} from "../../engine/message.ts";
import type { ShipContext } from "../../engine/context.ts";
import { findProcess, type Process } from "../../engine/process.ts";
import { rollEncounterRow } from "../../engine/row-dice.ts";
import { isOptionEnabled, type LinkedShip } from "../../engine/rule-options.ts";
import type { Row, Table } from "../../engine/table.ts";
import { RECONSTRUCTED } from "../../engine/event-options.ts";
import { HOUR } from "../../engine/time-units.ts";
import { parseTableOverride } from "../../engine/table-override.ts";
import { getOwnProperty, type ShipBase } from "../../engine/ship.ts";
import { DINOSAURS, ENCOUNTERS } from "./encounter-tables.ts";
import { STOP_FOR } from "./options.ts";
import { getCurrentLeg } from "./voyage-progress.ts";
import { CREATURES, type Sight } from "./encounter-types.ts";
import type { Leg, VoyageContext, ProcessState } from "./state.ts";
import { getLookoutMiles } from "./crows-nest.ts";
import { isFoggy, YARDS_TO_A_MILE } from "./visibility.ts";

/** A ship of any book whose encounters wait for the GM. */
export interface SightingShip extends ShipBase {
  processes: readonly (ProcessState<"sighting"> | Process)[];
}

type SightingDetails = Pick<
  ProcessState<"sighting">,
  "what" | "label" | "count" | "yards" | "surprised"
>;

export interface EncounterResult {
  what: Sight;
  label?: string | undefined;
  /** The count given by a row of a custom table. */
  count?: number;
  linkedShip?: LinkedShip;
  provenance: Provenance;
}

export const SURPRISED_IN_SIX = 2;

/**
 * Bounds the rerolls, because a custom table may contain only results that are invalid in these
 * waters.
 */
const MAX_REROLLS = 10;

export function getSightingName({ what, label }: SightingDetails): Value {
  return label || createTermValue(what);
}

export function describeSighting(details: SightingDetails): LocalizableMessage {
  const { what, count, yards, surprised } = details;
  const creature = CREATURES[what];
  const values = {
    what: getSightingName(details),
    count,
    yards,
    miles: yards / YARDS_TO_A_MILE,
    inches: creature?.inches ?? 0,
  };
  if (!creature) return createMessage("hazard-ahead", { what: values.what });
  if (creature.met === "ship") {
    return createMessage(
      surprised ? "sail-surprises" : yards < YARDS_TO_A_MILE ? "sail-close" : "sail-ho",
      values,
    );
  }
  return createMessage(surprised ? "creature-surprises" : "creature-seen", values);
}

/** A ship is seen at the visibility limit, as printed. Other distances are rolled. */
function rollDetails(
  context: VoyageContext,
  { what, label = "", count: rowCount }: EncounterResult,
): SightingDetails {
  const creature = CREATURES[what];
  if (!creature) return { what, label, count: 0, yards: 0, surprised: false };
  const provenance = creature.house ? "house" : "reconstructed";
  const count =
    rowCount ??
    context.roll("number-appearing", creature.number, { provenance }) * (creature.times ?? 1);
  if (creature.met === "ship" && !isFoggy(context)) {
    return {
      what,
      label,
      count,
      yards: getLookoutMiles(context) * YARDS_TO_A_MILE,
      surprised: false,
    };
  }
  const yards =
    context.roll("distance", createFormula(6, 4), RECONSTRUCTED) *
    (creature.met === "beneath" ? 1 : 10);
  return {
    what,
    label,
    count,
    yards,
    surprised: context.roll("surprise", createFormula(1, 6), RECONSTRUCTED) <= SURPRISED_IN_SIX,
  };
}

/** Emits a GM-only sighting. If `waits` is true, it stays pending for an hour. */
export function reportSighting(
  context: VoyageContext,
  found: EncounterResult,
  waits: boolean = isOptionEnabled(context, STOP_FOR.encounters),
): void {
  const details = rollDetails(context, found);
  const { code, values } = describeSighting(details);
  context.emitEvent(code, values, {
    secret: true,
    weight: waits ? "alarm" : "news",
    provenance: found.provenance,
  });
  if (!waits) return;
  context.endProcesses(findProcess(context.ship, "sighting"));
  context.startProcess("sighting", HOUR, {
    ...details,
    placedShips: [],
    linkedShip: found.linkedShip ?? null,
  });
}

export function rollEncounter(context: VoyageContext): EncounterResult {
  return rollEncounterOnLeg(context, getCurrentLeg(context.ship), ENCOUNTERS, DINOSAURS);
}

/** Returns the leg's own table, or `builtIn` if that is absent or invalid. */
export function getLegEncounterTable<Result extends string>(
  { rules }: ShipContext,
  leg: Leg | undefined,
  builtIn: Table<Result>,
): Table<Result> {
  const draft = getOwnProperty(rules.encounterTables ?? {}, leg?.encounterTable);
  const parsed = draft && parseTableOverride({ ...builtIn, id: "leg-encounters" }, draft);
  return parsed?.ok ? parsed.value : builtIn;
}

export function rollEncounterOnLeg(
  context: ShipContext,
  leg: Leg | undefined,
  tables: typeof ENCOUNTERS,
  dinosaurs: typeof DINOSAURS,
): EncounterResult {
  const waters = leg?.waters ?? "coastal";
  const first = context.rollOnTable(getLegEncounterTable(context, leg, tables[waters]));
  const { result } = first;
  let found = result === "dinosaur" ? context.rollOnTable(dinosaurs) : { ...first, result };
  // A dinichthys appears only in deep water.
  const rerolls = result === "dinosaur" && waters === "coastal" ? MAX_REROLLS : 0;
  for (let rerollsLeft = rerolls; rerollsLeft > 0 && found.result === "dinichthys"; rerollsLeft--) {
    found = context.rollOnTable(dinosaurs);
  }
  return readEncounterRow(context, found);
}

/** A linked ship that is absent, or is already with the sighting ship, is replaced by a merchant. */
function readLinkedRow(context: ShipContext, { link, text, provenance }: Row): EncounterResult {
  const linkedShip = getOwnProperty(context.rules.encounterShips ?? {}, link);
  if (!linkedShip || context.engagedShips.some(({ id }) => id === linkedShip.shipId))
    return { what: "merchant", provenance };
  const what = linkedShip.shipId === null ? "merchant" : "pirate";
  return { what, label: text, count: linkedShip.hands, linkedShip: { ...linkedShip }, provenance };
}

export function readEncounterRow(context: ShipContext, row: Row<Sight>): EncounterResult {
  if (row.link) return readLinkedRow(context, row);
  const { result, text, provenance } = row;
  const details = result === "other-sight" && text ? rollEncounterRow(context, text) : {};
  return { what: result, ...details, provenance };
}
