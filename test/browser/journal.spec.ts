import { expect, test } from "../support/browser/fixtures.ts";

const FILE = { action: "file-log" };

function getJournalPages(client) {
  return client.page.evaluate(() =>
    Object.fromEntries(
      game.journal.map(({ name, pages }) => [name, pages.map((page) => page._source.text.content)]),
    ),
  );
}

async function openJournal(client, name) {
  await client.page.bringToFront();
  await client.openSidebarTab("Journal");
  await client.getEntry(name, "journal").getByText(name).click();
  return client.dialog;
}

async function fileDamage(client, name, points) {
  await client.runCommand(name, { action: "damage", points });
  return client.runCommand(name, FILE);
}

test("the observers' journal has no secret, and no name that they do not know", async ({
  gm,
  connectUser,
}) => {
  const [owner, observer] = [await connectUser("owner"), await connectUser("observer")];
  await gm.page.evaluate(() => game.actors.getName("Halcyon").update({ name: "<b>Halcyon</b>" }));
  await gm.fixDiceRolls(0.5);
  await gm.runCommand("Sea Wolf", { action: "set-sail", miles: 500 });
  await gm.runCommand("Sea Wolf", { action: "advance", seconds: "9 days", unattended: true });
  await gm.runCommand("Sea Wolf", { action: "encounter", what: "pirate" });
  await gm.runCommand("Sea Wolf", { action: "let-pass" });
  await gm.queueDiceRolls("d6: 1 1");
  await gm.runCommand("Sea Wolf", { action: "collide", target: "Actor.halcyon000000001" });
  expect(await owner.runCommand("Sea Wolf", FILE)).toMatchObject({ ok: true });

  const whole = await openJournal(gm, "Log of Sea Wolf (GM)");
  await expect(whole).toContainText("Sea Wolf collides with <b>Halcyon</b>");
  const secrets = await whole.locator("li", { hasText: "Secret:" }).allInnerTexts();
  expect(secrets.length).toBeGreaterThan(0);
  const shared = await openJournal(observer, "Log of Sea Wolf");
  await expect(shared.getByRole("heading", { level: 2 })).toHaveText("Days 1–10");
  await expect(shared).toContainText(/Sea Wolf collides with (?!.*Halcyon)[\w ]+ 1 /);
  await expect(observer.page.locator("#journal .entry")).toHaveCount(1);
  for (const secret of [...secrets.map((text) => text.replace("Secret: ", "")), "Halcyon"]) {
    await expect(observer.page.locator("body")).not.toContainText(secret);
  }
  await gm.saveScreenshot("journal-gm");
  await observer.saveScreenshot("journal-player");
});

test("pages are added and never rewritten, and a redone filing adds none", async ({ gm }) => {
  await fileDamage(gm, "Halcyon", 1);
  await gm.page.evaluate(async () => {
    const journal = game.journal.find(({ name }) => name.endsWith("(GM)"));
    const edit = { _id: journal.pages.contents[0].id, text: { content: "Edited" } };
    await journal.updateEmbeddedDocuments("JournalEntryPage", [edit]);
    await journal.update({ name: "Renamed" });
  });
  await gm.clickUndo();
  await expect(gm.card).toContainText("Undone");
  await gm.runCommand("Halcyon", FILE);
  expect((await getJournalPages(gm)).Renamed).toEqual(["Edited"]);

  // The same thing happening again is not the same page.
  await fileDamage(gm, "Halcyon", 1);
  const [first, second] = (await getJournalPages(gm))["Log of Halcyon"];
  expect((await getJournalPages(gm)).Renamed).toEqual(["Edited", first]);
  expect(second).toBe(first);
});

test("a journal that is deleted, or a GM's that is shown to a player, is begun anew", async ({
  gm,
  connectUser,
}) => {
  const owner = await connectUser("owner");
  await fileDamage(gm, "Sea Wolf", 1);
  await gm.page.evaluate(async () => {
    const findJournal = (name) => game.journal.find((journal) => journal.name === name);
    await findJournal("Log of Sea Wolf").delete();
    await findJournal("Log of Sea Wolf (GM)").update({
      name: "Shown",
      "ownership.player0000000001": 2,
    });
    await game.actors.getName("Sea Wolf").update({ "ownership.player0000000001": 0 });
  });
  await fileDamage(gm, "Sea Wolf", 2);
  const pages = Object.entries(await getJournalPages(gm)).map(([name, { length }]) => [
    name,
    length,
  ]);
  expect(Object.fromEntries(pages)).toEqual({
    Shown: 1,
    "Log of Sea Wolf": 1,
    "Log of Sea Wolf (GM)": 1,
  });
  await expect(owner.page.locator("#journal .entry")).toHaveText(["Shown"]);
});

test("a copy of a ship and an unlinked token each keep a log of their own", async ({ gm }) => {
  await fileDamage(gm, "Halcyon", 1);
  await gm.getButton("Duplicate", gm.getEntry("Halcyon")).click();
  await expect(gm.getEntry("Halcyon (Copy)")).toHaveCount(1);
  await fileDamage(gm, "Halcyon (Copy)", 2);
  await gm.page.evaluate(async () => {
    const { document } = canvas.tokens.placeables[1];
    await document.update({ actorLink: false });
    for (const action of ["damage", "file-log"])
      await game.modules.get("bluewater").api.run(document.actor, { action });
  });
  const pages = await gm.page.evaluate(() => game.journal.map((journal) => journal.pages.size));
  expect(pages).toEqual([1, 1, 1, 1, 1, 1]);
});

test("if the journal cannot be written, the log is kept", async ({ gm, connectUser, errors }) => {
  const owner = await connectUser("owner");
  await gm.runCommand("Sea Wolf", { action: "damage" });
  const before = await gm.getStoredData("Sea Wolf");
  await gm.page.evaluate(() => Hooks.on("preCreateJournalEntryPage", () => false));
  const { message } = await owner.runCommand("Sea Wolf", FILE);
  expect(message).toContain("The log was not written to the journal");
  await expect.poll(() => errors.length).toBe(1);
  expect(errors.pop()).toContain("was not written");

  await gm.page.close();
  await owner.page.waitForFunction(() => !game.users.activeGM);
  expect((await owner.runCommand("Sea Wolf", FILE)).reason.code).toBe("needs-gm");
  expect(await owner.getStoredData("Sea Wolf")).toEqual(before);
});

test("a full log files itself, and a changed die does not file it twice", async ({ gm }) => {
  await gm.runCommand("Halcyon", { action: "damage" });
  await gm.page.evaluate(() => {
    const ship = game.actors.getName("Halcyon");
    return ship.update({ "system.state.log": Array(240).fill(ship.system.state.log[0]) });
  });
  await gm.queueDiceRolls("d20: 6");
  await gm.runCommand("Halcyon", { action: "critical" });
  // A 6 and a 7 are the same critical hit.
  await gm.changeDie(6, 7);
  await expect(gm.card).toContainText("1d20: 7");
  const pages = (await getJournalPages(gm))["Log of Halcyon (GM)"];
  expect(pages.map((page) => page.match(/<li>/g).length)).toEqual([241]);
});
