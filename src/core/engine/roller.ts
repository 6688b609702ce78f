/** Rolls dice and tables for a ship, and records each roll for the next event. */
import type { Book } from "./book.ts";
import { type Dice, type Formula, isValidFace } from "./dice.ts";
import type { Modifier, Provenance, RollRecord } from "./events.ts";
import { getActiveModifiers, sumModifiers } from "./modifiers.ts";
import type { Result } from "./result.ts";
import type { Rules, TableOverride } from "./rule-options.ts";
import type { ShipBase } from "./ship.ts";
import { lookUpRow, type Row, type Table } from "./table.ts";
import { isVersionOf, parseTableOverride } from "./table-override.ts";

export interface RollOptions {
  modifiers?: readonly Modifier[];
  provenance?: Provenance;
}

const NO_OPTIONS: RollOptions = {};
const PERCENTILE: Formula = { count: 1, sides: 100, plus: 0 };

/** The dice of one command, which all of its ships share. */
export class CommandDice {
  readonly dice: Dice;
  /** Cache of parsed table overrides. */
  readonly tables = new Map<TableOverride, Result<Table>>();
  /** Rolls to attach to the next event. */
  throws: RollRecord[] = [];
  /** If `false`, nothing is logged, table rolls leave no record, and a single-ship fleet drops routine events. */
  isRecorded = true;
  diceRolled = 0;

  constructor(dice: Dice) {
    this.dice = dice;
  }

  /** Returns the sum of the dice of `formula`, without its constant, and stores each face in `faces`. */
  rollDice({ count, sides }: Formula, faces?: number[]): number {
    let sum = 0;
    for (let index = 0; index < count; index++) {
      const face: unknown = this.dice(sides);
      if (!isValidFace(face, sides))
        throw new RangeError(`The dice gave ${String(face)} on a d${sides}`);
      if (faces) faces[index] = face;
      sum += face;
    }
    this.diceRolled += count;
    return sum;
  }
}

export abstract class Roller {
  abstract readonly commandContext: CommandDice;
  abstract readonly ship: ShipBase;
  abstract readonly book: Book;
  abstract readonly rules: Rules;
  #hasTableOverrides: boolean | undefined;

  /** Returns the GM's override of `builtIn`, or `builtIn` if the override is absent or invalid. */
  table<RowResult extends string>(builtIn: Table<RowResult>): Table<RowResult> {
    // Building the key for every roll took a twelfth of a forecast.
    this.#hasTableOverrides ??= Object.keys(this.rules.tables ?? {}).length > 0;
    const draft = this.#hasTableOverrides && this.rules.tables?.[`${this.book.id}/${builtIn.id}`];
    if (!draft) return builtIn;
    const read = this.commandContext.tables.get(draft) ?? parseTableOverride(builtIn, draft);
    this.commandContext.tables.set(draft, read);
    return read.ok && isVersionOf(builtIn, read.value) ? read.value : builtIn;
  }

  roll(label: string, formula: Formula, options: RollOptions = NO_OPTIONS): number {
    if (formula.count === 0) return formula.plus;
    return this.#sum(label, formula, formula.plus, options).total;
  }

  rollOnTable<RowResult extends string>(
    builtIn: Table<RowResult>,
    options: RollOptions = NO_OPTIONS,
  ): Row<RowResult> {
    const table = this.table(builtIn);
    const { id, formula, added } = table;
    const plus =
      formula.plus +
      (added ? this.roll("added-die", added, { provenance: builtIn.rows[0].provenance }) : 0);
    if (!this.commandContext.isRecorded) {
      const modifiers = this.#getModifiers(id, options);
      return lookUpRow(
        table,
        plus + this.commandContext.rollDice(formula) + sumModifiers(modifiers),
      );
    }
    const roll = this.#sum(id, formula, plus, options);
    const found = lookUpRow(table, roll.total);
    roll.provenance = found.provenance;
    return found;
  }

  /** Rolls d100 at or under a percentage. Modifiers change the percentage, not the die. */
  rollChance(label: string, percent: number, options: RollOptions = NO_OPTIONS): boolean {
    const roll = this.#throw(label, PERCENTILE, "chance", options);
    roll.total = Math.min(100, Math.max(0, roll.total + percent));
    return roll.faces.every((face) => face <= roll.total);
  }

  /** Rolls `formula.count` dice and returns how many are below the modified `target`. */
  countFailures(
    label: string,
    formula: Formula,
    target: number,
    options: RollOptions = NO_OPTIONS,
  ): number {
    const roll = this.#throw(label, formula, "each", options);
    roll.total = target - roll.total;
    return roll.faces.filter((face) => face < roll.total).length;
  }

  #sum(label: string, formula: Formula, plus: number, options: RollOptions): RollRecord {
    const roll = this.#throw(label, formula, "sum", options);
    roll.plus = plus;
    roll.total += plus + roll.faces.reduce((sum, face) => sum + face, 0);
    return roll;
  }

  /** The record's `total` starts as the sum of its modifiers, including the GM's. */
  #throw(
    label: string,
    formula: Formula,
    reading: RollRecord["reading"],
    options: RollOptions,
  ): RollRecord {
    const { commandContext } = this;
    const { count, sides, plus } = formula;
    const [faces, index] = [Array<number>(count), commandContext.diceRolled];
    commandContext.rollDice(formula, faces);
    const modifiers = this.#getModifiers(label, options);
    const roll: RollRecord = {
      label,
      sides,
      faces,
      plus,
      index,
      modifiers,
      reading,
      total: sumModifiers(modifiers),
      provenance: options.provenance ?? "printed",
    };
    commandContext.throws.push(roll);
    return roll;
  }

  #getModifiers(label: string, options: RollOptions): Modifier[] {
    const gmModifiers = getActiveModifiers(this.ship, label);
    return options.modifiers ? [...options.modifiers, ...gmModifiers] : gmModifiers;
  }
}
