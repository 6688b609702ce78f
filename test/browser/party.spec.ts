import { createCharacter } from "../support/browser/characters.ts";
import { expectAccessible } from "../support/browser/accessibility.ts";
import { expect, test } from "../support/browser/fixtures.ts";
import { USERS } from "../support/browser/client-page.ts";
import { addToken, HALCYON } from "../support/browser/scene.ts";

const DEFAULT_STATS = {
  level: 5,
  hp: 20,
  str: 12,
  int: 16,
  wis: 10,
  dex: 12,
  con: 15,
  deathSave: 12,
  thac0: 15,
  armour: "none",
  load: 0,
};
const createPartyCharacter = (gm, name, owner?, own = {}) =>
  createCharacter(gm, name, { ...DEFAULT_STATS, ...own }, owner);
const embarkCharacters = (gm, ship, ...ids) =>
  gm.runCommand(ship, { action: "embark", characters: ids.map((id) => ({ id })) });
const getHitPoints = (gm, name) => gm.getStoredData(name).then(({ hp }) => hp.value);
const getPartyRow = (client, name) => client.sheet.locator(".party > li", { hasText: name });

test("a ship sinks with three characters of two players aboard, one in plate", async ({
  gm,
  connectUser,
}) => {
  await createPartyCharacter(gm, "Ada", "owner");
  await createPartyCharacter(gm, "Bran", "owner", { armour: "metal", load: 600, con: 12 });
  await createPartyCharacter(gm, "Cole", "observer", { armour: "leather", load: 60 });
  const [first, second] = [await connectUser("owner"), await connectUser("observer")];
  await gm.openSheet("Halcyon");
  for (const [index, name] of ["Ada", "Bran", "Cole"].entries()) {
    await gm.getEntry(name).dragTo(gm.sheet);
    await expect(gm.cards).toHaveCount(index + 1);
  }
  await gm.openTab("Crew");
  await gm.sheet.getByLabel("Add a post for Ada").selectOption("navigator");
  await expect(getPartyRow(gm, "Ada").locator(".post")).toHaveText(
    "Navigator 13 (the crew's 14 is used)",
  );
  await expect(getPartyRow(gm, "Bran")).toContainText("cannot swim");
  await gm.saveScreenshot("aboard");

  await gm.queueDiceRolls("d10: 1, d12: 1");
  await gm.runCommand("Halcyon", { action: "damage", points: 48 });
  await gm.runCommand("Halcyon", { action: "wait" });
  await gm.runCommand("Halcyon", { action: "wait" });
  await expect(gm.card).toContainText("Ada, Bran, Cole must save against death.");
  await expect(first.card.getByRole("button")).toHaveText(["Roll", "Roll"]);
  await expect(second.card.getByRole("button")).toHaveText(["Roll"]);
  await gm.saveScreenshot("saves-gm");
  await second.saveScreenshot("saves-player");
  const who = (await gm.getStoredData("Halcyon")).state.party[0].number;
  expect((await second.runCommand("Halcyon", { action: "answer-call", who })).message).toMatch(
    /^Only that character's owner/,
  );

  // The question is the ship's, so it outlives the chat.
  await gm.getButton("Clear the chat", gm.page).click();
  await expect(second.cards).toHaveCount(0);
  await second.openSheet("Halcyon");
  await gm.queueDiceRolls("d20: 12");
  await second.clickAndWaitForCard("Roll");
  await expect(first.card).toContainText("Cole saves: 12, needing 12.");
  await gm.queueDiceRolls("d20: 11, 2d4: 2 2, d20: 19");
  await gm.clickAndWaitForCard("Roll for all", gm.card);
  await expect(gm.card).toContainText("Ada is dragged 4″ down, with breath for 3 rounds.");
  await expect(gm.card).toContainText(
    "Bran is too heavy to swim, and sinks with breath for 2 rounds.",
  );
  await gm.saveScreenshot("in-the-water");
  await first.saveScreenshot("in-the-water-player");

  await gm.queueDiceRolls("d4: 4");
  await first.clickAndWaitForCard("Bran: Drop gear", first.card);
  await second.clickAndWaitForCard("Tread water");
  await second.clickAndWaitForCard("Grab floating wood");
  await expect(second.getConcern("swim")).toContainText("buoyed up: 0% to go under");
  await gm.clickAndWaitForCard("Skip the crew's saves");
  await gm.queueDiceRolls("d20: 13");
  for (const expectedText of [
    "Ada reaches the surface.",
    "Bran is out of breath.",
    "Bran runs out of air.",
  ]) {
    await gm.clickAndWaitForCard("Round");
    await expect(gm.card).toContainText(expectedText);
  }
  expect(await getHitPoints(gm, "Bran")).toBe(20);
  await gm.saveScreenshot("drowned");
  await first.clickAndWaitForCard("Bran: Confirm death", first.card);
  await expect.poll(() => getHitPoints(gm, "Bran")).toBe(-10);
  await expect(second.card).toContainText("Bran is dead.");
  await expect(second.card).not.toContainText("20");
  await gm.clickUndo();
  await expect.poll(() => getHitPoints(gm, "Bran")).toBe(20);
  await gm.clickAndWaitForCard("Save them");
  await expect(getPartyRow(gm, "Bran")).toContainText("Picked up");

  await gm.clickAndWaitForCard("Put crew overboard");
  await gm.fixDiceRolls(0.5);
  await gm.clickAndWaitForCard("Roll for drowning");
  await expect(gm.card).toContainText("(0% chance to drown)");
  await gm.clickAndWaitForCard("Show underwater combat");
  await expect(gm.card).toContainText("−14");
  await gm.saveScreenshot("reference");
});

test("a player who does not own the ship has the commands of their post, and no others", async ({
  gm,
  connectUser,
}) => {
  const name = "<i>D'Arcy</i>";
  await embarkCharacters(gm, "Sea Wolf", await createPartyCharacter(gm, name, "observer"));
  const player = await connectUser("observer");
  await player.openSheet("Sea Wolf");
  const shoot = { action: "shoot", target: `Actor.${HALCYON}` };
  expect((await player.runCommand("Sea Wolf", shoot)).reason.code).toBe("not-owner");
  for (const post of ["lookout", "artillerist"])
    await gm.runCommand("Sea Wolf", { action: "take-post", post });
  await expect(player.card).toContainText(`${name} takes the post of Artillerist.`);
  for (const action of ["damage", "set-sail", "take-post", "advance"]) {
    expect((await player.runCommand("Sea Wolf", { action })).reason.code).toBe("not-owner");
  }
  await player.openTab("Fight");
  await player.clickAndWaitForCard("Roll for the lookout");
  await player.openTab("Fight");
  await player.saveScreenshot("guns");
  await player.openTab("Crew");
  await player.sheet.getByLabel(`Station of ${name}`).selectOption("below");
  await expect
    .poll(async () => (await gm.getStoredData("Sea Wolf")).state.party[0].place)
    .toBe("below");
  await player.saveScreenshot("party");

  await gm.runCommand("Sea Wolf", { action: "train-engine", engine: 1, target: shoot.target });
  await gm.runCommand("Sea Wolf", { ...shoot, engine: 1, force: true });
  await player.expandDice();
  await expect(player.card).toContainText(`${name} +3`);
});

test("a wound waits for its owner's click, and undo gives it back", async ({ gm, connectUser }) => {
  await embarkCharacters(gm, "Sea Wolf", await createPartyCharacter(gm, "Ada", "observer"));
  const player = await connectUser("observer");
  await player.openSheet("Sea Wolf", "Crew");
  await gm.queueDiceRolls("3d6: 6 6 6, d100: 99, 3d6: 1 2 3");
  await player.clickAndWaitForCard("Climb the rigging");
  await gm.runCommand("Sea Wolf", { action: "advance", seconds: "1 hour", unattended: true });
  expect(await getHitPoints(gm, "Ada")).toBe(20);
  await expect(player.cards).toHaveCount(3);
  await player.clickAndWaitForCard("Ada: Take the damage", player.card);
  await expect(gm.card).toContainText("Hit points of Ada: 20 → 14.");
  await gm.page.evaluate(() => game.actors.getName("Ada").update({ "system.hp.value": 10 }));
  await gm.clickUndo();
  await expect.poll(() => getHitPoints(gm, "Ada")).toBe(16);
});

test("deleting a character who holds a post leaves a name that can be removed", async ({ gm }) => {
  await embarkCharacters(gm, "Sea Wolf", await createPartyCharacter(gm, "Ada", "owner"));
  await gm.runCommand("Sea Wolf", { action: "take-post", post: "navigator" });
  await gm.openSheet("Sea Wolf", "Crew");
  const copied = await gm.page.evaluate(async () => {
    const { _id, ...ship } = game.actors.getName("Sea Wolf")._source;
    const [copy] = await Actor.createDocuments([{ ...structuredClone(ship), name: "Copy" }]);
    return copy._source.system.state.party;
  });
  expect(copied, "a copy has nobody aboard").toEqual([]);
  await gm.page.evaluate(() => game.actors.getName("Ada").delete());
  await expect(getPartyRow(gm, "Ada")).toContainText("Ada has been deleted from the world.");
  await gm.runCommand("Sea Wolf", { action: "set-sail", miles: 900 });
  expect((await gm.runCommand("Sea Wolf", { action: "advance", seconds: "1 hour" })).ok).toBe(true);
  await gm.clickAndWaitForCard("Remove Ada");
  await expect(getPartyRow(gm, "Ada")).toHaveCount(0);
  expect((await embarkCharacters(gm, "Sea Wolf", "Actor.nobody")).message).toMatch(
    /^Each character's id/,
  );
});

test("a character dropped on a ship's token boards, and one click puts the selected in the water", async ({
  gm,
}) => {
  await createPartyCharacter(gm, "Ada", "owner");
  const hireling = await createPartyCharacter(gm, "Hob");
  const { position } = await gm.getTokenView("Halcyon");
  await gm.getEntry("Ada").dragTo(gm.page.locator("#board"), { targetPosition: position });
  await expect(gm.card).toContainText("Ada comes aboard.");
  await addToken(gm, hireling.split(".")[1], { x: 1200, y: 600, actorLink: false });
  await gm.openSheet("Sea Wolf", "Crew");
  await gm.clickAction("Put the selected in the water");
  await expect(gm.notice).toHaveText("Select the tokens of the characters first.");
  await gm.page.evaluate(() => {
    for (const token of canvas.tokens.placeables) token.control({ releaseOthers: false });
  });
  await gm.clickAndWaitForCard("Put the selected in the water");
  await expect(gm.getConcern("swim")).toHaveText([/Ada.*15%/s, /Hob.*15%/s]);
  expect((await gm.getStoredData("Halcyon")).state.party).toEqual([]);
  await expectAccessible(gm, ".bluewater");
  await gm.saveScreenshot("swimmers");
  await gm.clickAndWaitForCard("Hob: Rescue", gm.card);
  await expect(gm.getConcern("swim")).toHaveCount(1);
});

test("characters abandon ship in a boat that becomes an actor", async ({ gm, connectUser }) => {
  await embarkCharacters(
    gm,
    "Halcyon",
    await createPartyCharacter(gm, "Ada", "observer"),
    await createPartyCharacter(gm, "Bran"),
  );
  await gm.openSheet("Halcyon", "Crew");
  await gm.clickAndWaitForCard("Launch a boat");
  await gm.clickAndWaitForCard("Turn");
  await gm.clickAction("Leave in the boat");
  await gm.dialog.getByLabel("Bran").uncheck();
  await gm.dialog.getByLabel("Hands").fill("10");
  await gm.getButton("Leave in the boat", gm.dialog).click();
  await expect(gm.dialog).toContainText("The boat has room for 10, not 11.");
  await expect(gm.getEntry("Boat of Halcyon")).toHaveCount(0);
  await gm.saveScreenshot("dialog");
  await gm.dialog.getByLabel("Hands").fill("");
  await gm.clickAndWaitForCard("Leave in the boat", gm.dialog);
  await expect(gm.card).toContainText("Boat of Halcyon leaves Halcyon with 10");
  await gm.saveScreenshot("away");
  const player = await connectUser("observer");
  await expect(player.getEntry("Halcyon"), "the boat is alongside").toHaveCount(1);
  await player.openSheet("Boat of Halcyon", "Crew");
  await expect(player.sheet.locator(".party > li")).toHaveText([/Ada/]);
  await expect(player.getReading("hands")).toHaveText("9 of 9");
});

const getOwnership = (gm, name) =>
  gm.page.evaluate((actorName) => game.actors.getName(actorName).ownership, name);

test("undoing the boat deletes it, unless the GM has edited it", async ({ gm }) => {
  await embarkCharacters(gm, "Halcyon", await createPartyCharacter(gm, "Ada", "observer"));
  const aboard = await getOwnership(gm, "Halcyon");
  await gm.openSheet("Halcyon", "Crew");
  await gm.clickAndWaitForCard("Launch a boat");
  await gm.clickAndWaitForCard("Turn");
  for (const [changes, kept] of [
    [{}, 0],
    [{ "system.notes": "Painted red." }, 1],
  ]) {
    await gm.clickAction("Leave in the boat");
    await gm.clickAndWaitForCard("Leave in the boat", gm.dialog);
    expect(await getOwnership(gm, "Boat of Halcyon")).toHaveProperty(USERS.observer);
    await gm.page.evaluate(
      (input) => game.actors.getName("Boat of Halcyon").update(input).then(Boolean),
      changes,
    );
    await gm.clickUndo();
    await expect(gm.card).toContainText("Undone");
    // A command queues behind all that the undo does.
    await gm.runCommand("Sea Wolf", { action: "rate-crew", quality: "green" });
    await expect(gm.getEntry("Boat of Halcyon")).toHaveCount(kept);
    expect(await getOwnership(gm, "Halcyon")).toEqual(aboard);
  }
});

test("the permission that boarding gave goes when they leave, and the GM's own stays", async ({
  gm,
}) => {
  const before = await getOwnership(gm, "Halcyon");
  const ada = await createPartyCharacter(gm, "Ada", "observer");
  await embarkCharacters(gm, "Halcyon", ada);
  expect(await getOwnership(gm, "Halcyon")).toEqual({ ...before, [USERS.observer]: 1 });
  await gm.runCommand("Halcyon", { action: "disembark" });
  expect(await getOwnership(gm, "Halcyon")).toEqual(before);

  await embarkCharacters(gm, "Halcyon", ada);
  await gm.page.evaluate(
    (user) =>
      game.actors
        .getName("Halcyon")
        .update({ ownership: { [user]: 2 } })
        .then(Boolean),
    USERS.observer,
  );
  await embarkCharacters(gm, "Sea Wolf", ada);
  expect(await getOwnership(gm, "Halcyon")).toEqual({ ...before, [USERS.observer]: 2 });
});

test("a longship, whose book keeps no time, has time buttons while somebody swims", async ({
  gm,
}) => {
  await gm.dragFromCompendium("Bluewater Ships", "Snekkja", gm.page.locator("#board"), {
    x: 900,
    y: 300,
  });
  await embarkCharacters(gm, "Snekkja", await createPartyCharacter(gm, "Ada"));
  await gm.openSheet("Snekkja", "Crew");
  await expect(gm.getButton("Turn")).toHaveCount(0);
  await gm.clickAndWaitForCard("Jump overboard");
  await gm.clickAndWaitForCard("Turn");
  await expect(gm.getConcern("swim")).toContainText("5 turns");
});

test("a player takes a boat seat or steps across, and time waits for the last save", async ({
  gm,
  connectUser,
}) => {
  const ids = [
    await createPartyCharacter(gm, "Ada", "observer"),
    await createPartyCharacter(gm, "Bran", "observer"),
  ];
  await embarkCharacters(gm, "Halcyon", ...ids);
  await gm.runCommand("Halcyon", { action: "launch-boat" });
  await gm.runCommand("Halcyon", { action: "wait" });
  const target = await gm.page.evaluate(() => game.actors.getName("Sea Wolf").uuid);
  await gm.queueDiceRolls("d6: 1");
  await gm.runCommand("Halcyon", { action: "grapple", target, force: true });
  const player = await connectUser("observer");
  await player.openSheet("Halcyon", "Crew");
  await player.clickAndWaitForCard("Get into the boat", getPartyRow(player, "Ada"));
  await expect(getPartyRow(player, "Ada")).toContainText("In the boat alongside");
  await player.saveScreenshot("seated");

  await gm.queueDiceRolls("d10: 1, d12: 1");
  await gm.runCommand("Halcyon", { action: "damage", points: 48 });
  await gm.runCommand("Halcyon", { action: "wait" });
  await gm.runCommand("Halcyon", { action: "wait" });
  await expect(gm.card).toContainText("Bran must save against death.");
  expect((await gm.runCommand("Halcyon", { action: "advance" })).message).toBe(
    "Time cannot pass until the saves against death on Halcyon are answered.",
  );
  await gm.saveScreenshot("sunk");
  await expect(player.card).toContainText("Bran must save against death.");
  await player.clickAndWaitForCard("Bran: Step across", player.card);
  await expect(gm.card).toContainText("Bran steps across to Sea Wolf.");
  await gm.card.getByRole("button", { name: /Move the crew across/ }).click();
  await expect(gm.card).toContainText(/The crew of Halcyon \(\d+\) steps across to Sea Wolf/);
  expect((await gm.getStoredData("Sea Wolf")).state.party).toMatchObject([{ name: "Bran" }]);
  expect((await gm.runCommand("Halcyon", { action: "advance" })).ok).toBe(true);
});

test("the GM builds a raft, and must force a character past its room", async ({ gm }) => {
  await createPartyCharacter(gm, "Ada");
  await gm.page.evaluate(async () => {
    const { core } = game.modules.get("bluewater").api;
    const state = core.launch(undefined, "first-edition/raft", { id: "raft" }).ships.raft;
    state.crew.muster.rowers.fit = 13;
    await Actor.create({ name: "Driftwood", type: "bluewater.ship", system: { state } });
  });
  await gm.openSheet("Driftwood", "Ship");
  await gm.clickAction("Build this raft…");
  await gm.dialog.getByLabel("Length, in feet").fill("20");
  await gm.queueDiceRolls("2d3: 1 2");
  await gm.clickAndWaitForCard("Build this raft…", gm.dialog);
  await expect(gm.card).toContainText("Building a raft of 20 by 10 feet will take 3 days.");
  await gm.runCommand("Driftwood", { action: "wait" });
  await expect(gm.card).toContainText("with a capacity of 10,000 coins and a crew of 2");
  await gm.saveScreenshot("built");

  await gm.getEntry("Ada").dragTo(gm.sheet);
  await expect(gm.dialog).toContainText("Driftwood has room for 13 and carries 13");
  await gm.clickAndWaitForCard("Do it anyway", gm.dialog);
  await gm.openTab("Crew");
  await expect(gm.sheet).toContainText("People aboard: 14, with room for 13.");
  await gm.saveScreenshot("overfull");
});
