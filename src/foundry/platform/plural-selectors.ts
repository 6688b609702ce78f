/** By string key, the value that selects the plural form of a message that has no `count`. */
export const PLURAL_SELECTORS: ReadonlyMap<string, string> = new Map([
  ["sheet.days-of", "water"],
  ["event.sets-out", "hexes"],
  ["event.days-run", "hexes"],
  ["event.trip-takes", "hexes"],
  ["event.trip-by-hexes", "days"],
  ["event.barrels-aboard", "days"],
  ["event.stores-fall-short", "days"],
  ["concern.stores-fall-short", "days"],
  ["event.stores-limited-by-hold", "days"],
  ["event.monster-rams", "hitPoints"],
  ["event.blow-struck", "hitPoints"],
  ["event.hacked", "hitPoints"],
  ["reason.too-many-ship-days", "days"],
  ["reason.hull-below-damage", "points"],
]);
