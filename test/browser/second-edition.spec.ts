import { expect, test } from "../support/browser/fixtures.ts";
import { USERS } from "../support/browser/client-page.ts";

const CARGO = "Cargo Ship (2e)";
const TRIREME = "Trireme (2e)";
/** Every die shows its middle face: a light breeze, and a tenth lost to currents. */
const MIDDLE_FACE = 0.5;

async function placeShip(gm, name) {
  await gm.dragFromCompendium("Bluewater Ships", name, gm.page.locator("#board"), {
    x: 300,
    y: 300,
  });
  await expect(gm.getEntry(name)).toBeVisible();
}

async function applyPoints(gm, button, points) {
  const field = await gm.revealField(new RegExp(`^${button}: .* points$`));
  await field.fill(String(points));
  await gm.clickAndWaitForCard(button);
}

/** Puts a token so many feet east along one line, with its bow on a heading. */
function moveToken(gm, ...pose) {
  return gm.page.evaluate(async ([name, east, heading]) => {
    const pixels = canvas.scene.grid.size / canvas.scene.grid.distance;
    const token = canvas.tokens.placeables.findLast(({ actor }) => actor?.name === name);
    const corner = { x: east * pixels - token.w / 2, y: 100 * pixels - token.h / 2 };
    await token.document.update({ ...corner, rotation: (heading + 180) % 360 });
  }, pose);
}

test("a cargo ship sails through a gale, is mended at sea and in a yard", async ({ gm }) => {
  await placeShip(gm, CARGO);
  await gm.openSheet(CARGO);
  await expect(gm.sheet.getByRole("meter")).toHaveCount(2);
  await expect(gm.getReading("speed")).toHaveText("6 under sail (60 yd)");
  await gm.queueDiceRolls("d4: 2, 2d6: 5 6", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Set sail");
  await expect(gm.getConcern("storm-check")).toContainText(
    "The ship checks its Seaworthiness in 1 day.",
  );
  await applyPoints(gm, "Deal crippling damage", 8);
  await expect(gm.card).toContainText("Crippling 36 → 28");
  await gm.fixDiceRolls(0.95);
  await gm.clickAndWaitForCard("Day");
  await expect(gm.card).toContainText("is damaged, with 19 against a Seaworthiness of 12");
  await expect(gm.getReading("crippling")).toHaveText("22 of 36");
  await gm.fixDiceRolls(MIDDLE_FACE);
  await gm.runCommand(CARGO, { action: "set-wind", wind: "light-breeze" });
  // Those dice also rolled a storm, so the ship began to heave to and must gather way again.
  await gm.runCommand(CARGO, { action: "advance", seconds: "1 turn" });
  await expect(gm.getReading("speed")).toHaveText("4 under sail (40 yd)");

  await gm.queueDiceRolls("d12: 9, d4: 3", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Repair at sea", gm.getConcern("sea-repair"));
  await expect(gm.card).toContainText("will restore 8 of the 8 crippling points lost, in 3 days");
  await expect(gm.sheet).not.toContainText(/BLUEWATER|Careen|Scuttle|Capsize|by night|Hull value/);
  await gm.runCommand(CARGO, { action: "advance", seconds: "10 days", unattended: true });
  await expect(gm.card).toContainText("arrives, after 100 miles.");
  await expect(gm.card).toContainText(/Oops, I'm at Sea/);
  await expect(gm.getReading("crippling")).toHaveText("30 of 36");
  await gm.openTab("Ship");
  await gm.clickAndWaitForCard("Repair in a yard");
  await expect(gm.card).toContainText("The yard will repair 6 points in 18 days, for 900 gp.");
  await gm.clickAndWaitForCard("Wait for the next event");
  await expect(gm.getReading("crippling")).toHaveText("36 of 36");
});

test("a trireme shoots and rams a first-edition ship, whose own book prices both", async ({
  gm,
}) => {
  await placeShip(gm, TRIREME);
  await gm.clickToken("Halcyon", { button: "right" });
  await moveToken(gm, TRIREME, 100, 90);
  await moveToken(gm, "Halcyon", 700, 0);
  await gm.openSheet(TRIREME, "Fight");
  await expect(gm.sheet.locator('li[data-engine="1"]')).toContainText("Hits on 15+.");
  await gm.queueDiceRolls("d20: 15", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Fire Medium catapult 1");
  await expect(gm.card).toContainText("Hull 48 → 44");
  await gm.saveScreenshot("shot");

  await moveToken(gm, TRIREME, 550, 90);
  await gm.openTab("Fight");
  await gm.queueDiceRolls("2d6: 3 3, d6: 2, d100: 90", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Ram");
  await expect(gm.card).toContainText("Hull 44 → 34.4");
  await gm.saveScreenshot("ram");
  await gm.clickUndo();
  await expect.poll(async () => (await gm.getSummary("Halcyon")).hull.value).toBe(44);
});

test("a trireme cripples a cargo ship and rams it, by their own tables", async ({ gm }) => {
  await placeShip(gm, CARGO);
  await gm.clickToken(CARGO, { button: "right" });
  await moveToken(gm, CARGO, 700, 0);
  await placeShip(gm, TRIREME);
  await moveToken(gm, TRIREME, 100, 90);
  await gm.openSheet(TRIREME, "Fight");
  await gm.queueDiceRolls("d20: 15, 2d10: 3 4, d3: 3", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Fire Medium catapult 1");
  await expect(gm.card).toContainText("Crippling 36 → 32");
  await gm.saveScreenshot("crippled");

  await moveToken(gm, TRIREME, 550, 90);
  await gm.openTab("Fight");
  await gm.queueDiceRolls("2d6: 3 3, 3d6: 6 6 6, d20: 6", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Ram");
  await expect(gm.card).toContainText("Hull 36 → 18");
  await expect(gm.card).toContainText("passes a Seaworthiness check, with 6 against 6");
  await gm.saveScreenshot("rammed");

  await gm.closeSheet();
  await gm.openSheet(CARGO);
  await gm.queueDiceRolls("d6: 5", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Roll to manoeuvre");
  await expect(gm.card).toContainText(/The manoeuvre roll of .+ is 2\./);
});

test("a barge is built longer from its Details tab", async ({ gm }) => {
  await placeShip(gm, "Barge (2e)");
  await gm.openSheet("Barge (2e)");
  await gm.openTab("Ship");
  await gm.fillField(gm.sheet.getByLabel("Length in feet"), "40");
  await expect(gm.getReading("hull")).toHaveText("11 of 11");
  await gm.saveScreenshot("barge");
  await gm.openTab("Crew");
  await expect(gm.sheet).toContainText("4 (marines: 2)");
});

test("a ship burns, founders, is patched and sinks, and its owner never learns the hour", async ({
  gm,
  connectUser,
}) => {
  await placeShip(gm, CARGO);
  await gm.page.evaluate(
    ([name, user]) => game.actors.getName(name).update({ [`ownership.${user}`]: 3 }),
    [CARGO, USERS.owner],
  );
  const owner = await connectUser("owner");
  await owner.openSheet(CARGO);
  await gm.openSheet(CARGO);
  await applyPoints(gm, "Damage", 17);
  await expect(gm.getReading("seaworthiness")).toHaveText("7");
  await gm.queueDiceRolls("3d6: 1 1 1, d20: 7, d10: 7", MIDDLE_FACE);
  await gm.clickAndWaitForCard("Start a fire");
  await expect(gm.card).toContainText("fails a Seaworthiness check, with 7 against 6");
  await expect(gm.card).toContainText("Oops, I'm at Sea · Ship rules after Of Ships and the Sea");
  await expect(gm.getConcern("foundering")).toContainText("7 h left");
  await gm.saveScreenshot("foundering");
  await expect(owner.getConcern("foundering")).toBeVisible();
  await expect(owner.card).toContainText("is foundering");
  const html = (await owner.sheet.innerHTML()) + (await owner.page.locator("#chat").innerHTML());
  expect(html.match(/7 h\b|sinks in|Hours to founder|Beach the ship/g)).toBeNull();
  await owner.saveScreenshot("owner");

  await gm.queueDiceRolls("d20: 12 9", MIDDLE_FACE);
  await owner.clickAndWaitForCard("Patch the hull", owner.getConcern("foundering"));
  await expect(gm.card).toContainText("is patched (rolled 12, needed 12).");
  await gm.queueDiceRolls("d10: 2", MIDDLE_FACE);
  await applyPoints(gm, "Damage", 18);
  await gm.clickAndWaitForCard("Turn");
  await expect(gm.sheet.locator(".status")).toHaveText("Sunk");
  await gm.saveScreenshot("sunk");
  await gm.clickAndWaitForCard("Roll the crew's saves", gm.getConcern("saves"));
  await expect(gm.card).toContainText("died in the wreck");
});

test("a Shipwright builds a cargo ship from the Port tab", async ({ gm }) => {
  await placeShip(gm, CARGO);
  await gm.openSheet(CARGO, "Port");
  await gm.clickAction("Build this vessel");
  await gm.getButton("Build this vessel", gm.dialog).click();
  await expect(gm.card).toContainText(/12,000 gp.*90 days/s);
  await expect(gm.getConcern("construction")).toBeVisible();
  await gm.saveScreenshot("construction");
});
