import { expect, test } from "../support/browser/fixtures.ts";
import {
  makeAdaFall,
  HALCYON_UUID,
  getAdaHitPoints,
  sailEastwardRoute,
  WOLF_UUID,
} from "../support/browser/fault-injection.ts";

async function undoCard(client, card = client.card) {
  await client.clickUndo(card);
  await expect(card).toContainText("Undone");
}

test("Undo puts a token back where it was before it sailed in company @v13", async ({ gm }) => {
  await sailEastwardRoute(gm);
  const expectedPose = await gm.getTokenPose("Halcyon");
  expect(
    await gm.runCommand("Halcyon", { action: "join-company", target: WOLF_UUID }),
  ).toMatchObject({
    ok: true,
  });
  expect(await gm.getTokenPose("Halcyon")).not.toEqual(expectedPose);
  await undoCard(gm);
  expect(await gm.getTokenPose("Halcyon")).toEqual(expectedPose);
});

test("Undo gives back only the hit points that a clamping system took", async ({ gm }) => {
  await makeAdaFall(gm);
  await gm.page.evaluate(async () => {
    await game.actors.getName("Ada").update({ "system.hp.value": 5 });
    Hooks.on("preUpdateActor", (_actor, { system }) => {
      if (system?.hp) system.hp.value = Math.max(0, system.hp.value);
    });
  });
  await gm.clickAndWaitForCard("Ada: Take the damage", gm.card);
  await expect(gm.card).toContainText("5 → 0");
  await gm.page.evaluate(() => game.actors.getName("Ada").update({ "system.hp.value": 3 }));
  await undoCard(gm);
  expect(await getAdaHitPoints(gm), "5, and the 3 healed since").toBe(8);
});

test("an edit with no card ends neither Undo nor a player's owed roll", async ({
  gm,
  connectUser,
}) => {
  const owner = await connectUser("owner");
  await makeAdaFall(gm);
  const owedRoll = owner.getButton("Ada: Take the damage", owner.page.locator("#chat-log"));
  await gm.runCommand("Sea Wolf", { action: "rate-crew", quality: "green" });
  await expect(gm.getButton("Undo", gm.card)).toBeVisible();
  await gm.page.getByLabel("Chat mode").selectOption({ index: 3 });
  await gm.runCommand("Sea Wolf", { action: "damage", points: 2 });
  await gm.runCommand("Sea Wolf", { action: "rate-crew", quality: "crack" });
  await undoCard(gm);
  const { state } = await gm.getStoredData("Sea Wolf");
  expect([(await gm.getSummary("Sea Wolf")).hull.value, state.crew.quality]).toEqual([16, "crack"]);

  await gm.runCommand("Sea Wolf", { action: "damage", points: 2 });
  await expect.poll(async () => (await owner.getSummary("Sea Wolf")).hull.value).toBe(14);
  await owedRoll.click();
  await expect.poll(() => getAdaHitPoints(gm)).toBe(14);
});

test("a player's earlier Undo returns when the later commands are undone", async ({
  gm,
  connectUser,
}) => {
  const owner = await connectUser("owner");
  await owner.runCommand("Sea Wolf", { action: "damage", points: 1 });
  await owner.runCommand("Sea Wolf", { action: "damage", points: 2 });
  await gm.runCommand("Halcyon", { action: "engage", target: WOLF_UUID });
  await expect(owner.getButton("Undo", owner.cards.nth(1))).toHaveCount(0);
  await undoCard(gm);
  await undoCard(owner, owner.cards.nth(1));
  await undoCard(owner, owner.cards.nth(0));
  expect((await gm.getSummary("Sea Wolf")).hull.value).toBe(16);
});

test("a command that release 0.2.0 left half written is finished when a GM connects", async ({
  gm,
}) => {
  const before = [await gm.getStoredData("Sea Wolf"), await gm.getStoredData("Halcyon")];
  await gm.queueDiceRolls("d6: 1 4");
  const { card: id } = await gm.runCommand("Sea Wolf", { action: "collide", target: HALCYON_UUID });
  await gm.page.evaluate(
    async ([cardId, halcyon]) => {
      const message = game.messages.get(cardId);
      const { previousPoses: _poses, ...card } = JSON.parse(message.getFlag("bluewater", "card"));
      const writes = card.changes.map((change) => ({ ...change, stamp: cardId }));
      const sequel = { id: cardId, card, rewrites: false, worldSeconds: 0, places: {}, moved: [] };
      const note = { gm: game.user.id, client: "closed", writes, wounds: [], worldTime: 0, sequel };
      await game.settings.set("bluewater", "unfinished-order", JSON.stringify(note));
      await game.actors.getName("Halcyon").update({ system: halcyon });
      await message.delete();
    },
    [id, before[1]],
  );
  await gm.loadPage();
  await expect(gm.cards).toHaveCount(1);
  expect((await gm.getSummary("Halcyon")).hull.value).toBeCloseTo(48 - 6.4);
  await undoCard(gm);
  expect([
    (await gm.getStoredData("Sea Wolf")).state,
    (await gm.getStoredData("Halcyon")).state,
  ]).toEqual(before.map(({ state }) => state));
});
