/** Two longships on the scene, and the battle panel that commands them. */
import { expect } from "@playwright/test";
import { USERS } from "./client-page.ts";

export const getBattlePanel = (client) => client.page.locator(".bluewater-battle");
export const getPrompt = (client) => getBattlePanel(client).locator(".prompt");
export const getHelm = (client) => getBattlePanel(client).locator(".helm");
export const isPreviewShown = (client) =>
  client.page.evaluate(() => !!canvas.tokens.getChildByName("bluewater-move"));
/** The fake Foundry's scene has ten pixels to the foot. */
export const INCH = 50;
export const [X, Y] = [3300, 1000];

export async function clickBattleAction(client, name) {
  await client.page.bringToFront();
  await client.clickAndWaitForCard(name, getBattlePanel(client));
}

export async function openBattlePanel(client) {
  await client.page.bringToFront();
  await client.getButton("Battle", client.page).click();
  await expect(getBattlePanel(client)).toBeVisible();
}

/** A snekkja heading south, and 22″ ahead of it a karve heading east. Each is one player's alone. */
export function launchLongships(gm) {
  const ships = [
    { from: "snekkja", name: "Long Serpent", owner: USERS.owner, x: X, y: Y, rotation: 0 },
    {
      from: "karve",
      name: "Grey Goose",
      owner: USERS.observer,
      x: X - 4 * INCH,
      y: Y + 22 * INCH,
      rotation: 270,
    },
  ];
  return gm.page.evaluate(async (all) => {
    const { core } = game.modules.get("bluewater").api;
    for (const token of canvas.scene.tokens.contents) await token.delete();
    for (const { from, name, owner, x, y, rotation } of all) {
      const state = core.launch(undefined, `ragnarok/${from}`, { id: "ship" }).ships.ship;
      const img = `modules/bluewater/art/ships/ragnarok/${from}.svg`;
      const [width, height] = from === "karve" ? [5.5, 11] : [5, 12];
      const [actor] = await Actor.createDocuments([
        {
          name,
          img,
          type: "bluewater.ship",
          system: { state },
          ownership: { default: 1, [owner]: 3 },
          prototypeToken: { name, width, height, actorLink: true, texture: { src: img } },
        },
      ]);
      const draft = await actor.getTokenDocument({
        x: x - 25 * width,
        y: y - 25 * height,
        rotation,
      });
      await canvas.scene.createEmbeddedDocuments("Token", [draft.toObject()]);
    }
  }, ships);
}
