import { createCharacter } from "../support/browser/characters.ts";
import { expect, test } from "../support/browser/fixtures.ts";
import { USERS } from "../support/browser/client-page.ts";

const DAMAGE = { action: "damage", points: 1 };

function selectChatMode(client, label) {
  return client.page.getByLabel("Chat mode").selectOption({ label });
}

/** Creates a character that the observer owns, and puts it on the ship. */
async function embarkPassenger(gm, shipName) {
  const uuid = await createCharacter(gm, "Ada", { level: 1, hp: 6 }, "observer");
  const result = await gm.runCommand(shipName, { action: "embark", characters: [{ id: uuid }] });
  expect(result).toMatchObject({ ok: true });
}

function getPermission(client, collectionName, name) {
  return client.page.evaluate(
    ([collection, documentName, userId]) => {
      const document = game[collection].find((candidate) => candidate.name === documentName);
      const user = game.users.get(userId);
      const hasLevel = (level) => document.testUserPermission(user, level);
      return ["OBSERVER", "LIMITED"].find(hasLevel) ?? "NONE";
    },
    [collectionName, name, USERS.observer],
  );
}

function hideShip(gm, shipName) {
  return gm.page.evaluate(
    ([name, userId]) =>
      game.actors
        .getName(name)
        .update({ ownership: { default: 0, [userId]: 0 } })
        .then(Boolean),
    [shipName, USERS.observer],
  );
}

test("notes are shown only to a GM, and the description to every observer", async ({
  gm,
  connectUser,
}) => {
  await gm.openSheet("Sea Wolf", "Ship");
  await gm.fillField(gm.sheet.getByLabel("Notes"), "The mate is a spy.");
  await expect
    .poll(async () => (await gm.getStoredData("Sea Wolf")).notes)
    .toBe("The mate is a spy.");
  await gm.fillField(gm.sheet.getByLabel("Description"), "A black hull.");
  await expect
    .poll(async () => (await gm.getStoredData("Sea Wolf")).description)
    .toBe("A black hull.");
  await gm.saveScreenshot("notes");
  const owner = await connectUser("owner");
  await owner.openSheet("Sea Wolf", "Ship");
  await expect(owner.sheet.getByLabel("Description")).toHaveValue("A black hull.");
  await expect(owner.sheet.locator("textarea")).toHaveCount(1);
  expect(await owner.sheet.innerHTML()).not.toContain("spy");
});

test("the issuing user's chat mode narrows a card's audience @v13", async ({ gm, connectUser }) => {
  const clients = {
    gm,
    owner: await connectUser("owner"),
    observer: await connectUser("observer"),
  };
  const cases = [
    ["gm", "Private", ["gm"]],
    ["gm", "Self", ["gm"]],
    ["owner", "Private", ["gm", "owner"]],
    ["owner", "Blind", ["gm"]],
    ["owner", "Self", ["owner"]],
    ["owner", "Public", ["gm", "owner", "observer"]],
  ] as const;
  const expectedCounts = { gm: 0, owner: 0, observer: 0 };
  for (const [issuer, mode, readers] of cases) {
    await selectChatMode(clients[issuer], mode);
    const { card } = await clients[issuer].runCommand("Sea Wolf", DAMAGE);
    for (const reader of readers) expectedCounts[reader]++;
    for (const [name, client] of Object.entries(clients)) {
      await client.page.waitForFunction((id) => game.messages.has(id), card);
      await expect(client.cards, `${name}, after ${issuer} in ${mode}`).toHaveCount(
        expectedCounts[name],
      );
    }
  }
});

test("a copied ship and the log journal drop a passenger's permissions", async ({ gm }) => {
  await hideShip(gm, "Halcyon");
  await embarkPassenger(gm, "Halcyon");
  await gm.runCommand("Halcyon", DAMAGE);
  await gm.runCommand("Halcyon", { action: "file-log" });
  await expect.poll(() => getPermission(gm, "actors", "Halcyon")).toBe("LIMITED");
  expect(await getPermission(gm, "journal", "Log of Halcyon")).toBe("OBSERVER");

  await gm.getButton("Duplicate", gm.getEntry("Halcyon")).click();
  await expect(gm.getEntry("Halcyon (Copy)")).toHaveCount(1);
  expect(await getPermission(gm, "actors", "Halcyon (Copy)")).toBe("NONE");

  await gm.runCommand("Halcyon", { action: "disembark", force: true });
  await expect.poll(() => getPermission(gm, "journal", "Log of Halcyon")).toBe("NONE");
});

test("a player in the lifeboat follows the ship while alongside, and keeps earlier cards", async ({
  gm,
  connectUser,
}) => {
  await hideShip(gm, "Halcyon");
  await embarkPassenger(gm, "Halcyon");
  const player = await connectUser("observer");
  await gm.openSheet("Halcyon", "Crew");
  await gm.clickAndWaitForCard("Launch a boat");
  await gm.clickAndWaitForCard("Turn");
  await gm.clickAction("Leave in the boat");
  await gm.getButton("Leave in the boat", gm.dialog).click();
  await expect(player.cards).toHaveCount(4);

  await gm.runCommand("Halcyon", DAMAGE);
  await expect(player.cards).toHaveCount(5);
  await player.openSheet("Halcyon");
  await expect(player.getReading("hull")).toHaveText("47 of 48");

  const target = (await gm.getStoredData("Halcyon")).state.engaged[0];
  await gm.runCommand("Halcyon", { action: "disengage", target });
  await expect(player.cards).toHaveCount(6);
  await expect.poll(() => getPermission(gm, "actors", "Halcyon")).toBe("NONE");
  await gm.runCommand("Halcyon", DAMAGE);
  await player.loadPage();
  await expect(player.cards).toHaveCount(6);
});

test("a card from a released version is shown to the ship's present observers", async ({
  gm,
  connectUser,
}) => {
  await gm.runCommand("Sea Wolf", DAMAGE);
  await gm.page.evaluate(async () => {
    const message = game.messages.contents[0];
    const { chatMode: _mode, ...card } = JSON.parse(message.getFlag("bluewater", "card"));
    for (const ship of card.ships) delete ship.observerIds;
    await message.update({ flags: { bluewater: { card: JSON.stringify(card) } } });
  });
  const observer = await connectUser("observer");
  await expect(observer.card).toContainText("16 → 15");
});
