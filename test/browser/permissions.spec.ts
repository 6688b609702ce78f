import { expect, test } from "../support/browser/fixtures.ts";
import { sendRequest } from "../support/browser/socket.ts";

test("players see nothing of a ship that they do not observe", async ({ gm, connectUser }) => {
  const owner = await connectUser("owner");
  await gm.queueDiceRolls("3d6: 1 1 1, 2d10: 9 9");
  await gm.runCommand("Halcyon", { action: "ignite" });
  await gm.runCommand("Halcyon", { action: "leak" });
  await expect
    .poll(() => owner.getTokenView("Halcyon"))
    .toMatchObject({ marks: ["burning"], bar: undefined });
  await expect(owner.page.locator(".chat-message")).toHaveCount(0);
  const rolls = await gm.page.evaluate(() => game.messages.map((message) => message.rolls));
  expect(rolls).toEqual([[], []]);

  await gm.queueDiceRolls("d6: 1 4");
  await gm.runCommand("Sea Wolf", { action: "collide", target: "Actor.halcyon000000001" });
  await expect(owner.card).toContainText(/Sea Wolf collides with [\w ]+ 1 and takes 4.8/);
  await owner.expandDice();
  await owner.openSheet("Sea Wolf");
  await owner.clickAndWaitForCard("Round");
  await expect(gm.card).toContainText("puts the fire out");
  await expect(owner.page.locator("body")).not.toContainText(/Halcyon|6\.4|fire out/);
  await owner.saveScreenshot("player");

  await gm.page.evaluate(() =>
    game.actors.get("halcyon000000001").update({ "ownership.default": 1 }),
  );
  await owner.closeSheet();
  await owner.openSheet("Halcyon");
  await expect(owner.sheet).toContainText("You cannot see any more about this ship.");
  await expect(owner.sheet.getByRole("meter")).toHaveCount(0);
});

test("a whisper to a ship's owner leaves no stub for another player", async ({
  gm,
  connectUser,
}) => {
  await gm.page.evaluate(() =>
    game.actors.get("seaWolf000000001").update({ "ownership.default": 0 }),
  );
  const [owner, other] = [await connectUser("owner"), await connectUser("observer")];
  await gm.queueDiceRolls("d20: 17, d6: 4");
  await gm.runCommand("Sea Wolf", { action: "critical" });
  await expect(owner.card).toContainText("Critical hit on Sea Wolf: Hull holed.");
  await expect(other.page.locator(".chat-message")).toHaveCount(1);
  await expect(other.page.locator(".chat-message")).toBeHidden();
  // The die that determines when the ship sinks is not among the rolls.
  const rolls = await owner.page.evaluate(() => game.messages.contents[0].rolls);
  expect(rolls).toMatchObject([{ formula: "1d20" }]);
});

test("an observer can read a ship's sheet but gives no commands", async ({ connectUser }) => {
  const observer = await connectUser("observer");
  await observer.openSheet("Sea Wolf", "Crew");
  await expect(observer.sheet.getByLabel("Rowers, Fit")).toHaveValue("180");
  await expect(observer.sheet.locator(".window-content").getByRole("button")).toHaveCount(0);
});

test("the GM's powers are the GM's", async ({ gm, connectUser }) => {
  const owner = await connectUser("owner");
  await gm.queueDiceRolls("d6: 2");
  await owner.runCommand("Sea Wolf", { action: "hole" });
  const before = await gm.getStoredData("Sea Wolf");
  for (const command of [
    { action: " Set-Clock" },
    { action: "clear" },
    { action: "advance", unattended: true },
    { action: "set-sail", force: "true" },
  ]) {
    expect((await owner.runCommand("Sea Wolf", command)).message).toBe("Only the GM can do that.");
  }
  await expect(owner.getButton("Undo", owner.card)).toHaveCount(0);
  const card = await gm.page.evaluate(() => game.messages.contents[0].id);
  for (const [id, request] of Object.entries({
    undo: { type: "undo", card },
    changeDie: { type: "change-die", card, index: 0, face: 6 },
  })) {
    expect((await sendRequest(owner, id, request)).reason.code, id).toBe("gm-only");
  }
  await owner.runCommand("Sea Wolf", { action: "assign", hands: 4 });
  await owner.clickUndo();
  await expect(gm.card).toContainText("Undone");
  expect(await gm.getStoredData("Sea Wolf")).toEqual(before);
});

test("a repeated request, and one card button pressed by two users, act once", async ({
  gm,
  connectUser,
}) => {
  const owner = await connectUser("owner");
  await gm.queueDiceRolls("d6: 6");
  await gm.runCommand("Sea Wolf", { action: "hole" });
  const { id: card } = await gm.page.evaluate(() => ({ id: game.messages.contents[0].id }));
  const sendCommand = (id, command, fields = {}) =>
    sendRequest(owner, id, {
      type: "command",
      subject: "Actor.seaWolf000000001",
      command,
      ...fields,
    });
  const results = await Promise.all(
    ["firstClick", "secondClick"].map((id) => sendCommand(id, { action: "advance" }, { card })),
  );
  expect(results).toMatchObject([{ ok: true }, { reason: { code: "card-outdated" } }]);
  await sendCommand("sentTwice", { action: "muster", count: 1 });
  await sendCommand("sentInBetween", { action: "muster", count: 2 });
  await sendCommand("sentTwice", { action: "muster", count: 1 });
  const { processes, crew } = (await gm.getStoredData("Sea Wolf")).state;
  expect([processes[0].remaining, crew.muster.sailors.fit]).toEqual([3540, 2]);
});

test("with no GM online, a player runs what touches only their own ship", async ({
  gm,
  connectUser,
}) => {
  const owner = await connectUser("owner");
  const disconnectGm = async (client) => {
    await client.page.close();
    await owner.page.waitForFunction(() => !game.users.activeGM);
  };
  await disconnectGm(gm);
  await owner.openSheet("Sea Wolf");
  await owner.clickAndWaitForCard("Damage");
  await expect(owner.getReading("hull")).toHaveText("15 of 16");

  const returningGm = await connectUser("gm");
  await returningGm.runCommand("Halcyon", { action: "engage", target: "Actor.seaWolf000000001" });
  await disconnectGm(returningGm);
  await owner.clickAction("Round");
  await expect(owner.notice).toHaveText(
    "That touches something you do not own, so a GM must be online.",
  );
});
