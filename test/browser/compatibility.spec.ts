/** Behaviours of Foundry and its game systems that a module must allow for. See docs/foundry-api.md. */
import { expect, test } from "../support/browser/fixtures.ts";
import { ClientPage } from "../support/browser/client-page.ts";

const CARGO_SHIP = "Cargo Ship (2e)";

async function openTokenConfig(gm, actorName) {
  await gm.page.evaluate((name) => {
    canvas.tokens.placeables
      .findLast(({ actor }) => actor?.name === name)
      .control({ releaseOthers: true });
  }, actorName);
  await gm.page.locator("#board").press("c");
}

const getBarChoices = (gm) => gm.dialog.getByLabel("Bar 1 Attribute").locator("option");

/** Clicks `button` and returns a Seat for the window that it opens. */
async function detachWindow(gm, button, errors) {
  const [popup] = await Promise.all([gm.page.waitForEvent("popup"), button.click()]);
  popup.on("pageerror", (error) => errors.push(String(error.stack)));
  return new ClientPage(popup);
}

test("the directory, imports, token bars and chat log work beside a game system @v13", async ({
  connectUser,
}, testInfo) => {
  const gm = await connectUser("gm", { system: "dcc", level: "seaLevel00000001" });
  const getActorSources = (name) =>
    gm.page.evaluate(
      (actorName) =>
        game.actors.filter((actor) => actor.name === actorName).map((actor) => actor._source),
      name,
    );

  await test.step("the directory buttons are on a row below Foundry's", async () => {
    const [coreBox, firstBox, secondBox] = await Promise.all(
      ["Create Actor", "New Ship", "Roll a Ship"].map((name) =>
        gm.page.getByRole("button", { name }).boundingBox(),
      ),
    );
    expect(firstBox.y).toBeGreaterThanOrEqual(coreBox.y + coreBox.height);
    expect(secondBox.y).toBe(firstBox.y);
  });

  await test.step("Create Actor keeps the ship's portrait", async () => {
    await gm.getButton("Create Actor", gm.page).click();
    await gm.dialog.getByLabel("Name").fill("Plain");
    await gm.getButton("Create", gm.dialog).click();
    await gm.closeSheet();
    const [{ img }] = await getActorSources("Plain");
    expect(img).toBe("modules/bluewater/art/ships/first-edition/small-sailing-ship.svg");
  });

  await test.step("dragging one catalog entry out twice gives two ships", async () => {
    for (const x of [100, 500]) {
      await gm.dragFromCompendium("Bluewater Ships", CARGO_SHIP, gm.page.locator("#board"), {
        x,
        y: 500,
      });
    }
    await expect(gm.getEntry(CARGO_SHIP)).toHaveCount(2);
  });

  await test.step("Token Configuration keeps the hull bar and offers crippling points", async () => {
    await gm.page.evaluate((name) => {
      const { actor } = canvas.tokens.placeables.at(-1);
      return actor.update({ name }).then(Boolean);
    }, "Second");
    await gm.runCommand("Second", { action: "damage", points: 4 });
    await openTokenConfig(gm, "Second");
    await gm.dialog.getByLabel("Bar 2 Attribute").selectOption("crippling");
    await gm.getButton("Update Token", gm.dialog).click();
    const { hull, gauges } = await gm.getSummary("Second");
    const getBars = () =>
      gm.page.evaluate(() => {
        const token = canvas.tokens.placeables.at(-1).document;
        return ["bar1", "bar2"].map((bar) => token.getBarAttribute(bar));
      });
    await expect.poll(getBars).toMatchObject([
      { value: hull.max - 4, max: hull.max },
      { value: gauges[0].value, max: gauges[0].max },
    ]);
  });

  await test.step("the system's own types keep their inferred attributes", async () => {
    await gm.page.evaluate(async () => {
      const actor = await Actor.create({ name: "Brand", type: "Player" });
      const token = await actor.getTokenDocument({ actorLink: true });
      await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
    });
    await openTokenConfig(gm, "Brand");
    await expect(getBarChoices(gm)).toHaveText(["None", "hp", "experience"]);
    await gm.getButton("Close window", gm.dialog).click();
  });

  await test.step("bluewater.card fires once a card, although the system flags each message", async () => {
    await gm.page.evaluate(() => {
      globalThis.announcedIds = [];
      Hooks.on("bluewater.card", ({ card }) => announcedIds.push(card));
    });
    const getLastMessage = () => gm.page.evaluate(() => game.messages.contents.at(-1)._source);
    const expectedIds = [];
    await gm.fixDiceRolls(0.3);
    while (expectedIds.length < 3) {
      await gm.runCommand("Sea Wolf", { action: "ignite" });
      await expect.poll(getLastMessage).toMatchObject({ flags: { core: { canPopout: true } } });
      expectedIds.push((await getLastMessage())._id);
    }
    await expect.poll(() => gm.page.evaluate(() => announcedIds)).toEqual(expectedIds);
  });

  await test.step("the newest card's buttons are in view, also after a reload", async () => {
    await expect(gm.getButton("Undo", gm.card)).toBeInViewport({ ratio: 1 });
    await expect(gm.cards.first(), "the log overflows").not.toBeInViewport({ ratio: 1 });
    await gm.saveScreenshot("sidebar");
    await gm.loadPage();
    await expect(gm.getButton("Undo", gm.card)).toBeInViewport({ ratio: 1 });
  });

  await test.step("a card that is redrawn does not scroll a user who is reading older ones", async () => {
    const scroller = gm.page.locator(".chat-scroll");
    await scroller.evaluate((element) => element.scroll({ top: 0 }));
    await gm.page.evaluate(() => ui.chat.updateMessage(game.messages.contents.at(-1)));
    await expect(gm.cards).toHaveCount(4);
    expect(await scroller.evaluate((element) => element.scrollTop)).toBe(0);
  });

  await test.step("tokens that the battle panel creates are on the viewed level", async () => {
    await gm.getButton("Battle", gm.page).click();
    await gm.getButton("Launch two longships", gm.page).click();
    await expect.poll(() => gm.getTokenView("Karve")).toBeDefined();
    const levels = await gm.page.evaluate(() =>
      canvas.scene.tokens.contents.slice(-2).map((token) => token._source.level ?? null),
    );
    const expectedLevel = testInfo.project.metadata.generation >= 14 ? "seaLevel00000001" : null;
    expect(levels).toEqual([expectedLevel, expectedLevel]);
  });
});

test("sheets and cards work in detached windows", async ({ connectUser, errors }, testInfo) => {
  test.skip(testInfo.project.metadata.generation < 14, "v13 has no detached windows");
  const gm = await connectUser("gm", { system: "dnd5e" });

  await test.step("the hull is trackable where the system replaces the registry at setup", async () => {
    await openTokenConfig(gm, "Halcyon");
    await expect(getBarChoices(gm)).toHaveText(["None", "hull", "crippling"]);
    await gm.getButton("Close window", gm.dialog).click();
  });

  await gm.openSheet("Halcyon");
  const sheetWindow = await detachWindow(gm, gm.getButton("Detach window"), errors);
  const chatWindow = await detachWindow(gm, gm.getButton("Detach the chat", gm.page), errors);

  await test.step("a detached sheet runs a command from a typed value", async () => {
    await sheetWindow.sheet.getByLabel(/^Damage: .*points$/i).fill("5");
    await sheetWindow.clickAction("Damage");
    await expect(sheetWindow.getReading("hull")).toHaveText("43 of 48");
    await sheetWindow.saveScreenshot("detached");
  });

  await test.step("a detached card answers its buttons", async () => {
    await chatWindow.clickUndo();
    await expect(sheetWindow.getReading("hull")).toHaveText("48 of 48");
  });

  await test.step("a dialog opens in the detached window that asked for it", async () => {
    await sheetWindow.sheet
      .getByRole("button", { name: /Start a fire/ })
      .and(sheetWindow.page.locator("[data-options]"))
      .click();
    await expect(sheetWindow.dialog).toBeVisible();
    await sheetWindow.dialog.locator("[type=submit]").click();
    await expect(chatWindow.cards).toHaveCount(2);
  });

  await test.step("a detached sheet saves its fields", async () => {
    await sheetWindow.fillField(sheetWindow.sheet.getByLabel("Name", { exact: true }), "Petrel");
    await expect(gm.getEntry("Petrel")).toBeVisible();
  });
});
