import { expect, test } from "../support/browser/fixtures.ts";

const KEY = "first-edition/critical-hit";
const NAME = /^Critical hit/;

async function importCriticals(gm) {
  await gm.page.bringToFront();
  await gm.openSidebarTab("Compendiums");
  const pack = gm.page.locator(".pack", { hasText: "Bluewater Tables" });
  if ((await pack.getAttribute("open")) === null) await pack.getByText("Bluewater Tables").click();
  const before = await gm.page.locator("#tables .entry").count();
  await pack.getByRole("button", { name: /^Import Critical hit \(Oops/ }).click();
  await gm.openSidebarTab("Tables");
  await gm.page.locator("#tables .entry").nth(before).getByText(NAME).click();
  return gm.page.locator(".table-editor").nth(before);
}

/** Replaces the rows of the world's last table, as a macro or a fast typist would. */
function rewriteTable(gm, formula, rows) {
  return gm.page.evaluate(
    async ([dice, list]) => {
      const table = game.tables.contents.at(-1);
      await table.deleteEmbeddedDocuments(
        "TableResult",
        table.results.map(({ id }) => id),
      );
      await table.update({ formula: dice });
      const results = list.map(([from, to, name]) => ({ name, range: [from, to] }));
      await table.createEmbeddedDocuments("TableResult", results);
    },
    [formula, rows],
  );
}

async function rollCritical(client, face) {
  await client.queueDiceRolls(`d20: ${face}`);
  await client.runCommand("Sea Wolf", { action: "critical" });
  return client.page.evaluate(
    () => JSON.parse(game.messages.contents.at(-1).getFlag("bluewater", "card")).events[0],
  );
}

test("no imported table changes anything until it is edited", async ({ gm }) => {
  await gm.openSidebarTab("Compendiums");
  await gm.page.getByText("Bluewater Tables").click();
  const imports = gm.page.getByRole("button", { name: /^Import / });
  await imports.evaluateAll((all) => all.forEach((element) => element.click()));
  await expect(gm.page.locator("#tables .entry")).toHaveCount(await imports.count());
  await gm.loadPage();
  expect((await gm.getRules()).tables).toEqual({});
  await expect(gm.notice).toHaveCount(0);
});

test("an edited copy is rolled for everyone, until it is deleted", async ({ gm, connectUser }) => {
  const owner = await connectUser("owner");
  const [lowest, highest] = [await rollCritical(gm, 6), await rollCritical(gm, 20)];
  expect(lowest.values).not.toEqual(highest.values);
  const editor = await importCriticals(gm);
  const results = editor.getByLabel("Result", { exact: true });
  const words = await results.last().inputValue();
  await gm.fillField(results.nth(3), ` ${words.toUpperCase().replaceAll(" ", "  ")}`);
  await gm.fillField(editor.getByLabel("Formula"), "D20");
  for (const client of [gm, owner])
    await expect.poll(async () => (await client.getRules()).tables[KEY]?.formula).toBe("D20");
  await gm.saveScreenshot("table");
  expect((await rollCritical(gm, 6)).values).toEqual(highest.values);

  await gm.getButton("Delete", gm.page.locator("#tables")).click();
  for (const client of [gm, owner])
    await expect.poll(async () => (await client.getRules()).tables).toEqual({});
  expect((await rollCritical(gm, 6)).values).toEqual(lowest.values);
});

const INVALID_TABLES = [
  {
    defect: "a gap",
    rows: [
      [12, 20, "fire"],
      [1, 10, "fire"],
    ],
    expectedText: "12–20",
  },
  {
    defect: "an overlap",
    rows: [
      [1, 10, "fire"],
      [10, 20, "fire"],
    ],
    expectedText: "10–20",
  },
  { defect: "an unknown result", rows: [[1, 20, "<b>Kraken</b>"]], expectedText: "<b>Kraken</b>" },
  { defect: "a bad formula", formula: "lots", rows: [[1, 20, "fire"]], expectedText: "lots" },
];

test("an invalid table is reported to the GM once, and not used", async ({ gm, connectUser }) => {
  const owner = await connectUser("owner");
  await importCriticals(gm);
  for (const { defect, formula = "1d20", rows, expectedText } of INVALID_TABLES) {
    await test.step(defect, async () => {
      await rewriteTable(gm, formula, rows);
      await expect(gm.notice).toContainText(expectedText);
      await expect(gm.notice).toContainText(/The table “Critical hit.*” cannot be used/);
      expect((await gm.getRules()).tables).toEqual({});
      await rollCritical(gm, 6);
      await expect(gm.page.locator(".notification", { hasText: expectedText })).toHaveCount(1);
      await expect(owner.notice).toHaveCount(0);
    });
  }
  await gm.loadPage();
  await expect(gm.notice).toContainText(INVALID_TABLES.at(-1).expectedText);
});

test("of two edited copies the first by name is used, and the GM is told which", async ({ gm }) => {
  for (const [name, formula, highest] of [
    ["B", "1d4", 4],
    ["A", "3D6", 18],
  ]) {
    const editor = await importCriticals(gm);
    await gm.fillField(editor.getByLabel("Table name"), name);
    await rewriteTable(gm, formula, [[1, highest, "FIRE"]]);
  }
  await expect(gm.notice).toContainText("Bluewater uses the first by name, “A”");
  expect((await gm.getRules()).tables[KEY].formula).toBe("3D6");
});

test("a changed die is read on the table as it is now", async ({ gm }) => {
  await rollCritical(gm, 6);
  await importCriticals(gm);
  await rewriteTable(gm, "d20", [[1, 20, "fire"]]);
  await gm.changeDie(6, 2);
  await expect.poll(async () => (await gm.getSummary("Sea Wolf")).burning).toBe(true);
});

test("an encounter table takes the GM's own words, as text", async ({ gm }) => {
  await gm.openSidebarTab("Compendiums");
  await gm.page.getByText("Bluewater Tables").click();
  await gm.page.getByRole("button", { name: /^Import Coastal.*Oops/ }).click();
  await expect(gm.page.locator("#tables .entry")).toHaveCount(1);
  await rewriteTable(gm, "d6", [[1, 6, "<i>The Flying Dutchman</i>"]]);
  await gm.runCommand("Sea Wolf", { action: "encounter" });
  await expect(gm.card).toContainText("<i>The Flying Dutchman</i>");
});
