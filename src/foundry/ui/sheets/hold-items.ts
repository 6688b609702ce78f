/** The list of items in the Hold tab, and the handlers of its controls. */
import { findItemSource, transferItem } from "../../documents/actors/ship-items.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { formatNumber, localize, showWarning } from "../../platform/localization.ts";
import { promptForm } from "../common/form.ts";

/** Where the supported game systems store an item's quantity. */
const QUANTITY_PATHS = ["system.quantity.value", "system.quantity"];

function buildItemView(item: Item.Implementation): object {
  const { id, name, img } = item;
  const quantity = QUANTITY_PATHS.map((path) => foundry.utils.getProperty(item, path)).find(
    (value) => typeof value === "number",
  );
  const source = findItemSource(item);
  return {
    id,
    name,
    img,
    quantity: quantity !== undefined && quantity !== 1 && `× ${formatNumber(quantity)}`,
    takeHint: source
      ? localize("items.take-hint-source", { name: source.name })
      : localize("items.take-hint"),
    takeLabel: localize("items.take-item", { name }),
    removeLabel: localize("items.remove-item", { name }),
  };
}

/** Returns `undefined` if there are no items and this user cannot add one. */
export function buildItemsView(ship: ModuleActor): object | undefined {
  const isEditable = ship.isOwner && !ship.pack;
  const rows = [...ship.items].map(buildItemView);
  return rows.length > 0 || isEditable ? { rows, isEditable } : undefined;
}

export async function moveItem(
  item: Item.Implementation,
  recipient: Actor.Implementation,
): Promise<void> {
  if (!(await transferItem(item, recipient)))
    showWarning(localize("items.refused", { name: item.name, recipient: recipient.name }));
}

/** Returns the actor of the only selected token that this user owns, ignoring `ship`'s tokens. */
function findSelectedActor(ship: ModuleActor): Actor.Implementation | undefined {
  const tokens = canvas.ready ? (canvas.tokens?.controlled ?? []) : [];
  const [first, second] = tokens.flatMap(({ actor }) =>
    actor?.isOwner && actor !== ship ? [actor] : [],
  );
  return second ? undefined : first;
}

/** Runs the `data-operation` of `control` on the item of its row. */
export async function handleItemClick(ship: ModuleActor, control: HTMLElement): Promise<void> {
  const { itemId, operation } = control.dataset;
  const item = ship.items.find(({ id }) => id === itemId);
  if (!item) return;
  if (operation === "open") {
    await item.sheet?.render(true);
  } else if (operation === "take") {
    const recipient = findItemSource(item) ?? findSelectedActor(ship);
    if (recipient) await moveItem(item, recipient);
    else showWarning(localize("items.no-recipient", { name: item.name }));
  } else {
    const title = localize("items.remove-item", { name: item.name });
    const form = { title, hint: localize("items.remove-hint"), confirm: localize("items.remove") };
    if (await promptForm({ ...form, fields: [] })) await item.delete();
  }
}
