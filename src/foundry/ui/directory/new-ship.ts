/** The actor directory's two ways to make a ship. */
import { catalog, type CatalogEntry, shipName } from "../../../core/index.ts";
import { rollFoundryDie } from "../../platform/dice.ts";
import { promptForm } from "../common/form.ts";
import { localize } from "../../platform/localization.ts";
import { createShipActorData } from "../../documents/actors/actor-data.ts";
import { createActor } from "../../documents/actors/create.ts";
import {
  createCustomShipActorData,
  generateShipActorData,
} from "../../documents/actors/generated-ship.ts";
import { readShip } from "../../documents/actors/read-state.ts";
import { isShip } from "../../platform/actor-lookup.ts";
import type { VesselType } from "../../../core/internal.ts";
import { listVesselTypes } from "../../documents/settings/vessel-types.ts";
import { getCatalogLabel } from "./vessel-types-view.ts";

async function createCustomShip(type: VesselType, name: string, isRolled: boolean): Promise<void> {
  const actorData = isRolled
    ? createCustomShipActorData(type, name || shipName(rollFoundryDie), 0)
    : createCustomShipActorData(type, name || type.name);
  await (await createActor(actorData))?.sheet?.render(true);
}

async function createShipFromEntries(
  candidates: readonly CatalogEntry[],
  name: string,
  rolled: boolean,
): Promise<void> {
  const entry = candidates[candidates.length > 1 ? rollFoundryDie(candidates.length) - 1 : 0];
  if (!entry) return;
  const blueprint =
    rolled || candidates.length > 1
      ? generateShipActorData(entry.id, (rolledName) => name || rolledName)
      : createShipActorData(entry.id, name || getCatalogLabel(entry.id));
  await (await createActor(blueprint))?.sheet?.render(true);
}

export async function promptNewShip(): Promise<void> {
  const all = catalog();
  const options = [...Map.groupBy(all, ({ book }) => book)].flatMap(([book, entries]) => [
    ...entries.map((entry) => ({ value: entry.id, label: getCatalogLabel(entry.id) })),
    { value: book, label: localize("directory.any-of", { book: localize(`book.${book}`) }) },
  ]);
  const typesByValue = new Map(listVesselTypes().map((type, index) => [`type-${index}`, type]));
  options.push(
    ...[...typesByValue].map(([value, { name }]) => ({
      value,
      label: localize("vessel-types.option", { name }),
    })),
  );
  const answer = await promptForm({
    title: localize("directory.new-ship"),
    confirm: localize("directory.launch"),
    fields: [
      { name: "vessel", label: localize("directory.vessel"), options },
      {
        name: "name",
        label: localize("sheet.name"),
        placeholder: localize("directory.named-for-type"),
      },
      { name: "rolled", label: localize("directory.rolled"), flag: true },
    ],
  });
  if (!answer) return;
  const [name, isRolled] = [String(answer["name"]).trim(), answer["rolled"] === true];
  const customType = typesByValue.get(String(answer["vessel"]));
  if (customType) return createCustomShip(customType, name, isRolled);
  const candidates = all.filter(
    ({ id, book }) => answer["vessel"] === id || answer["vessel"] === book,
  );
  await createShipFromEntries(candidates, name, isRolled);
}

/** Any ship of the books that the world's ships sail under or, if it has none, of the first book. */
export function createRandomShip(): Promise<void> {
  const all = catalog();
  const inUse = game.actors.filter(isShip).flatMap((actor) => {
    const read = readShip(actor);
    return read.ok ? [read.value.book] : [];
  });
  const books = new Set<unknown>(inUse.length > 0 ? inUse : [all[0]?.book]);
  return createShipFromEntries(
    all.filter(({ book }) => books.has(book)),
    "",
    true,
  );
}
