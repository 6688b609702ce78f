/** Helpers for the tokens on the scene. */
import type { ClientPage } from "./client-page.ts";

export const [WOLF, HALCYON] = ["seaWolf000000001", "halcyon000000001"];

export function updateToken(client: ClientPage, id: string, changes: object) {
  return client.page.evaluate(
    ([tokenId, data]) => canvas.scene.tokens.get(tokenId).update(data).then(Boolean),
    [id, changes],
  );
}

/** Places another token of an actor, as dropping it on the scene would. Returns its id. */
export function addToken(client: ClientPage, actorId: string, data: object) {
  return client.page.evaluate(
    async ([id, input]) => {
      const draft = await game.actors.get(id).getTokenDocument(input);
      return (await canvas.scene.createEmbeddedDocuments("Token", [draft.toObject()]))[0].id;
    },
    [actorId, data],
  );
}

/** The parts of the module's script that this client has fetched, but for the bundler's own. */
export function getLoadedScripts(client: ClientPage) {
  return client.page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => /\/bluewater\/scripts\/(.+)-.{8}\.js$/.exec(name)?.[1] ?? [])
      .filter((part) => part !== "rolldown-runtime"),
  );
}

/**
 * Returns a function that counts the renders of Sea Wolf's sheet since this call, including queued
 * ones. It runs pending timers, which needs `page.clock`, and then awaits a render of its own.
 */
export async function recordRenders(client: ClientPage) {
  await client.page.evaluate(async () => {
    await game.actors.getName("Sea Wolf").sheet.render();
    globalThis.renderCount = 0;
    Hooks.on("renderActorSheetV2", () => globalThis.renderCount++);
  });
  return async () => {
    await client.page.clock.runFor(1000);
    return client.page.evaluate(async () => {
      await game.actors.getName("Sea Wolf").sheet.render();
      return --globalThis.renderCount;
    });
  };
}

/** A space is 50 pixels, so a pixel is 0.6 ft. */
export const YARDS = { distance: 10, units: "yd" };
export const FEET_PER_PIXEL = 0.6;
export const TARGET = `Actor.${HALCYON}`;

/** The Sea Wolf heads east, and the Halcyon north, each in a token that suits `YARDS`. */
export async function connectWithShipsAtSea(connectUser, settings = {}) {
  const gm = await connectUser("gm", { ...YARDS, ...settings });
  await updateToken(gm, WOLF, { x: 600, y: 1700, width: 2, height: 4, rotation: 270 });
  await updateToken(gm, HALCYON, { x: 1000, y: 2600, width: 1, height: 2, rotation: 180 });
  return gm;
}

/** Four rows of hexagons are 6.5 radii deep and two are 3.5. A radius is 50 / √3 pixels. */
const RADIUS = 50 / Math.sqrt(3);
export const CENTRES = {
  square: [650, 1800, 1025, 2650],
  gridless: [650, 1800, 1025, 2650],
  "hex-rows": [650, 1700 + 3.25 * RADIUS, 1025, 2600 + 1.75 * RADIUS],
  "hex-columns": [600 + 1.75 * RADIUS, 1800, 1000 + RADIUS, 2650],
};
