/** Reads the ports that a fleet's ships are in or bound for. */
import type { Fleet } from "../../../core/index.ts";
import { MAX_TEXT_LENGTH, type Port } from "../../../core/internal.ts";
import { findPortPage, parseMarket, type PortPage, readPortDetails } from "./port-pages.ts";

function getWorldDay(): number {
  const { hoursPerDay, minutesPerHour, secondsPerMinute } = game.time.calendar.days;
  return Math.floor(game.time.worldTime / (hoursPerDay * minutesPerHour * secondsPerMinute));
}

/** Returns `undefined` if the page is unreadable. */
export function readPort(page: PortPage): Port | undefined {
  const [details, market] = [readPortDetails(page), parseMarket(page.system.market)];
  if (!details || !market) return undefined;
  const { size, exports, wants } = details;
  return { name: page.name, size, exports, wants, worldDay: getWorldDay(), market };
}

/**
 * Sets `fleet.ports`, and gives each ship the present names and sizes of its ports. A port that is
 * deleted or unreadable is omitted, and the ship keeps the name and size that it stores.
 */
export function loadFleetPorts(fleet: Fleet): void {
  const loadPort = (uuid: string | null): Port | undefined => {
    const page = findPortPage(uuid);
    const port = page && (fleet.ports?.[page.uuid] ?? readPort(page));
    if (page && port) (fleet.ports ??= {})[page.uuid] = port;
    return port;
  };
  for (const [uuid, ship] of Object.entries(fleet.ships)) {
    if (!("port" in ship) || !ship.port) continue;
    const [port, nextPort] = [loadPort(ship.port.id), loadPort(ship.port.nextId)];
    if (!port && !nextPort) continue;
    fleet.ships[uuid] = {
      ...ship,
      port: {
        ...ship.port,
        ...(port && { name: port.name, size: port.size }),
        ...(nextPort && { nextName: nextPort.name, nextSize: nextPort.size }),
      },
    };
  }
}

/** Returns the ship's present and next port, where those are only typed names. */
export function listUnlinkedPortNames(
  fleet: Fleet,
  shipUuid: string,
): { input: "portId" | "nextId"; name: string; size: Port["size"] }[] {
  const ship = fleet.ships[shipUuid];
  if (!ship || !("port" in ship) || !ship.port) return [];
  const { id, name, size, nextId, nextName, nextSize } = ship.port;
  const ports = [
    { input: "portId", id, name: ship.inPort ? name : "", size },
    { input: "nextId", id: nextId, name: nextName, size: nextSize },
  ] as const;
  return ports.filter((port) => port.name.trim() !== "" && !findPortPage(port.id));
}

/** Returns the inputs of `name-port` that make `page` the ship's next port, or that clear its next port. */
export function createNextPortInputs(page: PortPage | undefined): Record<string, string> {
  const nextSize = (page && readPortDetails(page)?.size) ?? "minor-port";
  return {
    nextId: page?.uuid ?? "",
    nextName: page?.name.slice(0, MAX_TEXT_LENGTH) ?? "",
    nextSize,
  };
}

/** Returns the inputs of `name-port` that make `page` the ship's present port. */
export function createPresentPortInputs(page: PortPage): Record<string, string> {
  const port = readPortDetails(page)?.size ?? "minor-port";
  return { portId: page.uuid, portName: page.name.slice(0, MAX_TEXT_LENGTH), port };
}
