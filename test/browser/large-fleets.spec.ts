import { expect, test } from "../support/browser/fixtures.ts";
import { embarkAda, ADVANCE_ONE_HOUR } from "../support/browser/fault-injection.ts";

/** Engages Sea Wolf with eight copies of itself, all under way. */
function createSquadron(gm) {
  return gm.page.evaluate(async () => {
    const { run } = game.modules.get("bluewater").api;
    const flagship = game.actors.getName("Sea Wolf");
    const copies = await Actor.createDocuments(
      Array.from({ length: 8 }, (_, index) => ({
        ...flagship._source,
        name: `Galley ${index + 1}`,
      })),
    );
    for (const target of copies) {
      await run(flagship, { action: "engage", target });
      await run(target, { action: "set-sail", miles: 500 });
    }
  });
}

test("a card for many ships shows the six that fared worst, and folds the rest", async ({ gm }) => {
  await gm.fixDiceRolls(0.5);
  await createSquadron(gm);
  for (const name of ["Galley 7", "Galley 8"])
    await gm.runCommand(name, { action: "hole", points: 60 });
  await gm.runCommand("Sea Wolf", { ...ADVANCE_ONE_HOUR, seconds: "6 hours", unattended: true });
  const names = gm.card.locator(".ship-name");
  await expect(names).toHaveCount(6);
  expect((await names.allTextContents()).slice(0, 2).toSorted()).toEqual(["Galley 7", "Galley 8"]);
  await gm.card.getByText("3 more ships").click();
  await expect(names).toHaveCount(9);
  expect(new Set(await names.allTextContents()).size).toBe(9);
  await gm.saveScreenshot("squadron");
});

test("updating an actor that is aboard redraws its ship", async ({ gm }) => {
  await embarkAda(gm, "Sea Wolf", "owner");
  await gm.openSheet("Sea Wolf", "Crew");
  await gm.page.evaluate(() => game.actors.getName("Ada").update({ name: "Ada Marlin" }));
  await expect(gm.sheet.getByRole("tabpanel", { name: "Crew" })).toContainText("Ada Marlin");
});
