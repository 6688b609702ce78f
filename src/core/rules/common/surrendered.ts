import type { ShipView } from "../../engine/context.ts";

/** Whether the ship has surrendered. Always `false` in a book without surrender. */
export function hasSurrendered({ book, ship }: ShipView): boolean {
  return book.hasSurrendered?.(ship) ?? false;
}
