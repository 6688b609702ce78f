/** Checks that each compendium exists and that all its indexed documents load, and that one imports. */
import { readCrew, readShip } from "../documents/actors/read-state.ts";
import { isShip, isShipOrCrew } from "../platform/actor-lookup.ts";
import { getActiveSystem } from "../game-systems/active-system.ts";
import { MODULE } from "../platform/ids.ts";
import { createReplaceUpdate } from "../platform/compatibility.ts";
import { localize, localizeRefusal } from "../platform/localization.ts";
import { assertCondition } from "./assertions.ts";
import type { Check } from "./check.ts";
import type { TemporaryDocuments } from "./temporary-documents.ts";

function getPackIds(): string[] {
  const actorPackIds = ["ships", "crews"].map((kind) =>
    getActiveSystem() ? `${MODULE}.${kind}-${game.system.id}` : `world.${MODULE}-${kind}`,
  );
  return [
    ...actorPackIds,
    ...["tables", "scenes", "rules", "macros"].map((id) => `${MODULE}.${id}`),
  ];
}

async function verifyPack(id: string): Promise<void> {
  const pack = game.packs.get(id);
  assertCondition(pack, "no-pack", { pack: id });
  const { size: listed } = await pack.getIndex();
  const documents: unknown[] = await pack.getDocuments();
  const found = documents.length;
  assertCondition(found > 0 && found === listed, "short-pack", { pack: id, found, listed });
  for (const actor of documents.filter(isShipOrCrew)) {
    const read = isShip(actor) ? readShip(actor) : readCrew(actor);
    const why = read.ok ? "" : localizeRefusal(read.reason);
    assertCondition(read.ok, "bad-entry", { pack: id, name: actor.name, why });
  }
}

/** Imports a ship as v14 does, with its id, and replaces its ownership as a copy's is replaced. */
async function verifyImport(documents: TemporaryDocuments): Promise<void> {
  const [packId = ""] = getPackIds();
  const entries: unknown[] = (await game.packs.get(packId)?.getDocuments()) ?? [];
  // An entry that is already in the world could be overwritten.
  const entry = entries.filter(isShipOrCrew).find(({ id }) => !game.actors.has(id ?? ""));
  assertCondition(entry, "no-pack", { pack: packId });
  const [name, staleUserId] = [localize("trial.name.ship"), foundry.utils.randomID()];
  const data = { ...game.actors.fromCompendium(entry), _id: entry.id, name };
  const hookId = Hooks.on("preCreateActor", (draft) => {
    if (draft.name !== name) return;
    draft.updateSource({ ownership: { [staleUserId]: 1 } } as never);
    draft.updateSource(createReplaceUpdate("ownership", { default: 0 }));
  });
  const actor = await documents
    .createActor(data, { keepId: true })
    .finally(() => Hooks.off("preCreateActor", hookId));
  assertCondition(actor.id !== entry.id, "id-kept");
  assertCondition(!(staleUserId in actor.ownership), "ownership-merged");
}

export const PACK_CHECKS: readonly Check[] = [
  {
    id: "packs",
    async run() {
      for (const id of getPackIds()) await verifyPack(id);
    },
  },
  { id: "import", needs: ["ship", "packs"], run: verifyImport },
];
