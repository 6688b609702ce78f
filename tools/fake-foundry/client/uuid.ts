import { Actor } from "./actor.ts";
import { welcome, writeOperation } from "./connection.ts";
import { prepareSources } from "./document.ts";
import { getPackActor } from "./pack-contents.ts";
import { TokenDocument } from "./token-document.ts";
import { WorldPack } from "./world-packs.ts";

export function fromUuidSync(uuid: string): Actor | null {
  const [kind, id = "", , tokenId = ""] = uuid.split(".");
  if (kind === "Actor") return Actor.all.get(id) ?? null;
  if (kind === "Scene") return TokenDocument.all.get(tokenId)?.actor ?? null;
  throw new TypeError(`${uuid} cannot be looked up synchronously`);
}

/** Also finds the actors in compendiums. */
export function fromUuid(uuid: string): Actor | null {
  if (!uuid.startsWith("Compendium.")) return fromUuidSync(uuid);
  for (const { collection: pack, documents } of [...welcome.packs, ...WorldPack.all]) {
    const source = documents.find(({ _id }) => uuid === `Compendium.${pack}.Actor.${_id}`);
    if (source) return getPackActor(pack, source) as Actor;
  }
  return null;
}

/**
 * v14 keeps the entry's id unless a `preCreateActor` hook clears `keepId`, and some of its import
 * paths replace the world's actor of that id without asking.
 */
async function importKeepingId(entry: Actor): Promise<Actor | undefined> {
  const data = { ...Actor.all.fromCompendium(entry), _id: entry.id };
  const [source] = await prepareSources(Actor, [data], { keepId: true });
  if (!source) return undefined;
  await Actor.all.get(source._id)?.delete();
  await writeOperation({ action: "create", documentName: "Actor", entries: [source] });
  return Actor.all.get(source._id);
}

/** The actor itself or, for one in a compendium, a new copy of it in the world. */
export async function ensureWorldActor(uuid: string): Promise<Actor | undefined> {
  const actor = fromUuid(uuid) ?? undefined;
  if (!actor?.pack) return actor;
  if (welcome.generation >= 14) return importKeepingId(actor);
  return Actor.create(Actor.all.fromCompendium(actor));
}
