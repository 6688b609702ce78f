/** `game.packs`: the module's compendiums, and the world's. */
import { welcome } from "./connection.ts";
import { getPackDocuments, getPackIndex } from "./pack-contents.ts";
import { createStrictProxy } from "./strict-proxy.ts";
import { WorldPack } from "./world-packs.ts";

const ofModule = new Map(
  welcome.packs.map((pack) => [
    pack.collection,
    createStrictProxy("a compendium", {
      getIndex: () => getPackIndex(pack),
      getDocuments: () => getPackDocuments(pack),
    }),
  ]),
);

export const packs = createStrictProxy("game.packs", {
  get: (id: string) => WorldPack.all.get(id) ?? ofModule.get(id),
});
