import { expect, test } from "../support/browser/fixtures.ts";
import { recordActorWrites } from "../support/browser/socket.ts";

async function holeBothShips(gm) {
  await gm.queueDiceRolls("d6: 6 6");
  for (const name of ["Sea Wolf", "Halcyon"])
    await gm.runCommand(name, { action: "hole", points: 60 });
}

async function getRemainingSeconds(gm) {
  const getShipSeconds = async (name) =>
    (await gm.getStoredData(name)).state.processes[0].remaining;
  return [await getShipSeconds("Sea Wolf"), await getShipSeconds("Halcyon")];
}

test("time passes for engaged ships, in one write and one card @v13", async ({ gm }) => {
  await holeBothShips(gm);
  await gm.openSheet("Sea Wolf");
  await gm.clickAndWaitForCard("Round");
  expect(await getRemainingSeconds(gm)).toEqual([3540, 3600]);

  await gm.clickAction("Engage a ship");
  await gm.clickAndWaitForCard("Engage a ship", gm.dialog);
  const getActorCounts = await recordActorWrites(gm);
  await gm.clickAndWaitForCard("Turn");
  expect(await getRemainingSeconds(gm)).toEqual([2940, 3000]);
  expect(await getActorCounts()).toEqual([2]);

  await gm.clickAndWaitForCard("Disengage");
  await gm.clickAndWaitForCard("Round");
  expect(await getRemainingSeconds(gm)).toEqual([2880, 3000]);
});

test("a combat round passes once, with two GMs and a rewind", async ({ gm, connectUser }) => {
  await connectUser("secondGm");
  await holeBothShips(gm);
  await gm.openSidebarTab("Combat");
  await gm.goToRound("Begin a combat with every token", 1);
  await gm.goToRound("Next round", 2);
  await expect.poll(() => getRemainingSeconds(gm)).toEqual([3540, 3540]);
  await gm.goToRound("Previous round", 1);
  await gm.goToRound("Next round", 2);
  await gm.goToRound("Next round", 3);
  // A command queues behind every round, so by its end they have all been dealt with.
  await gm.runCommand("Sea Wolf", { action: "rate-crew", quality: "green" });
  expect(await getRemainingSeconds(gm)).toEqual([3480, 3480]);
  await expect(gm.cards).toHaveCount(2);
});
