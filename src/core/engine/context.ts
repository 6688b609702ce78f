import type { Crew } from "./crew.ts";
import {
  getEngagedShipIds,
  getActiveCrew,
  type FleetBase,
  getShipPosition,
  type ShipBase,
} from "./ship.ts";
import type { Book } from "./book.ts";
import type { Dice } from "./dice.ts";
import type { EventOptions } from "./event-options.ts";
import type { Event } from "./events.ts";
import { CommandDice, Roller } from "./roller.ts";
import { type ProcessTimer, ProcessTimers } from "./ship-timers.ts";
import { getLogCalendarDay } from "./calendar.ts";
import { appendLogEntry } from "./log.ts";
import type { Values } from "./message.ts";
import type { Bounds, Position } from "./position.ts";
import { type Process, type ProcessOf, appendProcess, setProcesses } from "./process.ts";
import { isOptionEnabled, type Rules } from "./rule-options.ts";
import { setMutualLink } from "./ship-link.ts";
import { SpatialGrid } from "./spatial-grid.ts";

type BookProcessRule = Book["processes"][string];
export type Timer = ProcessTimer<ShipContext, BookProcessRule>;
export type ShipTimers = ProcessTimers<ShipContext, BookProcessRule>;

/** A read-only ship with its active crew and its book. */
export interface ShipView<Ship extends ShipBase = ShipBase> {
  readonly id: string;
  readonly ship: Ship;
  readonly crew: Crew;
  readonly book: Book;
  readonly rules: Rules;
  /** This ship and all fleet ships engaged with it, directly or transitively. */
  readonly engagedShips: readonly ShipView[];
  readonly position: Position | undefined;
  readonly fleetPorts?: FleetBase["ports"];
  /** Returns `undefined` if `id` is not in the fleet. */
  getOtherShip(id: string): ShipView | undefined;
  /** Absent outside a command. */
  readonly commandContext?: CommandContext;
  readonly bounds: Bounds | undefined;
  /** The heading for which a speed is computed on a scene, in place of the voyage's heading. */
  readonly sailingHeading?: number | undefined;
  /** Returns, in fleet order, at least every ship whose hull is within `feet` of `point`. */
  findShipsNear(point: Pick<Position, "x" | "y">, feet: number): readonly ShipView[];
}

/** The state of one executing command: the draft fleet, the dice and the emitted events. */
export class CommandContext extends CommandDice {
  readonly fleet: FleetBase;
  readonly #ships = new Map<string, ShipContext>();
  readonly events: Event[] = [];
  /** Log entries to archive, by ship id. */
  readonly filed = new Map<string, string[]>();
  /** Cache of `engagedShips` by ship id. `setEngaged` clears it. */
  readonly #engagedShipsById = new Map<string, readonly ShipContext[]>();
  /** The ships that have positions. It is built on first use, and `setPosition` updates it. */
  #grid: { points: SpatialGrid<ShipContext>; maxHalfLengthFeet: number } | undefined;
  #phaseValues: Map<string, number | null> | undefined;
  elapsed = 0;

  constructor(fleet: FleetBase, dice: Dice, bookOf: (ship: ShipBase) => Book) {
    super(dice);
    this.fleet = fleet;
    for (const [id, ship] of Object.entries(fleet.ships)) {
      this.#ships.set(id, new ShipContext(this, id, ship, bookOf(ship)));
    }
  }

  get shipCount(): number {
    return this.#ships.size;
  }

  /** Returns the ship `id`, with each process's `remaining` updated to the current time. */
  getShip(id: string): ShipContext | undefined {
    const context = this.#ships.get(id);
    context?.timers.syncRemaining();
    return context;
  }

  /** Returns every ship in fleet order, updated as by `getShip`. */
  getShips(): ShipContext[] {
    const contexts = [...this.#ships.values()];
    for (const { timers } of contexts) timers.syncRemaining();
    return contexts;
  }

  /** Returns the ship `id` and the ships engaged with it. The scheduler updates those on every step. */
  getEngagedShips(id: string): readonly ShipContext[] {
    const cached = this.#engagedShipsById.get(id);
    if (cached) return cached;
    const contexts = getEngagedShipIds(this.fleet, id).flatMap(
      (shipId) => this.getShip(shipId) ?? [],
    );
    for (const context of contexts) this.#engagedShipsById.set(context.id, contexts);
    return contexts;
  }

  /** Moves a ship that has a position. */
  setPosition(context: ShipContext, position: Position): void {
    if (!context.position || !this.fleet.positions) return;
    this.fleet.positions[context.id] = position;
    this.#grid?.points.set(context, position);
  }

  findShipsNear(point: Pick<Position, "x" | "y">, feet: number): ShipContext[] {
    if (!this.#grid) {
      const grid = { points: new SpatialGrid<ShipContext>(), maxHalfLengthFeet: 0 };
      for (const context of this.#ships.values()) {
        if (!context.position) continue;
        grid.points.set(context, context.position);
        const { lengthFeet } = context.book.design.getOutline(context.ship);
        grid.maxHalfLengthFeet = Math.max(grid.maxHalfLengthFeet, lengthFeet / 2);
      }
      this.#grid = grid;
    }
    const contexts = this.#grid.points.findWithin(point, feet + this.#grid.maxHalfLengthFeet);
    for (const { timers } of contexts) timers.syncRemaining();
    return contexts;
  }

  /** The scheduler calls this before it reads the rates, and again before it runs the handlers. */
  beginStepPhase(): void {
    if (this.shipCount > 1) this.#phaseValues = new Map();
  }

  endStepPhases(): void {
    this.#phaseValues = undefined;
  }

  /** Computes a figure that many ships share once in each phase of a step, and every time outside one. */
  getSharedValue(key: string, compute: () => number | null): number | null {
    const knownValue = this.#phaseValues?.get(key);
    if (knownValue !== undefined) return knownValue;
    const value = compute();
    this.#phaseValues?.set(key, value);
    return value;
  }

  /** Adds or removes the mutual engagement of `first` and `second`. */
  setEngaged(first: ShipContext, second: ShipContext, isEngaged: boolean): void {
    setMutualLink("engaged", first, second, isEngaged);
    this.#engagedShipsById.clear();
  }
}

const DEFAULT_RULES: Rules = {};
const NO_OPTIONS: EventOptions = {};

/** One ship within a command. Rules roll dice, emit events and manage processes through it. */
export class ShipContext<Ship extends ShipBase = ShipBase>
  extends Roller
  implements ShipView<Ship>
{
  readonly commandContext: CommandContext;
  readonly id: string;
  readonly ship: Ship;
  readonly book: Book;
  readonly timers: ShipTimers;
  /** The source book of the executing rule, if set by `creditRuleSource`. */
  credit: string | undefined;

  constructor(commandContext: CommandContext, id: string, ship: Ship, book: Book) {
    super();
    this.commandContext = commandContext;
    this.id = id;
    this.ship = ship;
    this.book = book;
    this.timers = new ProcessTimers<ShipContext, BookProcessRule>(this, book.processes);
  }

  get crew(): Crew {
    return getActiveCrew(this.commandContext.fleet, this.ship);
  }

  get rules(): Rules {
    return this.commandContext.fleet.rules ?? DEFAULT_RULES;
  }

  get engagedShips(): readonly ShipContext[] {
    return this.commandContext.getEngagedShips(this.id);
  }

  get position(): Position | undefined {
    return getShipPosition(this.commandContext.fleet, this.id, this.ship);
  }

  get bounds(): Bounds | undefined {
    return this.commandContext.fleet.bounds;
  }

  findShipsNear(point: Pick<Position, "x" | "y">, feet: number): readonly ShipContext[] {
    return this.commandContext.findShipsNear(point, feet);
  }

  get fleetPorts(): FleetBase["ports"] {
    return this.commandContext.fleet.ports;
  }

  getOtherShip(id: string): ShipContext | undefined {
    return this.commandContext.getShip(id);
  }

  archiveEntries(entries: readonly string[]): void {
    const { filed } = this.commandContext;
    if (entries.length > 0) filed.set(this.id, [...(filed.get(this.id) ?? []), ...entries]);
  }

  /** Records an event, together with the dice rolled since the last one. */
  emitEvent(kind: string, values: Values = {}, options: EventOptions = NO_OPTIONS): void {
    const { commandContext } = this;
    const stops = options.interrupt && isOptionEnabled(this, options.interrupt);
    const weight = stops ? "alarm" : (options.weight ?? "news");
    const { throws } = commandContext;
    if (throws.length > 0) commandContext.throws = [];
    // With several ships, the scheduler uses routine events to select the ships to reconcile.
    if (!commandContext.isRecorded && weight === "routine" && commandContext.shipCount === 1)
      return;
    const event: Event = {
      kind,
      ship: this.id,
      book: options.book ?? this.credit ?? this.book.id,
      elapsed: commandContext.elapsed,
      values,
      throws: throws.length > 0 ? throws : [],
      weight,
      audience: options.secret ? "gm" : options.open ? "all" : "observers",
      provenance: options.provenance ?? "printed",
    };
    commandContext.events.push(event);
    const logged = options.logged ?? weight !== "routine";
    if (logged && commandContext.isRecorded)
      this.archiveEntries(appendLogEntry(this.ship, event, getLogCalendarDay(this)));
  }

  startProcess<Kind extends Ship["processes"][number]["kind"]>(
    kind: Kind,
    remaining: number,
    fields: Omit<ProcessOf<Ship, Kind>, keyof Process>,
  ): Process & { kind: Kind } & Omit<ProcessOf<Ship, Kind>, keyof Process> {
    const id = this.ship.nextProcess++;
    const process = { kind, id, remaining, hands: 0, ordered: null, ...fields };
    appendProcess(this.ship, process);
    return process;
  }

  endProcesses(...ended: (Process | undefined)[]): void {
    const { ship } = this;
    for (const process of ended) {
      if (!process) continue;
      setProcesses(
        ship,
        ship.processes.filter((candidate) => candidate !== process),
      );
      if (ship.personal.length > 0)
        ship.personal = ship.personal.filter((candidate) => candidate !== process);
    }
  }
}
