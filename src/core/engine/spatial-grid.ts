/** A uniform grid of points, for neighbour queries that do not scan every item. */
interface Point {
  readonly x: number;
  readonly y: number;
}

interface Entry<Item> extends Point {
  readonly item: Item;
  /** Insertion order, so that results do not depend on the cell layout. */
  readonly index: number;
}

const CELL_FEET = 512;
/** Keeps keys within V8's small integers. Cells that share a key only add candidates. */
const KEY_MASK = 0x7f_ff;

function toCell(feet: number): number {
  return Math.floor(feet / CELL_FEET);
}

function getCellKey(column: number, row: number): number {
  return ((column & KEY_MASK) << 15) | (row & KEY_MASK);
}

export class SpatialGrid<Item> {
  readonly #entries = new Map<Item, Entry<Item>>();
  readonly #cells = new Map<number, Set<Entry<Item>>>();

  /** Inserts `item`, or moves it if it is present. */
  set(item: Item, { x, y }: Point): void {
    const previous = this.#entries.get(item);
    if (previous)
      this.#cells.get(getCellKey(toCell(previous.x), toCell(previous.y)))?.delete(previous);
    const entry = { item, x, y, index: previous?.index ?? this.#entries.size };
    const key = getCellKey(toCell(x), toCell(y));
    this.#entries.set(item, entry);
    this.#cells.set(key, (this.#cells.get(key) ?? new Set<Entry<Item>>()).add(entry));
  }

  /** Returns the items within `radiusFeet` of the point, in insertion order. */
  findWithin({ x, y }: Point, radiusFeet: number): Item[] {
    const found: Entry<Item>[] = [];
    const collect = (entries: Iterable<Entry<Item>>): void => {
      for (const entry of entries)
        if ((entry.x - x) ** 2 + (entry.y - y) ** 2 <= radiusFeet ** 2) found.push(entry);
    };
    const cellsAcross = (2 * radiusFeet) / CELL_FEET + 1;
    if (cellsAcross ** 2 >= this.#entries.size) collect(this.#entries.values());
    else {
      const [left, top] = [toCell(x - radiusFeet), toCell(y - radiusFeet)];
      const columnCount = toCell(x + radiusFeet) - left;
      const rowCount = toCell(y + radiusFeet) - top;
      for (let column = 0; column <= columnCount; column++) {
        for (let row = 0; row <= rowCount; row++)
          collect(this.#cells.get(getCellKey(left + column, top + row)) ?? []);
      }
      found.sort((a, b) => a.index - b.index);
    }
    return found.map(({ item }) => item);
  }
}
