/** Exports a ship's ledger and log as CSV files, limited to what this user may read. */
import { type LogEntry, logOf, type Ship, tradeOf, type Value } from "../../../core/index.ts";
import { ACCOUNTS, createShipView, GOLD, hasModule, getPapers } from "../../../core/internal.ts";
import { loadFleetForActor } from "../../documents/fleet/load-fleet.ts";
import { canObserveActor } from "../../documents/actors/read-state.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { MODULE } from "../../platform/ids.ts";
import {
  addSelfName,
  formatValue,
  localize,
  localizeEvent,
  localizeRefusal,
  localizeTerm,
  showWarning,
} from "../../platform/localization.ts";
import { getShipName } from "../../platform/ship-names.ts";
import { formatCsv } from "./csv.ts";

type Row = (string | number)[];

function toCell(value: Value = ""): string | number {
  if (typeof value !== "object") return value;
  return "coppers" in value ? value.coppers / GOLD : formatValue(value);
}

/**
 * Returns the ledger rows archived in the ship's journals, by entry number. Later pages take
 * precedence.
 */
function getArchivedRows(shipUuid: string): Map<number, Row> {
  const entries = game.journal
    .filter((journal) => journal.getFlag(MODULE, "logOf") === shipUuid)
    .flatMap((journal) => journal.pages.map((page) => page))
    .toSorted((a, b) => a.sort - b.sort)
    .flatMap((page) => JSON.parse(page.getFlag(MODULE, "ledger") ?? "[]") as LogEntry[]);
  return new Map(
    entries.map(({ day, values: { number, port, what, note, sum, balance } }) => [
      Number(number),
      [number, day, port, what, note, sum, balance].map(toCell),
    ]),
  );
}

/** A copied ship's older entries are in the journals of the ship that filed them. */
function getAllArchivedRows(shipUuid: string, storedShip: Ship | undefined): Map<number, Row> {
  const rows = getArchivedRows(shipUuid);
  const view =
    storedShip && createShipView({ ships: { [shipUuid]: storedShip }, crews: {} }, shipUuid);
  const ranges = view && hasModule(view, ACCOUNTS) ? getPapers(view.ship).filedRanges : [];
  for (const { ship, first, last } of ranges) {
    for (const [number, row] of getArchivedRows(ship)) {
      if (number >= first && number <= last) rows.set(number, row);
    }
  }
  return rows;
}

function saveCsv(ship: ModuleActor, what: "ledger" | "log", columns: string[], rows: Row[]): void {
  const headings = columns.map((id) => localize(`column.${id}`));
  const name = localize(`port.${what}-file`, { ship: ship.name.replaceAll(/[\\/:*?"<>|]/g, "_") });
  foundry.utils.saveDataToFile(formatCsv(headings, rows), "text/csv", `${name}.csv`);
}

export function exportLedger(ship: ModuleActor): void {
  const fleet = loadFleetForActor(ship);
  if (!fleet.ok) return showWarning(localizeRefusal(fleet.reason));
  const stored =
    (canObserveActor(game.user, ship) && tradeOf(fleet.value, ship.uuid)?.ledger) || [];
  const filed = getAllArchivedRows(ship.uuid, fleet.value.ships[ship.uuid]);
  const first = stored[0]?.number ?? 1;
  const older = [...filed].filter(([number]) => number < first).toSorted(([a], [b]) => a - b);
  const count = first - 1 - older.length;
  if (count > 0) showWarning(localize("port.pages-missing", { count }));
  const rows = stored.map(({ number, day, port, what, note, coppers, balance }) => {
    return [number, day, port, localizeTerm(what), note, coppers / GOLD, balance / GOLD];
  });
  const columns = ["entry", "day", "port", "item", "note", "sum-gp", "balance-gp"];
  return saveCsv(ship, "ledger", columns, [...older.map(([, row]) => row), ...rows]);
}

export function exportLog(ship: ModuleActor): void {
  const fleet = loadFleetForActor(ship);
  if (!fleet.ok) return showWarning(localizeRefusal(fleet.reason));
  const { isGM } = game.user;
  const rows = logOf(fleet.value, ship.uuid)
    .filter(({ secret }) => isGM || (!secret && canObserveActor(game.user, ship)))
    .map((entry) => {
      const secrecy = isGM ? [localize(`dialog.${entry.secret}`)] : [];
      return [
        entry.day,
        entry.kind,
        localizeEvent(addSelfName(entry, getShipName(ship))),
        ...secrecy,
      ];
    });
  return saveCsv(ship, "log", ["day", "kind", "text", ...(isGM ? ["secret"] : [])], rows);
}
