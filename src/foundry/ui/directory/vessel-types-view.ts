/** The tables of the vessel types window. */
import { lookUpVessel, type VesselType } from "../../../core/internal.ts";
import {
  formatNumber,
  localize,
  localizeForBook,
  localizeTerm,
} from "../../platform/localization.ts";

export function getCatalogLabel(catalogId: string): string {
  const { book, vessel } = lookUpVessel(catalogId);
  return localizeForBook(book.id, "pack.ship", { vessel: localizeTerm(vessel.id) });
}

export function buildVesselTypeRow({ name, basedOn, hull, design }: VesselType): object {
  const bookId = lookUpVessel(basedOn).book.id;
  const figures = Object.entries({ ...(hull !== null && { hull }), ...design }).map(
    ([input, value]) => `${localizeForBook(bookId, `input.${input}`)}: ${formatNumber(value)}`,
  );
  return {
    name,
    basedOn: getCatalogLabel(basedOn),
    figures: figures.join(" · "),
    deleteLabel: localize("vessel-types.delete", { name }),
  };
}
