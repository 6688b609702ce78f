import { expectAccessibleInBothThemes } from "../support/browser/accessibility.ts";
import { expect, test } from "../support/browser/fixtures.ts";

const NAME = "<b>Gull</b> & Co";

test("the GM imports, updates, uses, saves and deletes vessel types", async ({ gm }) => {
  const typesWindow = gm.page.locator(".bluewater-vessel-types");
  const storedRows = typesWindow.locator(".stored-types tbody tr");
  const cells = typesWindow.getByLabel("Or paste cells");
  await gm.getButton("Vessel Types", gm.page).click();

  await test.step("the downloaded template imports", async () => {
    const download = gm.page.waitForEvent("download");
    await gm.getButton("Download a template", typesWindow).click();
    await typesWindow.getByLabel("CSV file").setInputFiles(await (await download).path());
    await gm.getButton("Import 2 types", typesWindow).click();
    await expect(storedRows).toHaveText([/Coastal Trader/, /Grain Cog/]);
  });

  await test.step("a bad cell is located, and nothing can be imported", async () => {
    await cells.fill(`name\tbased on\thull\n${NAME}\tcog\t33\nGrain Cog\tcog\tmany`);
    await expect(typesWindow.getByRole("alert")).toContainText('Row 3, column "hull"');
    await expect(typesWindow.getByRole("button", { name: /^Import/ })).toHaveCount(0);
  });

  await test.step("a second import updates by name, and names stay text", async () => {
    await cells.fill(`name\tbased on\thull\n${NAME}\tcog\t33\ngrain cog\tcog\t44`);
    await expect(typesWindow.locator(".preview tbody tr")).toHaveText([/New$/, /Update$/]);
    await gm.saveScreenshot("preview");
    await expectAccessibleInBothThemes(gm, ".bluewater-vessel-types");
    await gm.getButton("Import 2 types", typesWindow).click();
    await expect(storedRows).toContainText([NAME, "Coastal Trader", /grain cog.*44/]);
  });

  await test.step("a deleted type leaves the list", async () => {
    await gm.getButton("Delete grain cog", typesWindow).click();
    await gm.getButton("Delete", gm.page.locator(".bluewater-dialog")).click();
    await expect(storedRows).toHaveCount(2);
    await gm.toggleTheme();
    await gm.saveScreenshot("list");
    await gm.getButton("Close window", typesWindow).click();
  });

  await test.step("New Ship launches a type, and a ship is saved as one", async () => {
    await gm.getButton("New Ship", gm.page).click();
    await gm.dialog.getByRole("combobox").selectOption({ label: `${NAME} (custom type)` });
    await gm.dialog.getByRole("textbox").press("Enter");
    await gm.openTab("Ship");
    expect((await gm.getSummary(NAME)).hull.max).toBe(33);
    await gm.clickAction("Save as a type");
    const nameField = gm.page.getByLabel("Type name");
    await nameField.fill("Tern");
    await nameField.press("Enter");
    await expect(gm.notice).toHaveText("Tern is now a type in New Ship.");
    const stored = await gm.page.evaluate(() => game.settings.get("bluewater", "vessel-types"));
    expect(JSON.parse(stored).format).toBe(1);
    expect(JSON.parse(stored).types.at(-1)).toMatchObject({ name: "Tern", hull: 33 });
  });

  await test.step("a table's row that names a type sights a ship of that type", async () => {
    const encounterTable = await gm.page.evaluate(async () => {
      const results = [{ name: "", description: "<p>coastal trader</p>", range: [1, 2] }];
      const [{ id }] = await RollTable.createDocuments([{ name: "Lane", formula: "", results }]);
      return `RollTable.${id}`;
    });
    await gm.fixDiceRolls(0.5);
    await gm.runCommand(NAME, { action: "lay-route", legs: [{ miles: 300, encounterTable }] });
    await gm.runCommand(NAME, { action: "sail-route" });
    await gm.runCommand(NAME, { action: "encounter" });
    await gm.clickAndWaitForCard("Play the chase", gm.getConcern("sighting"));
    const name = await gm.page.evaluate(() => game.actors.contents.at(-1).name);
    expect(name).toMatch(/ \(Coastal Trader\)$/);
    expect((await gm.getSummary(name)).hull.max).toBe(24);
  });
});
