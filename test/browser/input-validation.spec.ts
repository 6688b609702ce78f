import { expect, test } from "../support/browser/fixtures.ts";

test("bad input names its cause and changes nothing", async ({ gm }) => {
  await gm.openSheet("Halcyon");
  const before = await gm.getStoredData("Halcyon");
  const amount = gm.sheet.getByLabel("Damage: Hull points");
  for (const [typed, expectedText] of [
    ["-3", "Hull points: -3 is not between 0 and 10,000."],
    ["99999999999", "Hull points: 99999999999 is not between 0 and 10,000."],
    ["<b>lots</b>", "Hull points: “<b>lots</b>” is not a number."],
    ["", "Hull points: this needs a value."],
  ]) {
    await amount.fill(typed);
    await gm.clickAction("Damage");
    await expect(gm.notice).toHaveText(expectedText);
  }
  await gm.openTab("Crew");
  await gm.fillField(gm.sheet.getByLabel("Sailors, Fit"), "2,5");
  await expect(gm.notice).toHaveText("Number: 2,5 is not a whole number.");
  await expect(gm.sheet.getByLabel("Sailors, Fit")).toHaveValue("20");
  expect(await gm.runCommand("Halcyon", { action: "advance", seconds: 1e12 })).toMatchObject({
    ok: false,
    message: "Time: 1000000000000 is not between no time and 10 years.",
  });
  expect(await gm.getStoredData("Halcyon")).toEqual(before);
  await expect(gm.cards).toHaveCount(0);

  await amount.fill(" 2,5 ");
  await gm.clickAndWaitForCard("Damage");
  await expect(gm.getReading("hull")).toHaveText("45.5 of 48");
});

test("a dialog keeps what was typed when one field is wrong", async ({ gm }) => {
  await gm.openSheet("Halcyon");
  await gm.openActionOptions("Start a fire");
  await expect(gm.dialog.getByLabel("Hit dice")).toBeHidden();
  await gm.dialog.getByLabel("Cause").selectOption("Lightning");
  await gm.dialog.getByLabel("Hit dice").fill("seven");
  await gm.page.keyboard.press("Enter");
  await expect(gm.dialog.getByRole("alert")).toHaveText("Hit dice: “seven” is not a number.");
  await expect(gm.dialog.getByLabel("Cause")).toHaveValue("lightning");
  await gm.saveScreenshot("dialog");
  await gm.dialog.getByLabel("Hit dice").fill("7");
  await gm.clickAndWaitForCard("Start a fire", gm.dialog);
  await expect(gm.getReading("hull")).toHaveText("44.5 of 48");
});

test("a double click acts once, fast or slow, on a sheet or a card", async ({ gm }) => {
  await gm.openSheet("Halcyon");
  await gm.getButton("Damage").dblclick();
  await expect(gm.cards).toHaveCount(1);
  await gm.getButton("Damage").dblclick({ delay: 120 });
  await expect(gm.cards).toHaveCount(2);
  await gm.getButton("Damage").evaluate((button) => [button.click(), button.click()]);
  await expect(gm.cards).toHaveCount(3);
  await gm.getButton("Undo", gm.card).dblclick({ delay: 120 });
  await gm.runCommand("Halcyon", { action: "rate-crew", quality: "green" });
  await expect(gm.getReading("hull")).toHaveText("46 of 48");
  await expect(gm.cards).toHaveCount(3);
  await expect(gm.notice).toBeHidden();
});

test("a press after the card has come acts, though the last command is still moving the world's time", async ({
  gm,
}) => {
  await gm.fixDiceRolls(0.5);
  await gm.runCommand("Halcyon", { action: "set-sail", miles: 500 });
  await gm.openSheet("Halcyon");
  const panel = gm.page.locator(".bluewater-fleet");
  for (const [name, within] of [
    ["Day", gm.card],
    ["Day", gm.sheet],
    ["Round", panel],
  ]) {
    if (within === panel)
      await gm.page.evaluate(() => game.modules.get("bluewater").api.openFleetPanel());
    await gm.page.evaluate(() => {
      const { advance } = game.time;
      const { promise, resolve } = Promise.withResolvers();
      game.time.advance = (seconds) => promise.then(() => advance(seconds));
      globalThis.letTimePass = resolve;
    });
    await gm.clickAndWaitForCard(name, within);
    const cards = await gm.cards.count();
    await gm.getButton(name, within).click();
    await gm.page.evaluate(() => letTimePass());
    await expect(gm.cards).toHaveCount(cards + 1);
  }
});

test("a user's text is only text", async ({ gm, connectUser }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await gm.openSheet("Sea Wolf");
  await gm.fillField(gm.sheet.getByLabel("Name", { exact: true }), markup);
  await expect(gm.getEntry(markup)).toBeVisible();
  await gm.runCommand(markup, { action: "add-modifier", label: markup });
  await gm.clickAndWaitForCard("Start a fire");
  await gm.expandDice();
  await expect(gm.card.locator(".modifier")).toHaveText(`${markup} +1`);
  await gm.openTab("Crew");
  await gm.clickAction("Make into an actor");
  await gm.sheet.getByRole("link", { name: `Crew of ${markup}` }).click();
  await expect(gm.sheet).toContainText(`Aboard ${markup}`);
  await gm.getButton("Delete", gm.getEntry(`Crew of ${markup}`)).click();
  await expect(gm.sheet).toContainText(`The crew “Crew of ${markup}” has been deleted.`);
  await gm.closeSheet();

  await gm.openSheet("Halcyon");
  await gm.clickAction("Engage a ship");
  await expect(gm.dialog.getByRole("option")).toHaveText(markup);
  await gm.clickAndWaitForCard("Engage a ship", gm.dialog);
  await expect(gm.card).toContainText(`is engaged with ${markup}.`);

  const observer = await connectUser("observer");
  await observer.runCommand(markup, { action: "damage" });
  await expect(observer.notice).toHaveText(`You do not own ${markup}.`);
  for (const { page } of [gm, observer]) await expect(page.locator("img[src=x]")).toHaveCount(0);
  const contents = await gm.page.evaluate(() =>
    game.messages.map((message) => message._source.content),
  );
  expect(contents.join("")).not.toContain("<img");
});

test("notes keep their lines, and survive a redraw while they are being typed", async ({ gm }) => {
  await gm.openSheet("Halcyon", "Ship");
  await gm.sheet.getByLabel("Notes").fill("Owes harbour dues.\n</textarea> Rats.");
  await gm.runCommand("Halcyon", { action: "damage" });
  await expect(gm.getReading("hull")).toHaveText("47 of 48");
  await gm.page.keyboard.press("Shift+Tab");
  await expect
    .poll(async () => (await gm.getStoredData("Halcyon")).notes)
    .toBe("Owes harbour dues.\n</textarea> Rats.");
  await expect(gm.sheet.getByLabel("Notes")).toHaveValue("Owes harbour dues.\n</textarea> Rats.");
});

test("a count that is half typed is neither saved nor lost when the sheet redraws", async ({
  gm,
}) => {
  await gm.openSheet("Halcyon", "Crew");
  await gm.fillField(gm.sheet.getByLabel("Sailors, Fit"), "18");
  await expect(gm.getReading("hands")).toHaveText("18 of 18");
  await gm.page.keyboard.type("1");
  await gm.runCommand("Halcyon", { action: "damage" });
  await expect(gm.getReading("hull")).toHaveText("47 of 48");
  const getWoundedCount = async () =>
    (await gm.getStoredData("Halcyon")).state.crew.muster.sailors.wounded;
  expect(await getWoundedCount()).toBe(0);
  await gm.page.keyboard.type("2");
  await gm.page.keyboard.press("Enter");
  await expect.poll(getWoundedCount).toBe(12);
});

test("a click is not lost when it saves a field and so redraws the sheet", async ({ gm }) => {
  await gm.openSheet("Halcyon", "Crew");
  await gm.sheet.getByLabel("Sailors, Fit").fill("12");
  await gm.clickAction("Damage", { delay: 300 });
  await expect(gm.getReading("hands")).toHaveText("12 of 12");
  await expect(gm.getReading("hull")).toHaveText("47 of 48");
});

test("the sheet works by keyboard", async ({ gm }) => {
  await gm.openSheet("Halcyon");
  await gm.getButton("Damage").focus();
  for (const hull of ["47 of 48", "46 of 48"]) {
    await gm.page.keyboard.press("Enter");
    await expect(gm.card).toContainText(`→ ${hull.slice(0, 2)}`);
    await expect(gm.getReading("hull")).toHaveText(hull);
  }
  await gm.sheet.getByRole("tab", { name: "Crew" }).press("Enter");
  await expect(gm.sheet.getByRole("tab", { selected: true })).toHaveText("Crew");
  await expect(gm.sheet.getByLabel("Crew quality")).toBeVisible();
});

test("a duration typed with no unit is asked for again", async ({ gm }) => {
  await gm.runCommand("Sea Wolf", { action: "add-modifier", label: "Gust", seconds: "3 turns" });
  await gm.openSheet("Sea Wolf");
  await gm.getButton("Set the clock", gm.getConcern("modifier")).click();
  await gm.dialog.getByRole("textbox").fill("3");
  await gm.getButton("Set the clock", gm.dialog).click();
  await expect(gm.dialog).toContainText("add a unit, such as 3 rounds, 3 turns or 3 hours.");
  await gm.saveScreenshot("duration");
  await gm.dialog.getByRole("textbox").fill("1 day 6 hours");
  await gm.clickAndWaitForCard("Set the clock", gm.dialog);
  const { concerns } = await gm.getSummary("Sea Wolf");
  expect(concerns.find(({ kind }) => kind === "modifier").clock.seconds).toBe(108_000);
});
