import type { Outline, Vessel } from "../../engine/book.ts";
import type { Stat } from "../../engine/summary.ts";

/** A book's entries, by their ids, as the catalog lists them. */
export function listVessels<Type extends { readonly outline: Outline }>(
  entries: readonly (readonly [id: string, type: Type])[],
  particularsOf: (type: Type) => readonly Stat[],
): Vessel[] {
  return entries.map(([id, type]) => ({
    id,
    outline: type.outline,
    particulars: particularsOf(type),
  }));
}
