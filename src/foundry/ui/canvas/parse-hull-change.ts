export interface HullChange {
  action: "damage" | "restore";
  points: number;
}

/** "-3" and "3" are damage, and "+2" is repair. Returns `undefined` for zero or for any other text. */
export function parseHullChange(text: string): HullChange | undefined {
  const [, sign, digits] = /^([+−–-]?)\s*(\d+(?:[.,]\d)?)$/.exec(text.trim()) ?? [];
  const points = Number(digits?.replace(",", "."));
  return points > 0 ? { action: sign === "+" ? "restore" : "damage", points } : undefined;
}
