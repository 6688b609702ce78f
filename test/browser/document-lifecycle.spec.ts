import { expect, test } from "../support/browser/fixtures.ts";
import { sendRequest } from "../support/browser/socket.ts";
import {
  makeAdaFall,
  ADVANCE_ONE_HOUR,
  getBothShips,
  COLLIDE,
  HALCYON_UUID,
  getAdaHitPoints,
  HOUR,
  sailEastwardRoute,
  WOLF_UUID,
} from "../support/browser/fault-injection.ts";
import { updateToken, WOLF } from "../support/browser/scene.ts";
import { launchShip } from "../support/browser/ships.ts";

const deleteActor = (gm, name) =>
  gm.page.evaluate((actorName) => game.actors.getName(actorName).delete(), name);
const getProcessKinds = async (gm, name) =>
  (await gm.getStoredData(name)).state.processes.map(({ kind }) => kind);
const expectAccepted = async (result) => expect(await result).toMatchObject({ ok: true });
const runTokenCommand = (gm, command) =>
  gm.page.evaluate(
    ([id, input]) =>
      game.modules.get("bluewater").api.run(canvas.scene.tokens.get(id).actor, input),
    [WOLF, command],
  );

const getWoundCommand = (gm) =>
  gm.getButton("Ada: Take the damage", gm.card).evaluate(({ dataset }) => ({
    action: dataset.command,
    ...JSON.parse(dataset.inputs),
  }));

async function duplicateActor(gm, name) {
  await gm.getButton("Duplicate", gm.getEntry(name)).click();
  await expect(gm.getEntry(`${name} (Copy)`)).toBeVisible();
  return `${name} (Copy)`;
}

async function grappleAndBoard(gm) {
  await gm.getButton("Leave the scene", gm.page).click();
  await expectAccepted(
    gm.runCommand("Sea Wolf", { action: "set-range", target: HALCYON_UUID, yards: 10 }),
  );
  await expectAccepted(
    gm.runCommand("Sea Wolf", { action: "grapple", target: HALCYON_UUID, willing: true }),
  );
  await expectAccepted(gm.runCommand("Sea Wolf", { action: "board", target: HALCYON_UUID }));
  expect(await getProcessKinds(gm, "Sea Wolf")).toEqual(
    expect.arrayContaining(["grappled", "boarding"]),
  );
}

test("a ship is released when the ship that it grappled is deleted, and has its boarders back", async ({
  gm,
}) => {
  const { handsFree } = await gm.getSummary("Sea Wolf");
  await grappleAndBoard(gm);
  await deleteActor(gm, "Halcyon");
  expect(
    (await gm.runCommand("Sea Wolf", { action: "cut-loose", target: HALCYON_UUID })).message,
  ).toBe("The target is not a ship in this world. It may have been deleted.");
  await gm.openSheet("Sea Wolf", "Fight");
  await gm.clickAndWaitForCard("Round");
  expect(await getProcessKinds(gm, "Sea Wolf")).not.toContain("grappled");
  expect(await gm.getSummary("Sea Wolf")).toMatchObject({ handsFree });
});

test("a copy of a grappled ship is no part of the fight", async ({ gm }) => {
  await grappleAndBoard(gm);
  const before = await getBothShips(gm);
  const copy = await duplicateActor(gm, "Sea Wolf");
  await expectAccepted(gm.runCommand(copy, { action: "advance" }));
  expect(await getProcessKinds(gm, copy)).not.toContain("grappled");
  expect(await getBothShips(gm)).toEqual(before);
});

test("a copy of a ship does not deal a character's wound a second time", async ({ gm }) => {
  await makeAdaFall(gm);
  const command = await getWoundCommand(gm);
  const copy = await duplicateActor(gm, "Sea Wolf");
  await expectAccepted(gm.runCommand("Sea Wolf", command));
  expect(await gm.runCommand(copy, command)).toMatchObject({ ok: false });
  expect(await getAdaHitPoints(gm)).toBe(14);
});

test("a card for two ships is not undone on the one that is left", async ({ gm, connectUser }) => {
  const { card } = await gm.runCommand("Sea Wolf", COLLIDE);
  const before = await gm.getStoredData("Sea Wolf");
  await expect(gm.getButton("Undo", gm.card)).toBeVisible();
  await deleteActor(gm, "Halcyon");
  await expect(gm.getButton("Undo", gm.card)).toHaveCount(0);
  const { reason } = await sendRequest(await connectUser("secondGm"), "undo", {
    type: "undo",
    card,
  });
  expect(reason.code).toBe("actor-gone");
  expect(await gm.getStoredData("Sea Wolf")).toEqual(before);
});

test("a voyage goes on, and is undone, after the scene of its route is deleted", async ({ gm }) => {
  await sailEastwardRoute(gm);
  await gm.runCommand("Sea Wolf", ADVANCE_ONE_HOUR);
  const before = await gm.getStoredData("Sea Wolf");
  await gm.getButton("Leave the scene", gm.page).click();
  await gm.page.evaluate(() => game.scenes.contents[0].delete());
  await gm.openSheet("Sea Wolf");
  await gm.clickAndWaitForCard("Hour");
  await expect.poll(() => gm.getWorldTime()).toBe(2 * HOUR);
  await gm.clickUndo();
  await expect.poll(() => gm.getWorldTime()).toBe(HOUR);
  expect(await gm.getStoredData("Sea Wolf")).toEqual(before);
});

test("a battle goes on when a longship in it is copied or deleted, and ends without its scene", async ({
  gm,
}) => {
  for (const [index, name] of ["Serpent", "Goose", "Crane"].entries()) {
    await launchShip(gm, "ragnarok/karve", name, { x: 1500 + 1000 * index, y: 1000 });
  }
  await gm.queueDiceRolls("3d6: 6 5 4, 3d6: 1 2 3", 0.5);
  await expectAccepted(gm.runCommand("Serpent", { action: "begin-battle", windless: true }));
  const copy = await duplicateActor(gm, "Goose");
  const copied = await gm.getStoredData(copy);
  await deleteActor(gm, "Crane");
  await gm.queueDiceRolls("3d6: 6 5 4, 3d6: 1 2 3", 0.5);
  for (let phase = 0; phase < 3; phase += 1) {
    await expectAccepted(gm.runCommand("Serpent", { action: "next-phase" }));
  }
  expect((await gm.getStoredData("Goose")).state.battle.turn).toBe(2);
  expect(await gm.getStoredData(copy)).toEqual(copied);

  await gm.getButton("Leave the scene", gm.page).click();
  await gm.page.evaluate(() => game.scenes.contents[0].delete());
  await expectAccepted(gm.runCommand("Serpent", { action: "end-battle" }));
  expect((await gm.getStoredData("Goose")).state.battle.phase).toBe("over");
});

test("the commands of a player and two GMs, given at once, are each paid once", async ({
  gm,
  connectUser,
}) => {
  const clients = [gm, await connectUser("owner"), await connectUser("secondGm")];
  await expectAccepted(gm.runCommand("Sea Wolf", { action: "open-purse", sum: 1000 }));
  const { purse } = await gm.getSummary("Sea Wolf");
  const results = await Promise.all(
    clients.map((client) => client.runCommand("Sea Wolf", { action: "draw-out", sum: 400 })),
  );
  expect(results.filter(({ ok }) => ok)).toHaveLength(2);
  expect((await gm.getSummary("Sea Wolf")).purse).toBe(purse / 5);
});

test("malformed packets, and commands from a user without the right, change nothing", async ({
  gm,
  connectUser,
}) => {
  const observer = await connectUser("observer");
  const before = await getBothShips(gm);
  const request = { type: "command", subject: WOLF_UUID, command: { action: "damage" } };
  await observer.page.evaluate(() => {
    for (const packet of [
      null,
      "damage",
      [],
      { kind: "reply" },
      { kind: "request", id: "bad id" },
    ]) {
      game.socket.emit("module.bluewater", packet);
    }
  });
  for (const [id, extraFields, expectedCode] of [
    ["noShip", { request: { ...request, subject: "Actor." } }, "not-in-world"],
    ["notOwned", {}, "not-owner"],
    ["claimsToBeGm", { userId: "gamemaster000001" }, "not-owner"],
  ]) {
    expect((await sendRequest(observer, id, request, extraFields)).reason.code, id).toBe(
      expectedCode,
    );
  }
  expect((await observer.runCommand("Sea Wolf", { action: "damage" })).reason.code).toBe(
    "not-owner",
  );
  expect(await getBothShips(gm)).toEqual(before);
  await expect(gm.cards).toHaveCount(0);
});

test("an unlinked token leaves the original its Crew actor and its characters", async ({ gm }) => {
  await makeAdaFall(gm);
  const wound = await getWoundCommand(gm);
  await gm.openSheet("Sea Wolf", "Crew");
  await gm.clickAction("Make into an actor");
  await expect(gm.sheet.getByRole("link", { name: "Crew of Sea Wolf" })).toBeVisible();
  await updateToken(gm, WOLF, { actorLink: false });
  const getOriginalData = async () => [
    await gm.getStoredData("Sea Wolf"),
    await gm.getStoredData("Crew of Sea Wolf"),
  ];
  const before = await getOriginalData();
  await expectAccepted(runTokenCommand(gm, { action: "muster", count: 1 }));
  await expectAccepted(runTokenCommand(gm, { ...ADVANCE_ONE_HOUR, unattended: true }));
  expect(await getOriginalData()).toEqual(before);
  await expectAccepted(gm.runCommand("Sea Wolf", wound));
  expect(await runTokenCommand(gm, wound)).toMatchObject({ ok: false });
  expect(await getAdaHitPoints(gm)).toBe(14);
});

test("an unlinked token's design is its own, whatever is done to the original's", async ({
  gm,
}) => {
  await expectAccepted(gm.runCommand("Sea Wolf", { action: "redesign", lengthOverall: 200 }));
  await updateToken(gm, WOLF, { actorLink: false });
  await expectAccepted(runTokenCommand(gm, { action: "standard-design" }));
  await expectAccepted(runTokenCommand(gm, { action: "redesign", beamOverall: 30 }));
  await expectAccepted(gm.runCommand("Sea Wolf", { action: "redesign", lengthOverall: 300 }));
  await expectAccepted(runTokenCommand(gm, { action: "redesign", beamOverall: 31 }));
  const { design } = await gm.page.evaluate(
    (id) => canvas.scene.tokens.get(id).actor.system.state,
    WOLF,
  );
  expect(Object.entries(design).filter(([, value]) => value)).toEqual([["beamOverall", 31]]);
});
