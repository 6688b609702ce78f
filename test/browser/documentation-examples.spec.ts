import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "../support/browser/fixtures.ts";

const examples = readFileSync("docs/api.md", "utf8").matchAll(/```js\r?\n(.*?)```/gs);
const [macro, program] = [...examples].map(([, code]) => code);

test("the manual's macro runs", async ({ gm }) => {
  await gm.queueDiceRolls("3d6: 1 1 1, 3d6: 1 1 1");
  const result = await gm.page.evaluate(`(async () => { ${macro}; return { status, hull }; })()`);
  expect(result).toEqual({ status: "afloat", hull: { value: 14, max: 16 } });
  await expect(gm.card).toContainText("2 hands put the fire out.");
});

test("the manual's program runs in Node, on the built core", () => {
  const printed = execFileSync(process.execPath, ["--input-type=module"], { input: program });
  expect(String(printed)).toMatch(/kind: .*critical.*vessel: .*small-galley/s);
});

test("a year at sea is one card, with its log folded inside", async ({ gm }) => {
  // Every die shows its middle face: a moderate breeze each day, and 10% lost to currents.
  await gm.fixDiceRolls(0.5);
  await gm.runCommand("Halcyon", { action: "provision", days: 365, food: "iron-rations" });
  await gm.runCommand("Halcyon", { action: "set-rations", eatFirst: "iron-rations" });
  await gm.runCommand("Halcyon", { action: "set-sail", miles: "20,000" });
  await gm.runCommand("Halcyon", { action: "advance", seconds: "365 days", unattended: true });
  await expect(gm.cards).toHaveCount(3);
  // 31.5 miles a day for seven months, then a tenth less for each month of neglect.
  // For the last five days the ship is unseaworthy as well, which takes a quarter.
  await expect(gm.card).toContainText("Miles 0 → 9,969.7");
  await expect(gm.card.locator("section li:visible")).toHaveCount(14);
  await gm.card.getByText("Log", { exact: true }).click();
  // A card of this duration keeps only its main events and its last days.
  await expect(gm.card).toContainText("Only the main events");
  await expect(gm.card.getByText("Progress: 9,969.7 miles")).toBeVisible();
});

test("the card hook fires for each user, without what is hidden from them", async ({
  gm,
  connectUser,
}) => {
  const clients = [gm, await connectUser("owner")];
  for (const { page } of clients) {
    await page.evaluate(() => {
      globalThis.heard = [];
      Hooks.on("bluewater.card", (payload) => heard.push(payload));
    });
  }
  const getHookCalls = ({ page }) =>
    page.evaluate(() =>
      heard.map(({ undone, events }) => [undone, events.some((e) => e.audience === "gm")]),
    );
  await gm.runCommand("Halcyon", { action: "ignite" });
  await gm.runCommand("Sea Wolf", { action: "hole" });
  await expect.poll(() => getHookCalls(clients[1])).toEqual([[false, false]]);
  await gm.clickUndo();
  await expect
    .poll(() => getHookCalls(clients[1]))
    .toEqual([
      [false, false],
      [true, false],
    ]);
  await expect
    .poll(() => getHookCalls(gm))
    .toEqual([
      [false, false],
      [false, true],
      [true, true],
    ]);
});
