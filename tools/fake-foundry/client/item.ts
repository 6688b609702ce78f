/** An item embedded in an actor. The fake Foundry stores it in the actor's `items` array. */
import type { Data } from "../protocol.ts";
import { notifications } from "./notifications.ts";

interface ItemParent {
  readonly uuid: string;
  readonly _source: Data;
  update(changed: Data): Promise<unknown>;
}

export function getItemSources(parent: ItemParent): Data[] {
  return (parent._source["items"] ?? []) as Data[];
}

/** Returns the fields of `source`, with the methods of an Item document. */
export function createItem(source: Data, parent: ItemParent): Data {
  const id = source["_id"];
  return {
    ...source,
    id,
    uuid: `${parent.uuid}.Item.${String(id)}`,
    parent,
    sheet: {
      render: () =>
        notifications.warn(`The fake Foundry has no sheet for ${String(source["name"])}.`),
    },
    toObject: () => structuredClone(source),
    delete: () => parent.update({ items: getItemSources(parent).filter(({ _id }) => _id !== id) }),
  };
}
