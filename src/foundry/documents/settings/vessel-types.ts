/** The world's custom vessel types, stored as JSON in one setting so that a write is atomic. */
import * as v from "valibot";
import type { VesselType } from "../../../core/internal.ts";
import { catalog } from "../../../core/index.ts";
import { MODULE } from "../../platform/ids.ts";

export const VESSEL_TYPES_SETTING = "vessel-types";
export const MAX_VESSEL_TYPE_COUNT = 2000;
const VESSEL_TYPES_FORMAT = 1;

const StoredSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.literal(VESSEL_TYPES_FORMAT),
    types: v.array(
      v.object({
        name: v.string(),
        basedOn: v.pipe(
          v.string(),
          v.check((catalogId) => getCatalogIds().has(catalogId)),
        ),
        hull: v.nullable(v.number()),
        design: v.record(v.string(), v.number()),
      }),
    ),
  }),
);

type TypesByKey = ReadonlyMap<string, VesselType>;

let catalogIds: ReadonlySet<string> | undefined;
let cache: { stored: string; types: TypesByKey | undefined } = { stored: "", types: new Map() };

function getCatalogIds(): ReadonlySet<string> {
  catalogIds ??= new Set(catalog().map(({ id }) => id));
  return catalogIds;
}

/** Names that differ only in case or spacing have the same key. */
export function getVesselTypeKey(name: string): string {
  return name.trim().toLowerCase().replaceAll(/\s+/g, " ");
}

function indexByKey(types: readonly VesselType[]): Map<string, VesselType> {
  return new Map(types.map((type) => [getVesselTypeKey(type.name), type]));
}

/** Returns `undefined` if the setting is damaged or has a newer format. */
export function readVesselTypes(): TypesByKey | undefined {
  const stored = game.settings.get(MODULE, VESSEL_TYPES_SETTING);
  if (stored === "") return new Map();
  if (stored !== cache.stored) {
    const { success, output } = v.safeParse(StoredSchema, stored);
    cache = { stored, types: success ? indexByKey(output.types) : undefined };
  }
  return cache.types;
}

export function findVesselType(name: string): VesselType | undefined {
  return readVesselTypes()?.get(getVesselTypeKey(name));
}

export function listVesselTypes(): VesselType[] {
  return [...(readVesselTypes()?.values() ?? [])].toSorted((a, b) => a.name.localeCompare(b.name));
}

/**
 * Adds or replaces `savedTypes` by name, and deletes `deletedNames`, in one write. Returns the code
 * of the problem if it writes nothing.
 */
export async function updateVesselTypes(
  savedTypes: readonly VesselType[],
  deletedNames: readonly string[] = [],
): Promise<"unreadable" | "too-many" | undefined> {
  const storedTypes = readVesselTypes();
  if (!storedTypes) return "unreadable";
  const types = new Map([...storedTypes, ...indexByKey(savedTypes)]);
  for (const name of deletedNames) types.delete(getVesselTypeKey(name));
  if (types.size > MAX_VESSEL_TYPE_COUNT) return "too-many";
  const stored = JSON.stringify({ format: VESSEL_TYPES_FORMAT, types: [...types.values()] });
  await game.settings.set(MODULE, VESSEL_TYPES_SETTING, stored);
  return undefined;
}
