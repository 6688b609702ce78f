/** The ship sheet on a laptop screen: its top part, the search box and the items in the hold. */
import { expectAccessibleInBothThemes } from "../support/browser/accessibility.ts";
import { expect, test } from "../support/browser/fixtures.ts";
import { connectWithShipsAtSea } from "../support/browser/scene.ts";
import { launchShip } from "../support/browser/ships.ts";

const VIEWPORT = { width: 1366, height: 768 };
const SHEET = ".bluewater-sheet";

const getQuickButtons = (client) => client.sheet.locator(".quick .order > :first-child");

function targetShips(client, ...names) {
  return client.page.evaluate((actorNames) => {
    for (const token of canvas.tokens.placeables)
      token.setTarget(actorNames.includes(token.actor.name));
  }, names);
}

test("a fire, a critical, a leak and a day's sail are resolved without a tab", async ({ gm }) => {
  await gm.page.setViewportSize(VIEWPORT);
  await gm.openSheet("Sea Wolf");
  const top = gm.sheet.locator(".masthead");

  await test.step("the sheet takes a third of the width, beside the scene's centre", async () => {
    const sheet = await gm.sheet.boundingBox();
    const board = await gm.page.locator("#board").boundingBox();
    expect(sheet.width).toBeLessThanOrEqual(VIEWPORT.width / 3);
    expect(sheet.x).toBeGreaterThan(board.x + board.width / 2);
    expect(await gm.getTabNames()).toHaveLength(6);
    await expect(getQuickButtons(gm)).toHaveCount(6);
    await gm.clickAction("Show or hide the tabs");
    await expect(gm.sheet.getByRole("tab")).toHaveCount(0);
    expect((await gm.sheet.boundingBox()).height).toBeLessThan(VIEWPORT.height / 2);
  });

  await test.step("three emergencies and every control are above the fold", async () => {
    await gm.fixDiceRolls(0.4);
    for (const name of ["Set sail", "Start a leak", "Start a fire", "Roll a critical hit"])
      await gm.clickAndWaitForCard(name, top);
    for (const kind of ["fire", "leak"]) await expect(gm.getConcern(kind)).toBeVisible();
    for (const element of await gm.sheet.locator(".concern, .controls button").all())
      await expect(element).toBeInViewport({ ratio: 1 });
    await expectAccessibleInBothThemes(gm, SHEET);
    await gm.saveScreenshot("emergencies");
  });

  await test.step("the crew puts the fire out, and the ship sails for a day", async () => {
    await gm.clickAndWaitForCard("Turn", top);
    await gm.clickAndWaitForCard("Hour", top);
    await expect(gm.getConcern("fire")).toHaveCount(0);
    await gm.clickAndWaitForCard("Remove this effect", gm.getConcern("leak"));
    await expect(gm.getConcern("leak")).toHaveCount(0);
    await gm.clickAndWaitForCard("Day", top);
    expect((await gm.getSummary("Sea Wolf")).milesSailed).toBeGreaterThan(10);
    await expect(gm.sheet.getByRole("tab")).toHaveCount(0);
  });
});

test("the search box runs actions from the keyboard, and a moved button is not clicked", async ({
  gm,
}) => {
  await gm.openSheet("Sea Wolf");
  const input = gm.sheet.getByRole("combobox", { name: "Find an action" });
  const activeOption = gm.sheet.getByRole("listbox").getByRole("option", { selected: true });

  await test.step("arrow keys move the active option, and Escape clears the query", async () => {
    await input.fill("fireball");
    await expect(activeOption).toContainText("Start a fire");
    await expectAccessibleInBothThemes(gm, `${SHEET} .masthead`);
    await input.press("ArrowDown");
    await expect(activeOption).not.toContainText(/^Start a fire/);
    await expect(input).toHaveAttribute(
      "aria-activedescendant",
      await activeOption.getAttribute("id"),
    );
    await gm.saveScreenshot("search");
    await input.press("Escape");
    await expect(input).toHaveValue("");
    await expect(input).toHaveAttribute("aria-expanded", "false");
  });

  await test.step("Enter runs an action with its amount, or gives the refusal", async () => {
    await gm.searchAndRun("damage 3");
    await expect(gm.getReading("hull")).toHaveText("13 of 16");
    await expect(input).toBeFocused();
    await expect(input).toHaveValue("");
    await gm.searchAndRun("end voyage");
    await expect(activeOption).toContainText(/Unavailable: .*voyage/);
    await expect(gm.notice).toContainText("voyage");
    await input.fill("zzz");
    await expect(gm.sheet.getByRole("status")).toContainText("No action matches");
    await gm.searchAndRun("edit the crew list");
    await expect(gm.sheet.locator("[data-command=muster]").first()).toBeFocused();
  });

  await test.step("a second click after asking the price does not buy the ship", async () => {
    await gm.openTab("Port");
    await gm.clickAndWaitForCard("Ask the price");
    await expect(gm.getButton("Ask the price")).toHaveCount(0);
    const cardCount = await gm.cards.count();
    await gm.page.mouse.down();
    await gm.page.mouse.up();
    await expect(gm.page.locator(".notification", { hasText: "click was ignored" })).toBeVisible();
    await expect(gm.cards).toHaveCount(cardCount);
  });
});

test("in a fight, shooting is on top and follows the targeted tokens", async ({ connectUser }) => {
  const gm = await connectWithShipsAtSea(connectUser);
  await launchShip(gm, "first-edition/small-galley", "Pirate");
  await launchShip(gm, "first-edition/small-galley", "Bystander", { x: 2500, y: 2000 });
  await gm.runCommand("Sea Wolf", {
    action: "engage",
    target: await gm.page.evaluate(() => game.actors.getName("Bystander").uuid),
  });
  await gm.openSheet("Sea Wolf");
  await targetShips(gm, "Halcyon");
  await expect(gm.sheet.locator(".situation")).toHaveText("Target: Halcyon");
  await expect(getQuickButtons(gm).first()).toHaveText("Shoot a volley");
  await expect(getQuickButtons(gm).filter({ hasText: /fire/i })).toHaveCount(0);

  await test.step("with two targets, the dialog offers only those two", async () => {
    await targetShips(gm, "Halcyon", "Pirate");
    await expect(gm.sheet.locator(".situation")).toHaveText("In a fight");
    await gm.clickAction("Shoot bows");
    await expect(gm.dialog.locator("[name=field-target] option")).toHaveText(["Halcyon", "Pirate"]);
  });

  await test.step("a typed range is not remembered", async () => {
    const range = gm.dialog.locator("[name=field-feet]");
    await range.fill("60");
    await gm.clickAndWaitForCard("Shoot bows", gm.dialog);
    await gm.clickAction("Round");
    await gm.openActionOptions("Shoot bows");
    await expect(range).toHaveValue("");
  });
});

test("an item dropped on a ship can be opened, taken back and removed", async ({ gm }) => {
  const itemUuids = await gm.page.evaluate(async () => {
    const items = [
      { _id: "rope000000000001", name: "<b>Rope</b>", system: { quantity: { value: 3 } } },
      { _id: "lamp000000000001", name: "Lamp", system: {} },
    ];
    const [actor] = await Actor.createDocuments([{ name: "Ada", type: "character", items }]);
    return actor.items.map(({ uuid }) => uuid);
  });
  const getItemNames = (name) =>
    gm.page.evaluate(
      (actorName) => game.actors.getName(actorName).items.map((item) => item.name),
      name,
    );
  const rows = gm.sheet.locator(".hold-items li:has(a)");
  await gm.openSheet("Sea Wolf");
  for (const [index, uuid] of itemUuids.entries()) {
    await gm.sheet.evaluate((sheet, itemUuid) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid: itemUuid }));
      sheet.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, uuid);
    await expect(rows.nth(index)).toBeVisible();
  }
  await expect(rows.first()).toContainText(/<b>Rope<\/b>\s+× 3/);
  await expect.poll(() => getItemNames("Ada")).toEqual([]);
  await expectAccessibleInBothThemes(gm, `${SHEET} [data-section=items]`);
  await gm.saveScreenshot("items");

  await gm.sheet.getByRole("link", { name: "Lamp" }).click();
  await expect(gm.notice).toContainText("no sheet for Lamp");
  await gm.clickAction("Take back <b>Rope</b>");
  await expect(rows).toHaveCount(1);
  await gm.clickAction("Remove Lamp");
  await gm.clickButton("Remove", gm.dialog);
  await expect(rows).toHaveCount(0);
  expect([await getItemNames("Ada"), await getItemNames("Sea Wolf")]).toEqual([
    ["<b>Rope</b>"],
    [],
  ]);
});
