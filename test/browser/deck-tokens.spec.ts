import { createCharacter } from "../support/browser/characters.ts";
import { expect, test } from "../support/browser/fixtures.ts";
import {
  addToken,
  connectWithShipsAtSea,
  updateToken,
  WOLF,
  YARDS,
} from "../support/browser/scene.ts";

test("a deck's tokens follow a ship that is dragged or rotated, with one write @v13", async ({
  connectUser,
}) => {
  const gm = await connectWithShipsAtSea(connectUser);
  const characterId = (await createCharacter(gm, "Ada", {}, "observer")).split(".")[1];
  // The Sea Wolf's centre is at (650, 1800), and it heads east. Ada is 60 pixels towards its bow.
  const adaId = await addToken(gm, characterId, { x: 685, y: 1775, rotation: 0 });
  // The GM's second client is the leader.
  await connectUser("gm", YARDS);
  const owner = await connectUser("owner", YARDS);
  await owner.page.evaluate((id) => {
    globalThis.writeCount = 0;
    Hooks.on("updateToken", (token) => void (globalThis.writeCount += Number(token.id === id)));
  }, adaId);
  const expectAda = async (pose, writeCount) => {
    await expect.poll(() => owner.getTokenPose("Ada")).toEqual(pose);
    expect(await owner.page.evaluate(() => globalThis.writeCount)).toBe(writeCount);
  };
  const updateTogether = (updates) =>
    gm.page.evaluate(
      (list) => canvas.scene.updateEmbeddedDocuments("Token", list, {}).then(Boolean),
      updates,
    );

  await test.step("the GM drags the ship by less than its length", async () => {
    await gm.page.evaluate((id) => canvas.scene.tokens.get(id).dragTo({ x: 620, y: 1700 }), WOLF);
    await expectAda({ x: 730, y: 1800, rotation: 0 }, 1);
  });

  await test.step("a player who does not own Ada turns it to the south", async () => {
    await updateToken(owner, WOLF, { rotation: 0 });
    await expectAda({ x: 670, y: 1860, rotation: 90 }, 2);
  });

  await test.step("a token that is dragged with the ship is not moved again", async () => {
    await updateTogether([
      { _id: WOLF, y: 1730 },
      { _id: adaId, y: 1865 },
    ]);
    await expectAda({ x: 670, y: 1890, rotation: 90 }, 3);
    await gm.page.evaluate(
      ([shipId, id]) =>
        Promise.all([
          canvas.scene.tokens.get(id).update({ y: 1895 }),
          canvas.scene.tokens.get(shipId).update({ y: 1760 }),
        ]).then(Boolean),
      [WOLF, adaId],
    );
    await expectAda({ x: 670, y: 1920, rotation: 90 }, 4);
  });

  await test.step("a token that is rotated with the ship turns once, and keeps its position on deck", async () => {
    await updateTogether([
      { _id: adaId, rotation: 180 },
      { _id: WOLF, rotation: 90 },
    ]);
    await expectAda({ x: 610, y: 1860, rotation: 180 }, 6);
  });

  await test.step("moves that are sent at once add up", async () => {
    await gm.page.evaluate(
      (id) =>
        Promise.all([1000, 1400, 1800].map((x) => canvas.scene.tokens.get(id).update({ x }))).then(
          Boolean,
        ),
      WOLF,
    );
    await expectAda({ x: 1790, y: 1860, rotation: 180 }, 9);
  });
});
