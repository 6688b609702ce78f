import { expect, test } from "../support/browser/fixtures.ts";

async function clickCompendiumButton(client, pack, name) {
  await client.openSidebarTab("Compendiums");
  const button = client.getButton(name, client.page);
  if (!(await button.isVisible())) await client.page.getByText(pack).click();
  await button.click();
}

const runMacro = (client, name) => clickCompendiumButton(client, "Bluewater Macros", `Run ${name}`);

test("a player reads the rules from the compendium", async ({ connectUser }) => {
  const player = await connectUser("observer");
  await clickCompendiumButton(player, "Bluewater Rules", "Read Rules of the Sea");
  await expect(player.dialog.locator("article > h2")).toHaveText([
    "Quick start",
    "First edition",
    "Second edition",
    "Bhakashal",
    "Ragnarok",
    "Hardpoints",
  ]);
  const hardpoints = player.dialog.locator("article").last();
  await expect(hardpoints.getByRole("row", { name: /^Heavy catapult/ })).toContainText("3d12");
  await hardpoints
    .locator("h2")
    .first()
    .evaluate((heading) => heading.scrollIntoView());
  await player.saveScreenshot("rules");
});

test("the fireball macro strikes the targeted ship", async ({ gm }) => {
  await runMacro(gm, "Fireball the targeted ships");
  await expect(gm.notice).toHaveText("Target a ship first.");
  await gm.fixDiceRolls(0.5);
  await gm.page.evaluate(() =>
    canvas.tokens.placeables.find(({ actor }) => actor.name === "Halcyon").setTarget(true),
  );
  await runMacro(gm, "Fireball the targeted ships");
  await expect(gm.cards).toHaveCount(1);
  await expect(gm.card).toContainText("Halcyon is on fire!");
  const { command } = await gm.page.evaluate(() =>
    JSON.parse(game.messages.contents[0].getFlag("bluewater", "card")),
  );
  expect(command).toMatchObject({ cause: "fireball", hitDice: 6 });
  await expect(gm.page.locator(".message-sender")).toHaveText("Halcyon");
});

test("the watch macro passes four hours for the selected ship", async ({ gm }) => {
  await runMacro(gm, "Pass a watch");
  await expect(gm.notice).toHaveText("Select a ship first.");
  await gm.fixDiceRolls(0.5);
  await gm.runCommand("Halcyon", { action: "set-sail", miles: 500 });
  const before = await gm.getWorldTime();
  await gm.page.evaluate(() =>
    canvas.tokens.placeables.find(({ actor }) => actor.name === "Halcyon").control(),
  );
  await runMacro(gm, "Pass a watch");
  await expect.poll(() => gm.getWorldTime()).toBe(before + 4 * 3600);
});

test("the damage report lists for a player the ships they observe, with names as text", async ({
  gm,
  connectUser,
}) => {
  await gm.runCommand("Sea Wolf", { action: "damage", points: 2 });
  await gm.page.evaluate(() => game.actors.getName("Sea Wolf").update({ name: "<b>Wolf</b>" }));
  const player = await connectUser("observer");
  await runMacro(player, "Damage report");
  await expect(player.page.locator(".message-content").last()).toHaveText(
    /^<b>Wolf<\/b>: afloat, hull 14 of 16, \d+ hands$/,
  );
});

test("the image of every ship and crew in the compendiums loads", async ({ gm }) => {
  const images = gm.page.locator("#compendiums img");
  expect(await images.count()).toBeGreaterThan(50);
  const brokenUrls = await images.evaluateAll(async (elements) => {
    for (const image of elements) image.loading = "eager";
    await Promise.allSettled(elements.map((image) => image.decode()));
    return elements.filter(({ naturalWidth }) => naturalWidth === 0).map(({ src }) => src);
  });
  expect(brokenUrls).toEqual([]);
});
