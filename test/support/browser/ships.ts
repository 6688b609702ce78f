import type { ClientPage } from "./client-page.ts";

/** Makes a ship of any book, as a GM, with a linked token at this point on the scene. */
export function launchShip(
  gm: ClientPage,
  catalogId: string,
  name: string,
  position = { x: 2500, y: 1000 },
) {
  return gm.page.evaluate(
    async ({ id, actorName, tokenPosition }) => {
      const { core } = game.modules.get("bluewater").api;
      const state = core.launch(undefined, id, { id: "ship" }).ships.ship;
      const img = `modules/bluewater/art/ships/${id}.svg`;
      const prototypeToken = { width: 5, height: 11, actorLink: true, texture: { src: img } };
      const [actor] = await Actor.createDocuments([
        { name: actorName, img, type: "bluewater.ship", system: { state }, prototypeToken },
      ]);
      const draft = await actor.getTokenDocument({ name: actorName, ...tokenPosition });
      await canvas.scene.createEmbeddedDocuments("Token", [draft.toObject()]);
    },
    { id: catalogId, actorName: name, tokenPosition: position },
  );
}
