import { getCatalogPath } from "../src/foundry/platform/ids.ts";
import { createCrewDocuments, type PackDocument, createShipDocuments } from "./documents.ts";

function serializeDocuments(documents: readonly PackDocument[]): string {
  return JSON.stringify(documents.map(({ _key, ...data }) => data));
}

/** The actor packs as plain files, from which a GM's client can fill a world's own compendiums. */
export function getCatalogFiles(): [path: string, json: string][] {
  return [
    [getCatalogPath("ships"), serializeDocuments(createShipDocuments())],
    [getCatalogPath("crews"), serializeDocuments(createCrewDocuments())],
  ];
}
