/** Reduces the ships that a player does not observe to their publicly visible state. */
import { type Ship, getShipBook } from "../books/index.ts";
import { launch } from "../api/catalog.ts";
import { type Process, appendProcess } from "../engine/process.ts";
import { getChaseFeet } from "../rules/naval-combat/range-bands.ts";
import { NAVAL_COMBAT, CHASE } from "../rules/naval-combat/state.ts";
import { getOwnProperty, type ShipBase } from "../engine/ship.ts";
import { createShipView } from "../api/ship-view.ts";
import type { Fleet } from "../api/fleet-schema.ts";
import { hasModule } from "../engine/rule-module.ts";
import { getAllegiance, isSteered } from "../engine/tactics-state.ts";

/** Process kinds that are stored on both ships and known to both. */
const MUTUAL = ["chase", "grappled", "rammed"];

function getOtherShipId(process: Process): unknown {
  return "other" in process ? process.other : undefined;
}

function isUnseen(link: Process): boolean {
  return "seen" in link && link.seen === false;
}

/**
 * Creates the unobserved ship's side of `link`, assuming that it has sighted the observed ship and
 * holds its course.
 */
function mirrorLink(link: Process, id: number, other: string): Process {
  const own = "hers" in link ? { hers: !link.hers } : {};
  const chase = link.kind === "chase" ? { course: "holding", brokeAway: false } : {};
  return Object.assign({ ...link, id }, { other }, own, chase);
}

/**
 * Stores the current range, which is public; pending range changes would reveal the other ship's
 * commands.
 */
function fixRange(fleet: Fleet, id: string, unobservedId: string): void {
  const [context, other] = [createShipView(fleet, id), createShipView(fleet, unobservedId)];
  const feet =
    hasModule(context, CHASE) && hasModule(other, CHASE) ? getChaseFeet(context, other) : undefined;
  for (const link of context.ship.processes) {
    if (getOtherShipId(link) === unobservedId && "feet" in link) link.feet = Math.round(feet ?? 0);
  }
}

/** Copies the public state: sinking, surrender, allegiance, speed, and a battle's turn and sides. */
function copyPublicState(standIn: Ship, ship: Ship): void {
  standIn.sunk = ship.sunk;
  const { speedFeet, exit } = ship.tactics;
  // A helm order makes the rules use `speedFeet`. The real order is not public.
  const helm = isSteered(ship) ? ({ heading: 0, pace: "stop" } as const) : null;
  Object.assign(standIn.tactics, { allegiance: getAllegiance(ship), speedFeet, exit, helm });
  getShipBook(ship).copyPublicState?.(standIn, ship);
}

/** Gives `standIn` the weather of `ownShip` and its side of each mutual process. */
function linkStandIn(
  standIn: ShipBase,
  unobservedId: string,
  id: string,
  ownShip: ShipBase,
  realProcesses: readonly Process[],
): void {
  if (ownShip.engaged.includes(unobservedId)) standIn.engaged.push(id);
  for (const process of ownShip.processes) {
    if (getOtherShipId(process) === unobservedId && MUTUAL.includes(process.kind)) {
      // Books store a grapple in different forms. It is public, so the real process can be used.
      const grapple = realProcesses.find(
        (real) =>
          process.kind === "grappled" && real.kind === process.kind && getOtherShipId(real) === id,
      );
      const processId = standIn.nextProcess++;
      appendProcess(
        standIn,
        grapple ? { ...grapple, id: processId } : mirrorLink(process, processId, id),
      );
    }
  }
  const weather = ownShip.processes.find(({ kind }) => kind === "weather");
  const hasWeather = standIn.processes.some(({ kind }) => kind === "weather");
  const hasNavalCombat = getShipBook(standIn).moduleKeys.has(NAVAL_COMBAT);
  if (weather && !hasWeather && hasNavalCombat && standIn.engaged.includes(id)) {
    appendProcess(standIn, { ...weather, id: standIn.nextProcess++ });
  }
}

/**
 * Replaces each unobserved ship that is in `targetIds`, or is linked to an observed ship, with an
 * undamaged ship of the same vessel type. Omits unsighted ships and all others. Mutates `draft`.
 */
export function redactUnobservedShips(
  draft: Fleet,
  observed: readonly string[],
  targetIds: readonly string[],
): Fleet {
  const ownShips = Object.entries(draft.ships).filter(([id]) => observed.includes(id));
  const processes = ownShips.flatMap(([, ship]): readonly Process[] => ship.processes);
  const unobservedShips = Object.entries(draft.ships).filter(([id]) => {
    const links = processes.filter((process) => getOtherShipId(process) === id);
    return (
      !observed.includes(id) &&
      !links.some(isUnseen) &&
      (targetIds.includes(id) || links.length > 0)
    );
  });
  let fleet: Fleet = { ...draft, ships: Object.fromEntries(ownShips) };
  for (const [unobservedId, ship] of unobservedShips) {
    for (const [id] of ownShips) fixRange(draft, id, unobservedId);
    fleet = launch(fleet, `${ship.book}/${ship.vessel}`, { id: unobservedId });
    const standIn = fleet.ships[unobservedId];
    if (standIn) copyPublicState(standIn, ship);
  }
  const ships: Record<string, ShipBase> = fleet.ships;
  for (const [id, before] of ownShips) {
    const ship = Object.assign(ships[id] ?? before, {
      processes: before.processes.filter((process: Process) => {
        const other = getOtherShipId(process);
        if (typeof other !== "string" || observed.includes(other)) return true;
        return getOwnProperty(ships, other) !== undefined && process.kind !== "range-change";
      }),
    });
    for (const [unobservedId, realShip] of unobservedShips) {
      const standIn = ships[unobservedId];
      if (standIn) linkStandIn(standIn, unobservedId, id, ship, realShip.processes);
    }
  }
  return fleet;
}
