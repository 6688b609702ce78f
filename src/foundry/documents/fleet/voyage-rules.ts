/** The rules that depend on a fleet's routes, on other actors or on the time, and so are not cached. */
import {
  countFit,
  HAND_ROLES,
  launchVesselType,
  type LinkedShip,
  type VesselType,
} from "../../../core/internal.ts";
import type { Fleet, Rules, TableOverride } from "../../../core/index.ts";
import { findActorByUuid, isShip } from "../../platform/actor-lookup.ts";
import { MODULE } from "../../platform/ids.ts";
import { findLinkedCrew, readCrew, readShip } from "../actors/read-state.ts";
import { getCalendar } from "../settings/calendar.ts";
import { findTableByUuid, readEncounterTable } from "../settings/encounter-tables.ts";
import { getWorldRules } from "../settings/rules-cache.ts";
import { isWorldTimeEnabled } from "../settings/settings.ts";
import { VESSEL_TYPE_LINK_PREFIX } from "../settings/table-overrides.ts";
import { findVesselType } from "../settings/vessel-types.ts";

const handCountsByType = new WeakMap<VesselType, number>();

function getLinkedType(name: string): LinkedShip | undefined {
  const type = findVesselType(name);
  if (!type) return undefined;
  const hands =
    handCountsByType.get(type) ??
    Object.values(launchVesselType(type).ships).reduce(
      (sum, { crew }) => sum + countFit(crew, HAND_ROLES),
      0,
    );
  handCountsByType.set(type, hands);
  return { vessel: type.basedOn, shipId: null, typeName: type.name, hands };
}

/** Returns `undefined` if the actor was deleted, is unreadable, or is sunk or abandoned. */
function getLinkedActor(uuid: string): LinkedShip | undefined {
  const actor = findActorByUuid(uuid);
  const ship = actor && isShip(actor) && readShip(actor);
  if (!actor || !ship || !ship.ok || ship.value.sunk || ship.value.abandoned) return undefined;
  const crewActor = findLinkedCrew(actor);
  const crew = crewActor && readCrew(crewActor);
  const hands = countFit(crew?.ok ? crew.value : ship.value.crew, HAND_ROLES);
  return { vessel: `${ship.value.book}/${ship.value.vessel}`, shipId: uuid, typeName: null, hands };
}

function getLinkedShip(link: string): LinkedShip | undefined {
  return link.startsWith(VESSEL_TYPE_LINK_PREFIX)
    ? getLinkedType(link.slice(VESSEL_TYPE_LINK_PREFIX.length))
    : getLinkedActor(link);
}

/** Maps each distinct key to its value, and omits the keys that have none. */
function buildRecord<Value>(
  keys: readonly (string | null | undefined)[],
  getValue: (key: string) => Value | undefined,
): Record<string, Value> {
  return Object.fromEntries(
    [...new Set(keys)].flatMap((key) => {
      const value = key ? getValue(key) : undefined;
      return key && value !== undefined ? [[key, value]] : [];
    }),
  );
}

function readTableByUuid(uuid: string): TableOverride | undefined {
  const table = findTableByUuid(uuid);
  return table && readEncounterTable(table);
}

export function getSceneClimate(sceneId: string): string | undefined {
  const climate: unknown = game.scenes.get(sceneId)?.getFlag(MODULE, "climate");
  return typeof climate === "string" ? climate : undefined;
}

/** Returns the world's rules with the calendar, and the tables and climates that `ships` use. */
export function getFleetRules(ships: Fleet["ships"]): Rules {
  const rules = getWorldRules();
  const legs = Object.values(ships).flatMap((ship) => ("route" in ship ? ship.route.legs : []));
  const encounterTables = buildRecord(
    legs.map((leg) => leg.encounterTable),
    readTableByUuid,
  );
  const rows = Object.values({ ...rules.tables, ...encounterTables }).flatMap(
    (table) => table.rows,
  );
  return {
    ...rules,
    encounterTables,
    encounterShips: buildRecord(
      rows.map(({ link }) => link),
      getLinkedShip,
    ),
    sceneClimates: buildRecord(
      legs.map(({ plot }) => plot?.scene),
      getSceneClimate,
    ),
    ...(isWorldTimeEnabled() && { calendar: getCalendar() }),
  };
}
