/** A module's actor compendium must name a game system. Unlisted systems get world compendiums. */
import { getCatalogPath, MODULE } from "../platform/ids.ts";
import { localize, showWarning } from "../platform/localization.ts";
import { DELIVERED_SETTING } from "./active-system.ts";

type Kind = "ships" | "crews";

async function fetchEntries(kind: Kind): Promise<{ _id: string }[]> {
  const response = await fetch(`modules/${MODULE}/${getCatalogPath(kind)}`, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return (await response.json()) as { _id: string }[];
}

/** Imports each entry once, so the GM's edits and deletions persist until the pack is emptied. */
async function importEntries(kind: Kind): Promise<void> {
  const [name, label] = [`${MODULE}-${kind}`, localize(`pack.${kind}`)];
  const entries = await fetchEntries(kind);
  const { CompendiumCollection } = foundry.documents.collections;
  const pack =
    game.packs.get(`world.${name}`) ??
    (await CompendiumCollection.createCompendium({ name, label, type: "Actor" } as never));
  const index = await pack.getIndex();
  const delivered = new Set(game.settings.get(MODULE, DELIVERED_SETTING).split(" "));
  const missingEntries = entries.filter(
    ({ _id }) => !index.size || !(index.has(_id) || delivered.has(_id)),
  );
  if (missingEntries.length === 0) return;
  if (pack.locked) return showWarning(localize("host.locked", { label }));
  const options = { pack: pack.collection, keepId: true };
  const createdActors = await Actor.implementation.createDocuments(
    missingEntries as never,
    options,
  );
  for (const { id } of createdActors) delivered.add(id);
  await game.settings.set(MODULE, DELIVERED_SETTING, [...delivered].join(" "));
  if (createdActors.length < missingEntries.length)
    throw new Error(localize("host.some-refused", { label }));
}

export async function importWorldCatalog(): Promise<void> {
  try {
    await importEntries("ships");
    await importEntries("crews");
  } catch (error) {
    showWarning(
      localize("host.not-delivered", {
        why: error instanceof Error ? error.message : String(error),
      }),
    );
  }
}
