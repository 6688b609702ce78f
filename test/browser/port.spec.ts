import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { expectAccessible } from "../support/browser/accessibility.ts";
import { expect, test } from "../support/browser/fixtures.ts";
import { USERS } from "../support/browser/client-page.ts";

/** Every die shows its middle face: a moderate breeze, 10% lost to currents, every check made. */
const MIDDLE_FACE = 0.5;

const getSection = (client, id) => client.sheet.locator(`[data-section=${id}]`);

function getTrade(client, name = "Halcyon") {
  return client.page.evaluate((actorName) => {
    const { core, fleetOf } = game.modules.get("bluewater").api;
    const actor = game.actors.getName(actorName);
    return core.tradeOf(fleetOf(actor), actor.uuid);
  }, name);
}

async function downloadCsv(client, name) {
  const download = client.page.waitForEvent("download");
  await client.clickAction(name);
  const text = readFileSync(await (await download).path(), "utf8");
  return Papa.parse(text, { header: true, skipEmptyLines: true }).data;
}

function setOwnership(gm, userName, level) {
  return gm.page.evaluate(
    ([user, input]) => game.actors.getName("Halcyon").update({ [`ownership.${user}`]: input }),
    [USERS[userName], level],
  );
}

test("a used cog is bought, manned, laden and sailed, and its profit shared", async ({ gm }) => {
  const expectPurse = (sum) => expect(gm.getReading("purse")).toContainText(`The ship has ${sum}.`);
  /** Presses a button, takes it back, and presses it again. */
  const clickUndoAndRepeat = async (name) => {
    const before = await getTrade(gm);
    await gm.clickAndWaitForCard(name);
    const after = await getTrade(gm);
    expect(after).not.toEqual(before);
    await gm.clickUndo();
    await expect.poll(() => getTrade(gm)).toEqual(before);
    await gm.clickAndWaitForCard(name);
    expect(await getTrade(gm)).toEqual(after);
  };
  await gm.openSheet("Halcyon");
  await gm.fixDiceRolls(MIDDLE_FACE);
  await gm.openTab("Hold");
  await gm.saveScreenshot("no-purse");
  await gm.sheet.getByLabel("Open a purse: Gold pieces").fill("12,000");
  await gm.clickAndWaitForCard("Open a purse");

  await gm.openTab("Port");
  await gm.fillField(getSection(gm, "harbour").getByLabel("Port", { exact: true }), "Ternhaven");
  await gm.fillField(gm.sheet.getByLabel("Next port"), "Skua Roads");
  await gm.sheet.getByLabel("Its size").selectOption("Major port");
  await expect(gm.sheet.getByLabel("Bargaining")).toHaveValue("14");
  await gm.fillField(gm.sheet.getByLabel("Bargaining"), "12");
  await gm.fillField(gm.sheet.getByLabel("Appraisal"), "0");
  await gm.fillField(getSection(gm, "trader").getByLabel("Trade", { exact: true }), "0");
  await expect
    .poll(async () => (await gm.getStoredData("Halcyon")).state.papers?.disabledSkills)
    .toEqual(["appraisal", "trading"]);
  await gm.getButton("Buy the ship").dispatchEvent("click");
  await expect(gm.notice).toHaveText("That costs 15,000 gp, and the purse holds 12,000 gp.");
  await gm.queueDiceRolls("2d6: 2 1", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Ask the price");
  await expect(gm.card).toContainText("costs 4,500 gp used, and needs 3,000 gp to refit");
  await gm.saveScreenshot("shipyard");
  await gm.clickAndWaitForCard("Buy the ship", gm.sheet.getByRole("row", { name: "Used" }));
  await expect(gm.card).toContainText("Purse 12,000 gp → 7,500 gp");
  await gm.clickAndWaitForCard("Refit the used ship");
  await gm.runCommand("Halcyon", { action: "advance", seconds: "10 days" });
  await expect(gm.card).toContainText(/The refit of .+ is done/);
  await gm.clickAndWaitForCard("Hire a full crew");
  await expect(gm.card).toContainText("400 gp a month");

  // Two merchants of comfort goods. Made by 2, Bargaining takes 10% off their 250 gp.
  await gm.queueDiceRolls("d6: 4, 3d6: 3 3 3, 3d8: 8 7 6", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Seek merchants");
  await gm.clickAndWaitForCard("Seek fares");
  await gm.saveScreenshot("market");
  await clickUndoAndRepeat("Buy 12 for 2,700 gp");
  await expect(gm.card).toContainText("Loading takes 4 h");
  await gm.clickAndWaitForCard("Take aboard");
  await gm.clickAndWaitForCard("Wait for the next event");

  await gm.openTab("Helm");
  await gm.sheet.getByLabel("Add a leg: Miles").fill("490");
  await gm.clickAction("Add a leg");
  await gm.openTab("Hold");
  // Eight days and a quarter more for 26, at 4 sp a day.
  await gm.clickAndWaitForCard("Buy stores for this route");
  await expect(gm.card).toContainText("buys stores for 52 gp");
  await gm.fillField(gm.sheet.getByLabel("Name of the cargo").first(), "=Wine, <b>red</b>");
  await expectPurse("1,788 gp");
  await expect(gm.getReading("room")).toHaveText("Loads free: 2.8 of 15.");
  await gm.sheet.locator(".body").evaluate((body) => body.scrollTo(0, 9999));
  await gm.saveScreenshot("laden");

  await gm.openTab("Helm");
  await gm.clickAndWaitForCard("Sail this route");
  await gm.clickAndWaitForCard("Wait for the next event");
  await expect(gm.card).toContainText(" arrives");
  await gm.openTab("Port");
  await gm.saveScreenshot("arrived");
  // 15 gp to enter, 48 for the pilot, and 10% of 3,000.
  await gm.clickAndWaitForCard("Enter the port", gm.card);
  await expect(gm.card).toContainText("Purse 1,788 gp → 1,425 gp");
  await gm.clickAndWaitForCard("Wait for the next event", gm.card);
  // A long haul +2, demand +0, a major port +2 and Bargaining +1 make 10 into 15: 150%.
  await gm.queueDiceRolls("d6: 6, 3d6: 4 3 3, d20: 5, 3d6: 4 3 3", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Seek buyers");
  await gm.saveScreenshot("buyers");
  await clickUndoAndRepeat("Sell for 4,500 gp");

  // 4,500 and 40 in fares, less 2,700 for the goods, 52 for stores, 363 to the port, and
  // seven days of wages at 400 a month.
  await gm.openTab("Hold");
  await expect(gm.getReading("purse")).toContainText("Profit to share: 1,331 gp 13 sp 3 cp.");
  await clickUndoAndRepeat("Pay shares");
  await expect(gm.card).toContainText("Captain's share: 332 gp 18 sp 3 cp.");
  await expect(gm.card).toContainText("The owner's 839 gp 8 cp stays in the purse.");
  await expectPurse("5,432 gp 7 sp 5 cp");
  await gm.sheet.locator(".body").evaluate((body) => body.scrollTo(0, 9999));
  await gm.saveScreenshot("shares");

  const ledger = await downloadCsv(gm, "Export the ledger");
  expect(ledger.reduce((sum, row) => sum + Number(row["Sum (gp)"]), 0)).toBeCloseTo(5432.375, 6);
  expect(ledger.find((row) => row.Item === "Cargo sold")).toMatchObject({
    Port: "Skua Roads",
    Note: "'=Wine, <b>red</b>",
    "Sum (gp)": "4500",
    "Balance (gp)": "5925",
  });
});

test("an owner trades, and a player's export has no secret", async ({ gm, connectUser }) => {
  await setOwnership(gm, "owner", 3);
  await setOwnership(gm, "observer", 2);
  await gm.fixDiceRolls(MIDDLE_FACE);
  await gm.runCommand("Halcyon", { action: "open-purse", sum: 1000 });
  await gm.runCommand("Halcyon", { action: "rate-trader", appraisal: 0, bargaining: 0 });
  await gm.runCommand("Halcyon", { action: "check-morale" });
  const owner = await connectUser("owner", { theme: "dark" });
  await owner.openSheet("Halcyon", "Port");
  await owner.clickAndWaitForCard("Seek merchants");
  await owner.getButton("Buy 3 for 750 gp: options").first().click();
  await expect(owner.dialog.getByLabel("Price of a load")).toHaveCount(0);
  await owner.dialog.getByLabel("Loads").fill("4");
  await owner.getButton("Buy", owner.dialog).click();
  await expect(owner.dialog).toContainText("That lot has only 3.");
  await owner.dialog.getByLabel("Loads").fill("2");
  await owner.clickAndWaitForCard("Buy", owner.dialog);
  await owner.clickAndWaitForCard("Hire an agent");
  for (const tab of ["Port", "Hold"]) {
    await owner.openTab(tab);
    await owner.saveScreenshot(`owner-${tab}`);
    await expectAccessible(owner, ".bluewater-sheet .tab.active", tab);
  }
  const windfall = await owner.runCommand("Halcyon", { action: "pay-in", sum: 5 });
  expect(windfall.reason.code).toBe("gm-only");

  const observer = await connectUser("observer");
  const downloadLog = async (client) => {
    await client.openSheet("Halcyon", "Helm");
    return downloadCsv(client, "Export the log");
  };
  const [whole, seen] = [await downloadLog(gm), await downloadLog(observer)];
  expect(whole.filter((row) => row.Secret === "Yes")).toMatchObject([{ Kind: "morale-holds" }]);
  expect(seen).toEqual(
    whole.filter((row) => row.Secret === "No").map(({ Secret: _, ...row }) => row),
  );
});

test("a full ledger goes to the journal, and is exported whole across an Undo", async ({ gm }) => {
  await gm.page.evaluate(async () => {
    const { core, fleetOf } = game.modules.get("bluewater").api;
    const actor = game.actors.getName("Halcyon");
    let fleet = fleetOf(actor);
    for (const action of ["open-purse", ...Array(119).fill("pay-in")]) {
      ({ fleet } = core.run(fleet, { action, ship: actor.uuid, sum: 1 }, core.seededDice(1)));
    }
    await actor.update({ "system.state": fleet.ships[actor.uuid] });
  });
  await gm.runCommand("Halcyon", { action: "pay-in", sum: 50 });
  await gm.clickUndo();
  await expect.poll(async () => (await getTrade(gm)).ledger.length).toBe(120);
  await gm.runCommand("Halcyon", { action: "pay-in", sum: 1 });
  expect((await getTrade(gm)).ledger).toHaveLength(60);
  const getPageNames = () =>
    game.journal.find(({ name }) => name === "Log of Halcyon").pages.map(({ name }) => name);
  expect(await gm.page.evaluate(getPageNames)).toEqual(["Ledger: Day 1"]);

  await gm.openSheet("Halcyon", "Hold");
  const rows = await downloadCsv(gm, "Export the ledger");
  expect(rows.map((row) => [row.Entry, row.Item, row["Balance (gp)"]])).toEqual(
    Array.from({ length: 121 }, (_, index) => [`${index + 1}`, "Paid in", `${index + 1}`]),
  );

  await gm.page.evaluate(async () => {
    await game.actors.getName("Halcyon").sheet.close();
    const { type, system } = game.actors.getName("Halcyon")._source;
    await Actor.implementation.createDocuments([{ type, system, name: "Copy" }]);
  });
  await gm.openSheet("Copy", "Hold");
  expect(await downloadCsv(gm, "Export the ledger")).toEqual(rows);
});

test("a second-edition cog fits out, carries freight and is caught smuggling", async ({ gm }) => {
  const submitActionDialog = async (name, fill) => {
    await gm.clickAction(name);
    await fill(gm.dialog);
    await gm.clickAndWaitForCard(name.replace(": options", ""), gm.dialog);
  };
  await gm.dragFromCompendium("Bluewater Ships", "Cog (2e)", gm.page.locator("#board"), {
    x: 300,
    y: 300,
  });
  await gm.openSheet("Cog (2e)");
  await gm.fixDiceRolls(MIDDLE_FACE);
  await gm.openTab("Hold");
  await gm.clickAndWaitForCard("Open a purse");
  await submitActionDialog("Add cargo", (dialog) => dialog.getByLabel("Loads").fill("4"));
  await submitActionDialog("Share a prize", (dialog) =>
    dialog.getByLabel("Gold pieces").fill("1000"),
  );
  // A captain's quarter, and a twentieth for its 14 hands: 714 coppers each.
  await expect(gm.card).toContainText("The owner's 700 gp 4 cp stays");

  await gm.openTab("Port");
  await submitActionDialog("Buy an engine", (dialog) =>
    dialog.getByLabel("Kind").selectOption("Medium ballista"),
  );
  await expect(gm.card).toContainText("An engine is bought for 600 gp.");
  await submitActionDialog("Order mariner's armour", (dialog) =>
    dialog.getByLabel("Made for").fill("Ysolde"),
  );
  await gm.clickAndWaitForCard("Buy a lifeboat");
  await expect(gm.card).toContainText(/bought for 150 gp\. .+ now has 3/);
  await submitActionDialog("Hire", (dialog) => dialog.getByLabel("Number").fill("2"));
  await gm.clickAndWaitForCard("Send a press gang");
  await expect(gm.card).toContainText("A press gang of 8 brings back 4");
  await gm.fillField(gm.sheet.getByLabel("Smuggling"), "5");
  await gm.queueDiceRolls("d4: 4, 2d4: 1 1, d100: 30, d12: 5, 2d20: 3 3", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Seek fares");
  await gm.clickAndWaitForCard("Take aboard");
  await expect(gm.card).toContainText("5 loads to go 600 miles, and 200 gp in advance");
  await gm.clickAndWaitForCard("Wait for the next event");

  await gm.runCommand("Cog (2e)", { action: "set-sail", miles: 100 });
  await gm.clickAndWaitForCard("Wait for the next event");
  await submitActionDialog("Enter the port: options", async (dialog) => {
    await dialog.getByLabel("Smuggle").check();
    await dialog.getByLabel("Seek a berth").check();
  });
  await expect(gm.card).toContainText(
    "Caught smuggling! The fine is ten times the 10% duty: 1,000 gp",
  );
  await expect(gm.card).toContainText("takes a berth, at 51 gp a day.");
  await gm.clickAndWaitForCard("Wait for the next event");

  await gm.openTab("Hold");
  await gm.getButton("Deliver").dispatchEvent("click");
  await expect(gm.notice).toContainText("It has 500 miles still to go.");
  await gm.sheet.locator(".body").evaluate((body) => body.scrollTo(0, 450));
  await gm.saveScreenshot("freight");
  await gm.getButton("Deliver").dispatchEvent("click", { shiftKey: true });
  await gm.clickAndWaitForCard("Do it anyway", gm.dialog);
  await expect(gm.card).toContainText("5 loads delivered, for the last 200 gp");
  await expect(gm.getButton("Deliver")).toHaveCount(0);
  await submitActionDialog("Discard cargo", (dialog) => dialog.getByLabel("Loads").fill("1"));
  await expect(gm.getReading("room")).toHaveText("Loads free: 146.7 of 150.");
});
