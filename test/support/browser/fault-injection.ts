/** Fault injection for a client's writes, and scenarios in which a lost write matters. */
import { expect } from "@playwright/test";
import { createCharacter } from "./characters.ts";
import type { ClientPage } from "./client-page.ts";

export const [WOLF_UUID, HALCYON_UUID] = ["Actor.seaWolf000000001", "Actor.halcyon000000001"];
export const HOUR = 3600;
export const ADVANCE_ONE_HOUR = { action: "advance", seconds: HOUR };
export const COLLIDE = { action: "collide", target: HALCYON_UUID };

/** As another module might, drops this client's updates of one actor until `clearVeto`. */
export function vetoUpdates(client: ClientPage, name: string) {
  return client.page.evaluate((vetoed) => {
    globalThis.vetoed = vetoed;
    Hooks.on("preUpdateActor", (actor) => actor.name !== globalThis.vetoed);
  }, name);
}

export const clearVeto = (client: ClientPage) =>
  client.page.evaluate(() => void (globalThis.vetoed = null));

/** Drops this client's socket messages, starting at the first write that matches `write`. */
export function dropSocketAtWrite(client: ClientPage, write: RegExp) {
  return client.page.evaluate((pattern) => {
    const send = Reflect.get(WebSocket.prototype, "send");
    WebSocket.prototype.send = function (text) {
      globalThis.isSocketDropped ||= (JSON.parse(text).operations ?? []).some(
        ({ action, documentName, entries }) =>
          pattern.test(`${action} ${documentName} ${entries[0]?._id}`),
      );
      if (!globalThis.isSocketDropped) send.call(this, text);
    };
  }, write);
}

export async function closeAfterSocketDrop(client: ClientPage) {
  await client.page.waitForFunction(() => globalThis.isSocketDropped, undefined, { polling: 50 });
  await client.page.close();
}

/** Takes the one error that a client has logged, so that it does not fail the test. */
export async function expectLogged(errors: string[], text: string) {
  await expect.poll(() => errors.length).toBe(1);
  expect(errors.pop()).toContain(text);
}

export const getBothShips = async (client: ClientPage) => [
  await client.getStoredData("Sea Wolf"),
  await client.getStoredData("Halcyon"),
];

export const getAdaHitPoints = async (client: ClientPage) =>
  (await client.getStoredData("Ada")).hp.value;

export async function embarkAda(gm: ClientPage, ship: string, player: "owner" | "observer") {
  const stats = { level: 5, hp: 20, str: 12, dex: 12, con: 15, deathSave: 12, load: 0 };
  const id = await createCharacter(gm, "Ada", { ...stats, armour: "none" }, player);
  expect(await gm.runCommand(ship, { action: "embark", characters: [{ id }] })).toMatchObject({
    ok: true,
  });
}

/** Ada falls from Sea Wolf's rigging, and owes 6 of 20 hit points. */
export async function makeAdaFall(gm: ClientPage, player: "owner" | "observer" = "owner") {
  await embarkAda(gm, "Sea Wolf", player);
  await gm.queueDiceRolls("3d6: 6 6 6, d100: 99, 3d6: 1 2 3");
  await gm.runCommand("Sea Wolf", { action: "climb" });
  await gm.runCommand("Sea Wolf", { ...ADVANCE_ONE_HOUR, unattended: true });
  await expect(gm.getButton("Ada: Take the damage", gm.card)).toBeVisible();
}

/** Sea Wolf sets out due east, on a route that is plotted on the scene. */
export async function sailEastwardRoute(gm: ClientPage) {
  const plot = { scene: "openSea000000001", from: { x: 500, y: 900 }, to: { x: 4500, y: 900 } };
  await gm.fixDiceRolls(0.5);
  await gm.runCommand("Sea Wolf", { action: "lay-route", legs: [{ miles: 80, plot }] });
  expect(await gm.runCommand("Sea Wolf", { action: "sail-route" })).toMatchObject({ ok: true });
}

/** Returns the distance of Sea Wolf's token along that route, in miles. */
export const getTokenMiles = async (client: ClientPage) =>
  ((await client.getTokenPose("Sea Wolf")).x - 500) / 50;
