import { expect, test } from "../support/browser/fixtures.ts";
import {
  makeAdaFall,
  ADVANCE_ONE_HOUR,
  getBothShips,
  COLLIDE,
  expectLogged,
  HALCYON_UUID,
  getAdaHitPoints,
  HOUR,
  clearVeto,
  sailEastwardRoute,
  vetoUpdates,
} from "../support/browser/fault-injection.ts";

/** v14 cancels the whole batch, and does not say which write was vetoed. */
const getUnsavedName = ({ project }, name) =>
  project.metadata.generation === 13 ? name : "a ship, character, token or card";

test("if one of two ships is not saved, neither is, and a player is not told its name @v13", async ({
  gm,
  connectUser,
}, testInfo) => {
  const owner = await connectUser("owner");
  await gm.runCommand("Sea Wolf", { action: "engage", target: HALCYON_UUID });
  await gm.queueDiceRolls("d6: 6 6");
  for (const name of ["Sea Wolf", "Halcyon"]) await gm.runCommand(name, { action: "hole" });
  const before = await getBothShips(gm);
  await vetoUpdates(gm, "Halcyon");
  expect((await owner.runCommand("Sea Wolf", { action: "advance" })).message).toBe(
    `The change to ${getUnsavedName(testInfo, "Large Sailing Ship 1")} was not saved. Nothing has changed.`,
  );
  expect(await getBothShips(owner)).toEqual(before);

  await clearVeto(gm);
  await owner.runCommand("Sea Wolf", { action: "advance" });
  const getRemainingSeconds = (ships) => ships.map(({ state }) => state.processes[0].remaining);
  expect(getRemainingSeconds(await getBothShips(owner))).toEqual(
    getRemainingSeconds(before).map((seconds) => seconds - 60),
  );
});

test("an undo that is saved for one ship alone is taken back, and can be tried again @v13", async ({
  gm,
}) => {
  const before = await getBothShips(gm);
  await gm.runCommand("Sea Wolf", COLLIDE);
  const after = await getBothShips(gm);
  await vetoUpdates(gm, "Halcyon");
  await gm.clickUndo();
  await expect(gm.notice).toContainText("was not saved");
  expect(await getBothShips(gm)).toEqual(after);
  await clearVeto(gm);
  await gm.clickUndo();
  await expect(gm.card).toContainText("Undone");
  expect(await getBothShips(gm)).toEqual(before);
});

test("a partial write that cannot be restored at once is restored before the next command @v13", async ({
  gm,
}, testInfo) => {
  const before = await getBothShips(gm);
  await gm.page.evaluate(() => {
    globalThis.allowedCount = 1;
    Hooks.on("preUpdateActor", () => globalThis.allowedCount-- > 0);
  });
  const { reason } = await gm.runCommand("Sea Wolf", COLLIDE);
  expect(reason.code).toBe(
    testInfo.project.metadata.generation === 13 ? "half-saved" : "not-saved",
  );
  await gm.page.evaluate(() => void (globalThis.allowedCount = Infinity));
  expect((await gm.runCommand("Sea Wolf", { action: "draw-out", sum: 1 })).ok).toBe(false);
  await expect(gm.cards).toHaveCount(0);
  expect(await getBothShips(gm)).toEqual(before);
});

test("a wound that is not saved on the character can be taken again @v13", async ({
  gm,
}, testInfo) => {
  await makeAdaFall(gm);
  const before = await gm.getStoredData("Sea Wolf");
  await vetoUpdates(gm, "Ada");
  await gm.getButton("Ada: Take the damage", gm.card).click();
  await expect(gm.notice).toHaveText(
    `The change to ${getUnsavedName(testInfo, "Ada")} was not saved. Nothing has changed.`,
  );
  expect(await gm.getStoredData("Sea Wolf")).toEqual(before);
  await clearVeto(gm);
  await gm.clickAndWaitForCard("Ada: Take the damage", gm.card);
  expect(await getAdaHitPoints(gm)).toBe(14);
});

test("a command whose card is refused still moves the world's time, and says that it is done", async ({
  gm,
  errors,
}) => {
  await sailEastwardRoute(gm);
  await gm.page.evaluate(() => Hooks.on("preCreateChatMessage", () => false));
  expect(await gm.runCommand("Sea Wolf", ADVANCE_ONE_HOUR)).toEqual({ ok: true, card: null });
  await expect(gm.notice).toContainText("The command was carried out, but its card");
  await expectLogged(errors, "its card could not be written");
  await expect.poll(() => gm.getWorldTime()).toBe(HOUR);
});

test("if the world's time could not be moved, Undo does not move it back", async ({
  gm,
  errors,
}) => {
  await sailEastwardRoute(gm);
  await gm.runCommand("Sea Wolf", ADVANCE_ONE_HOUR);
  await gm.page.evaluate(() => {
    const { advance } = game.time;
    game.time.advance = () => {
      game.time.advance = advance;
      return Promise.reject(new Error("The calendar is locked"));
    };
  });
  expect(await gm.runCommand("Sea Wolf", ADVANCE_ONE_HOUR)).toMatchObject({ ok: true });
  await expect(gm.notice).toContainText("the world's time could not be moved");
  await expectLogged(errors, "The calendar is locked");
  await gm.clickUndo();
  await expect(gm.card).toContainText("Undone");
  await gm.runCommand("Halcyon", { action: "damage" });
  await expect.poll(() => gm.getWorldTime()).toBe(HOUR);
});

test("a log that reaches the journal while its ship is not saved is filed once", async ({ gm }) => {
  await gm.runCommand("Sea Wolf", { action: "damage" });
  await vetoUpdates(gm, "Sea Wolf");
  await gm.runCommand("Sea Wolf", { action: "file-log" });
  await clearVeto(gm);
  expect(await gm.runCommand("Sea Wolf", { action: "file-log" })).toMatchObject({ ok: true });
  expect(await gm.page.evaluate(() => game.journal.map(({ pages }) => pages.size))).toEqual([1, 1]);
});

test("if their ship is not saved, nobody takes to the boat and no boat is left over", async ({
  gm,
}) => {
  await gm.openSheet("Halcyon", "Crew");
  await gm.clickAndWaitForCard("Launch a boat");
  await gm.clickAndWaitForCard("Turn");
  const before = await gm.getStoredData("Halcyon");
  await vetoUpdates(gm, "Halcyon");
  await gm.clickAction("Leave in the boat");
  await gm.getButton("Leave in the boat", gm.dialog).click();
  await expect(gm.notice).toContainText("was not saved.");
  await expect(gm.getEntry("Boat of Halcyon")).toHaveCount(0);
  expect(await gm.getStoredData("Halcyon")).toEqual(before);
});
