import { expect, test } from "../support/browser/fixtures.ts";
import { addToken } from "../support/browser/scene.ts";

const getNameField = (gm) => gm.sheet.getByLabel("Name", { exact: true });

test("one click rolls a whole ship, of the books that the world uses", async ({ gm }) => {
  // Every die shows its highest face: the last vessel, the best hull, and the last of each list.
  await gm.fixDiceRolls(1);
  await gm.getButton("Roll a Ship", gm.page).click();
  await expect(getNameField(gm)).toHaveValue("Winter Widow");
  await expect(gm.sheet).toContainText("Hardpoint Frigate · Oops, I'm at Sea");
  await expect(gm.getReading("hull")).toHaveText("60 of 60");
  await gm.openTab("Crew");
  await expect(gm.sheet.getByLabel("Crew quality")).toHaveValue("crack");
  await expect(gm.sheet.getByLabel("Captain", { exact: true })).toHaveValue("Ysolt Yawl");
  await gm.saveScreenshot("rolled");
});

test("a ship is rolled by its book, or by its type", async ({ gm }) => {
  await gm.fixDiceRolls(0.5);
  await gm.getButton("New Ship", gm.page).click();
  await gm.dialog.getByLabel("Vessel").selectOption("bhakashal");
  await gm.getButton("Create the ship", gm.dialog).click();
  await expect(gm.sheet).toContainText("Building Bhakashal");
  await expect(getNameField(gm)).toHaveValue("Idle Magpie");
  await gm.closeSheet();

  await gm.getButton("New Ship", gm.page).click();
  await gm.dialog.getByLabel("Vessel").selectOption("first-edition/large-sailing-ship");
  await gm.dialog.getByLabel("Name").fill("<b>Tub</b>");
  await gm.dialog.getByLabel("Roll the ship").check();
  await gm.getButton("Create the ship", gm.dialog).click();
  await expect(getNameField(gm)).toHaveValue("<b>Tub</b>");
  await expect(gm.getReading("hull")).toHaveText("24 of 24");
});

test("the GM builds a custom ship, which is the same when exported and imported", async ({
  gm,
  connectUser,
}) => {
  await gm.openSheet("Sea Wolf", "Ship");
  await gm.fillField(gm.sheet.getByLabel("Sail, inches"), "20");
  await expect(gm.getReading("speed")).toHaveText("20″ under sail");
  await gm.fillField(gm.sheet.getByLabel("Length overall"), "200");
  await expect(gm.sheet).toContainText(/Length\s*200 ft\s*H/);
  await gm.fillField(gm.sheet.getByLabel("Masts"), "0");
  await expect(gm.notice).toContainText(/Masts.*1.*9/);
  await expect(gm.sheet.getByLabel("Masts")).toHaveValue("1");
  await gm.openTab("Ship");
  await gm.getButton("Reset the design").hover();
  await gm.saveScreenshot("design");

  const owner = await connectUser("owner");
  await owner.openSheet("Sea Wolf", "Ship");
  await expect(owner.sheet).toContainText(/Length\s*200 ft/);
  await expect(owner.sheet.getByLabel("Length overall")).toHaveCount(0);

  const id = await gm.page.evaluate(async () => {
    const { _id, ...saved } = JSON.parse(JSON.stringify(game.actors.getName("Sea Wolf")._source));
    return (await Actor.createDocuments([{ ...saved, name: "Sister ship" }]))[0].id;
  });
  expect(await gm.getSummary("Sister ship")).toEqual(await gm.getSummary("Sea Wolf"));
  await addToken(gm, id, {});
  expect((await gm.getTokenView("Sister ship")).height).toBe(200 / 5);

  await gm.clickAndWaitForCard("Reset the design");
  await expect(gm.getReading("speed")).toHaveText("12″ under sail");
});
