import { expect, test } from "../support/browser/fixtures.ts";
import { sendRequest } from "../support/browser/socket.ts";
import { WOLF_UUID } from "../support/browser/fault-injection.ts";

test("a command for more than 500 ships is refused", async ({ gm, connectUser }) => {
  const second = await connectUser("secondGm");
  const before = await gm.getStoredData("Sea Wolf");
  const { reason } = await sendRequest(second, "fiveHundredShips", {
    type: "command",
    subject: WOLF_UUID,
    company: Array.from({ length: 500 }, (_, index) => `Actor.ship${index}`),
    command: { action: "advance" },
  });
  expect(reason).toMatchObject({ code: "too-many-ships", values: { max: 500 } });
  expect(await gm.getStoredData("Sea Wolf")).toEqual(before);
});

test("a label and a route are taken up to their limits, and refused past them", async ({ gm }) => {
  const createLabelCommand = (length) => ({ action: "add-modifier", label: "x".repeat(length) });
  const createRouteCommand = (length) => ({
    action: "lay-route",
    legs: Array.from({ length }, () => ({})),
  });
  for (const [command, limit] of [
    [createLabelCommand, 500],
    [createRouteCommand, 100],
  ]) {
    const before = await gm.getStoredData("Halcyon");
    expect((await gm.runCommand("Halcyon", command(limit + 1))).message).toContain(
      `the limit is ${String(limit)}`,
    );
    expect(await gm.getStoredData("Halcyon")).toEqual(before);
    expect(await gm.runCommand("Halcyon", command(limit))).toMatchObject({ ok: true });
  }
});

test("notes past their limit are not saved, and stay in the box", async ({ gm }) => {
  await gm.openSheet("Halcyon", "Ship");
  const [notes, longestText] = [
    gm.sheet.getByLabel("Notes"),
    "Rats. ".repeat(20_000).slice(0, 100_000),
  ];
  const getStoredNotes = async () => (await gm.getStoredData("Halcyon")).notes;
  await gm.fillField(notes, "Owes dues.");
  await expect.poll(getStoredNotes).toBe("Owes dues.");
  await gm.fillField(notes, `${longestText}!`);
  await expect(gm.sheet.getByRole("alert")).toContainText(
    "not saved: they have 100,001 characters, and the limit is 100,000",
  );
  await gm.saveScreenshot("notes");
  await gm.clickAndWaitForCard("Damage");
  await expect(gm.getReading("hull")).toHaveText("47 of 48");
  await expect(notes).toHaveValue(`${longestText}!`);
  expect(await getStoredNotes()).toBe("Owes dues.");
  await gm.fillField(notes, longestText);
  await expect.poll(getStoredNotes).toBe(longestText);
  await expect(gm.sheet.getByRole("alert")).toHaveCount(0);
});

test("a year's card is at most 100 KB, and its dice and Undo still work", async ({ gm }) => {
  await gm.fixDiceRolls(0.5);
  await gm.runCommand("Halcyon", { action: "provision", days: 3000, food: "iron-rations" });
  await gm.runCommand("Halcyon", { action: "set-sail", miles: 100_000 });
  const before = await gm.getStoredData("Halcyon");
  await gm.runCommand("Halcyon", { action: "advance", seconds: "365 days", unattended: true });
  const getCardLength = () =>
    gm.page.evaluate(() => JSON.stringify(game.messages.contents.at(-1)._source).length);
  expect(await getCardLength()).toBeLessThan(100_000);
  await expect(gm.card).toContainText("Only the main events");
  await gm.saveScreenshot("year");
  await gm.changeDie(10, 9);
  await gm.card.locator("[data-fold=dice]:not([open]) > summary").click();
  await expect(gm.card.locator(".face.set")).toHaveText("9");
  await gm.clickUndo();
  await expect.poll(async () => (await gm.getStoredData("Halcyon")).state).toEqual(before.state);
});
