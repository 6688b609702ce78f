import { ClientPage } from "../support/browser/client-page.ts";
import { expect, test } from "../support/browser/fixtures.ts";

const openHud = async (client, name) => {
  await client.clickToken(name, { button: "right", modifiers: ["Shift"] });
  return client.page.locator("#token-hud");
};

const enterText = async (field, text) => {
  await field.fill(text);
  await field.press("Enter");
};

const getDocumentNames = ({ page }) =>
  page.evaluate(() => ({
    actors: game.actors.map(({ name }) => name),
    scenes: game.scenes.map(({ id }) => id),
    tokens: game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ name }) => name)),
    cardCount: game.messages.size,
  }));

test("the token HUD damages, repairs, ignites and shoots, and cards name each ship as its reader knows it", async ({
  gm,
  connectUser,
}) => {
  const owner = await connectUser("owner");
  const hud = await openHud(gm, "Sea Wolf");
  const field = hud.getByLabel("Hull damage or repair");

  await test.step("the field takes damage and repair, and explains other text", async () => {
    await enterText(field, "-3");
    await expect(gm.card).toContainText("Sea Wolf takes 3 hull damage.");
    const { hull } = await gm.getSummary("Sea Wolf");
    await enterText(field, "+2");
    await expect(gm.card).toContainText(`Hull ${hull.max - 3} → ${hull.max - 1}`);
    await expect(gm.card.getByText(/^Rules: /)).toBeHidden();
    await enterText(field, "lots");
    await expect(gm.notice).toContainText("“lots” is not a number of hull points.");
  });

  await test.step("the buttons act at once", async () => {
    await gm.fixDiceRolls(0.3);
    for (const name of ["Start a fire", "Roll a critical hit", "Round"])
      await gm.clickAndWaitForCard(name, hud);
    await gm.saveScreenshot("hud");
  });

  await test.step("a player cannot repair, and has no HUD on another's ship", async () => {
    await enterText((await openHud(owner, "Sea Wolf")).getByLabel("Hull damage"), "+2");
    await expect(owner.notice).toContainText("Only the GM can restore hull points here.");
    await expect(await openHud(owner, "Halcyon")).toHaveCount(0);
  });

  await test.step("an unknown attacker has one label on every card", async () => {
    const target = await gm.page.evaluate(() => game.actors.getName("Sea Wolf").uuid);
    await gm.fixDiceRolls(0.9);
    const shot = { action: "shoot", target, engine: 1, feet: 200, force: true };
    expect(await gm.runCommand("Halcyon", shot)).toMatchObject({ ok: true });
    await expect(owner.card).toContainText(/Sea Wolf is hit by Large sailing ship 1\./i);
    await gm.runCommand("Halcyon", { action: "collide", target });
    await expect(owner.card).toContainText(/collides with Large sailing ship 1 /i);
    await expect(owner.page.locator("#chat-log")).not.toContainText("Halcyon");
    await owner.saveScreenshot("labels");
  });
});

test("the example is created and removed from the settings, on a new scene if the viewed one is unsuitable", async ({
  gm,
}) => {
  await gm.runCommand("Sea Wolf", { action: "damage" });
  const before = await getDocumentNames(gm);
  await gm.getButton("Game Settings", gm.page).click();
  await gm.getButton("Create the example", gm.page).click();
  await expect(gm.notice).toContainText("The example is ready.");
  const created = await getDocumentNames(gm);
  expect(created.tokens).toEqual([...before.tokens, "Wayfarer", "Black Gull"]);
  expect(created.scenes).toHaveLength(2);
  expect(await gm.runCommand("Wayfarer", { action: "sail-route" })).toMatchObject({ ok: true });
  await gm.getButton("Remove the example", gm.page).click();
  await gm.getButton("Remove the example", gm.page.locator(".bluewater-dialog")).click();
  await expect.poll(() => getDocumentNames(gm)).toEqual(before);
});

test("the bare address opens on the example, with two characters aboard", async ({ page }) => {
  const gm = await new ClientPage(page).loadPage(process.env.FAKE_FOUNDRY_URL);
  await expect(page.locator("#example-hint")).toContainText("Try this");
  expect((await getDocumentNames(gm)).actors).toEqual(["Wayfarer", "Black Gull", "Astrid", "Bram"]);
  expect((await gm.getStoredData("Wayfarer")).state.party).toMatchObject([
    { name: "Astrid", posts: ["captain"] },
    { name: "Bram", posts: ["navigator"] },
  ]);
  await gm.clickToken("Black Gull", { button: "right" });
  await gm.clickAndWaitForCard("Volley at the target", await openHud(gm, "Wayfarer"));
  await expect(gm.card).toContainText("Black Gull");
  await gm.saveScreenshot("example");
  await gm.getButton("Fleet", page).click();
  await gm.clickAndWaitForCard("Round", page.locator(".bluewater-fleet"));
  expect((await gm.getSummary("Black Gull")).tactics).toMatchObject({
    allegiance: "enemy",
    helm: { pace: "full" },
  });
  expect((await gm.getSummary("Wayfarer")).tactics.allegiance).toBe("party");
});
