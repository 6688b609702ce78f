import { expect, test } from "../support/browser/fixtures.ts";

const reverseKeys = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value;
const escapeCharacter = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;

const EDITORS = {
  "Windows line ends": (ship) => JSON.stringify(ship, null, "\t").replaceAll("\n", "\r\n"),
  "escaped accents": (ship) => JSON.stringify(ship).replaceAll(/\P{ASCII}/gu, escapeCharacter),
  "decomposed accents": (ship) => JSON.stringify(ship, null, 4).normalize("NFD"),
  "keys in another order": (ship) => JSON.stringify(ship, reverseKeys),
};

test("a ship that an editor has saved again is imported whole, and plays the same", async ({
  gm,
}) => {
  await gm.fixDiceRolls(0.5);
  for (const command of [
    { action: "name-officers", name: "Zoë Ångström" },
    { action: "open-purse" },
    { action: "stow-cargo", cargoName: "Café" },
    { action: "set-sail", miles: 900 },
    { action: "advance", seconds: "2 days", unattended: true },
    { action: "ignite" },
  ]) {
    expect(await gm.runCommand("Halcyon", command)).toMatchObject({ ok: true });
  }
  const { _id, ...ship } = await gm.page.evaluate(() => game.actors.getName("Halcyon")._source);
  const advanceOneDay = async (name) => {
    const day = { action: "advance", seconds: "1 day", unattended: true };
    expect(await gm.runCommand(name, day)).toMatchObject({ ok: true });
    return JSON.parse(JSON.stringify((await gm.getStoredData(name)).state).normalize());
  };
  const original = await advanceOneDay("Halcyon");
  for (const [name, save] of Object.entries(EDITORS)) {
    await gm.page.evaluate(
      (text) => Actor.createDocuments([JSON.parse(text)]).then(Boolean),
      save({ ...ship, name }),
    );
    expect(await advanceOneDay(name), name).toEqual(original);
  }
});

test("an exported ship brings the crew of its Crew actor into another world", async ({
  gm,
  connectUser,
}, testInfo) => {
  await gm.openSheet("Halcyon", "Crew");
  await gm.clickAction("Make into an actor");
  await expect(gm.sheet.getByRole("link", { name: "Crew of Halcyon" })).toBeVisible();
  await gm.runCommand("Crew of Halcyon", { action: "muster", role: "sailors", count: 33 });
  const { hands } = await gm.getSummary("Halcyon");
  const { _id, ...ship } = await gm.page.evaluate(() => game.actors.getName("Halcyon")._source);
  expect(ship.system.state.crew.muster.sailors.fit).not.toBe(33);

  const other = await connectUser("gm", { world: `${testInfo.testId}-other` });
  await other.page.evaluate((data) => Actor.createDocuments([data]).then(Boolean), {
    ...ship,
    name: "Visitor",
  });
  expect(await other.getSummary("Visitor")).toMatchObject({ hands });
  await other.runCommand("Visitor", { action: "damage", points: 1 });
  expect((await other.getStoredData("Visitor")).state).toMatchObject({
    crewLink: null,
    crew: { muster: { sailors: { fit: 33 } } },
  });
});
