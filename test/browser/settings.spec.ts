import { expect, test } from "../support/browser/fixtures.ts";

test("every option is on one screen with its line, and a change reaches every client", async ({
  gm,
  connectUser,
}) => {
  const owner = await connectUser("owner");
  await expect(owner.getButton("Game Settings", owner.page)).toHaveCount(0);
  const options = await gm.page.evaluate(() =>
    game.modules.get("bluewater").api.core.ruleOptions(),
  );
  expect((await owner.getRules()).options).toEqual({});

  await gm.changeSettings(async (window) => {
    // World time, the visual effects, the sea trial and the two example buttons have lines too.
    await expect(window.locator(".form-group + .hint")).toHaveCount(options.length + 5);
    await expect(window.getByLabel("Voyages move world time")).toBeChecked();
    await window.locator('[name="bluewater.navigation-checks"]').selectOption("daily");
    await window.locator('[name="bluewater.wind-speed"]').check();
    await gm.saveScreenshot("settings");
  });
  const chosen = { "navigation-checks": "daily", "wind-speed": true };
  await expect.poll(async () => (await owner.getRules()).options).toEqual(chosen);
  await gm.loadPage();
  expect((await gm.getRules()).options).toEqual(chosen);
});

test("a player's open sheet is redrawn when a setting changes", async ({ gm, connectUser }) => {
  const owner = await connectUser("owner");
  await owner.openSheet("Sea Wolf");
  const drawn = await owner.getReading("speed").elementHandle();
  await gm.changeSettings((window) => window.locator('[name="bluewater.wind-speed"]').check());
  await expect.poll(() => drawn.evaluate((reading) => reading.isConnected)).toBe(false);
  await expect(owner.getReading("speed")).toBeVisible();
});
