/** Game system items in a ship's hold. They are embedded documents, not part of the ship's state. */
import { findAnyActorByUuid, type ModuleActor } from "../../platform/actor-lookup.ts";

/** `sourceUuid` is stored in the copy's flags, so that the item can be returned to that actor. */
async function copyItem(
  item: Item.Implementation,
  recipient: Actor.Implementation,
  sourceUuid: string | null,
): Promise<boolean> {
  const data = item.toObject();
  const flags = { ...data.flags, bluewater: { sourceUuid } };
  const created = await recipient.createEmbeddedDocuments("Item", [{ ...data, flags }]);
  return (created?.length ?? 0) > 0;
}

/**
 * Moves `item` to `recipient`. It is copied instead if it is a world or compendium item, or if the
 * user does not own its actor. Returns `false`, and deletes nothing, if the creation is vetoed.
 */
export async function transferItem(
  item: Item.Implementation,
  recipient: Actor.Implementation,
): Promise<boolean> {
  const source = item.parent;
  if (source === recipient) return true;
  const isMove = source?.isOwner === true && !source.pack;
  const isCreated = await copyItem(item, recipient, isMove ? source.uuid : null);
  if (isCreated && isMove) await item.delete();
  return isCreated;
}

/** Returns the actor that `item` was moved from, if it exists and this user owns it. */
export function findItemSource(item: Item.Implementation): ModuleActor | undefined {
  const uuid = foundry.utils.getProperty(item, "flags.bluewater.sourceUuid");
  const actor = findAnyActorByUuid(uuid);
  return actor?.isOwner ? actor : undefined;
}
