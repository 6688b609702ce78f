import format1 from "../fixtures/stored-formats/format-1.json" with { type: "json" };
import { createCharacter } from "../support/browser/characters.ts";
import { expect, test } from "../support/browser/fixtures.ts";

const STATS = {
  hp: 11,
  maxHp: 17,
  level: 3,
  str: 16,
  int: 8,
  wis: 9,
  dex: 13,
  con: 14,
  cha: 9,
  deathSave: 12,
  breathSave: 16,
  thac0: 18,
  armour: "leather",
  load: 450,
};

/**
 * `die` is its initiative die, `typed` are the stats that it has no field for, and `bare` is what
 * goes wrong with an actor of a module that has done nothing to suit it, by Foundry's version
 * where that matters.
 */
const GAME_SYSTEMS = {
  ose: { die: 6 },
  "ose-dev": { die: 6 },
  ars: { die: 12, typed: "armour load", bare: { prepare: "attributes.size" } },
  acks: {
    die: 6,
    bare: {
      13: { prepare: "thac0.throw", ready: "saves.implements", dataKept: false },
      14: { update: "scores.cha.mod" },
    },
  },
  dcc: {
    die: 20,
    typed: "armour load",
    bare: { prepare: "attributes.fumble", initiative: "abilities.str.mod" },
  },
  shadowdark: { die: 20, typed: "thac0 load", bare: { linked: false, initiative: 0 } },
  dnd5e: {
    die: 20,
    typed: "load",
    bare: { initiative: "attributes.init.prof.hasProficiency", damage: "attributes.hp" },
  },
  "swords-wizardry": { die: 6, typed: "breathSave armour", figures: { breathSave: 12 } },
  basicfantasyrpg: { die: 6, typed: "armour load" },
  worldbuilding: { die: 20, typed: "deathSave breathSave armour load" },
  "some-other-game": { die: 12, typed: Object.keys(STATS).join(" ") },
};

/** ACKS has a different data model on each Foundry version. */
const getTags = (system) => ({ tag: system === "acks" ? ["@v13"] : [] });

const getStats = (client, name, needed = []) =>
  client.page.evaluate(
    ([actorName, names]) =>
      game.modules.get("bluewater").api.askForFigures(game.actors.getName(actorName), names),
    [name, needed],
  );
const getInitiative = (gm, name) => gm.getEntry(name, "combat").locator(".initiative");
const getWorldPackNames = (client, kind = "ships") =>
  client.page.evaluate(
    (id) => game.packs.get(id)?.documents.map(({ name }) => name) ?? [],
    `world.bluewater-${kind}`,
  );
const getCatalogSize = (client) =>
  client.page.evaluate(() => game.modules.get("bluewater").api.core.catalog().length);

for (const [system, { die, typed = "", figures, bare }] of Object.entries(GAME_SYSTEMS)) {
  test(`a ship and a character in ${system}`, getTags(system), async ({ connectUser }) => {
    const gm = await connectUser("gm", { system });

    await test.step("from the compendium, the ship burns and is undone", async () => {
      const board = gm.page.locator("#board");
      await gm.dragFromCompendium("Bluewater Ships", "Small Galley", board, { x: 100, y: 730 });
      await expect
        .poll(() => gm.getTokenView("Small Galley"))
        .toMatchObject({ actorLink: true, bar: { value: 12, max: 12 } });
      const before = await gm.getStoredData("Small Galley");
      await gm.openSheet("Small Galley");
      await gm.queueDiceRolls("3d6: 2 3 4, d3: 1");
      await gm.clickAndWaitForCard("Start a fire");
      await expect(gm.getReading("hull")).toHaveText("10 of 12");
      await gm.clickUndo();
      await expect(gm.getReading("hull")).toHaveText("12 of 12");
      expect(await gm.getStoredData("Small Galley")).toEqual(before);
    });

    await test.step("the ship rolls initiative on joining a combat, and again by the system's button", async () => {
      await gm.openSidebarTab("Combat");
      await gm.fixDiceRolls(0.999);
      await gm.getButton("Begin a combat with every token", gm.page).click();
      await expect(getInitiative(gm, "Small Galley")).toHaveText(`${die}`);
      await gm.fixDiceRolls(0.5);
      await gm.getButton("Roll initiative", gm.getEntry("Small Galley", "combat")).click();
      await expect(getInitiative(gm, "Small Galley")).toHaveText(`${die / 2}`);
      await gm.page.evaluate(() => game.actors.getName("Small Galley").applyDamage());
      if (system === "dcc") await gm.saveScreenshot("combat");
    });

    await test.step("a character's stats are read", async () => {
      await createCharacter(gm, "Brand", { ...STATS, ...figures });
      expect(await getStats(gm, "Brand")).toEqual({ ...STATS, ...figures });
      const flags = await gm.page.evaluate(() => game.actors.getName("Brand").flags);
      expect(Object.keys(flags.bluewater?.figures ?? {}).join(" ")).toBe(typed);
    });

    await test.step("ships and crews stored in format 1 open whole", async () => {
      const stored = Object.entries({
        ship: format1.ships["Actor.cog"],
        crew: Object.values(format1.crews)[0],
      }).map(([type, state]) => ({
        name: `Old ${type}`,
        type: `bluewater.${type}`,
        system: { state, stamp: "kept", notes: "Bought in Ys." },
      }));
      await gm.page.evaluate((list) => Actor.createDocuments(list).then(Boolean), stored);
      await gm.openSidebarTab("Actors");
      for (const { name, system: data } of stored) {
        await gm.openSheet(name);
        await expect(gm.sheet.getByLabel("Notes")).toHaveValue("Bought in Ys.");
        expect(await gm.getStoredData(name)).toMatchObject(data);
      }
    });
  });

  if (!bare) continue;
  test(
    `as ${system} does, the fake Foundry fails an actor that was not made for it`,
    getTags(system),
    async ({ connectUser, errors }, { project }) => {
      const gm = await connectUser("gm", { system });
      const getErrorPath = (error) => /cannot read system\.([\w.]+)/.exec(error)[1];
      const takeLoggedPaths = () => [...new Set(errors.splice(0).map(getErrorPath))];
      const faults = bare[project.metadata.generation] ?? bare;
      const { prepare, ready, update, initiative, damage, dataKept = true, linked = true } = faults;
      const roll = await gm.page.evaluate(async () => {
        const input = { system: { note: 1 }, prototypeToken: { actorLink: true } };
        const actor = await Actor.create({ name: "Bare", type: "another-module.bare", ...input });
        const token = await actor.getTokenDocument({ actorLink: true });
        await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
        const { system: data, prototypeToken } = actor._source;
        return { dataKept: "note" in data, linked: prototypeToken.actorLink };
      });
      expect(roll).toEqual({ dataKept, linked });
      expect(takeLoggedPaths()).toEqual([prepare].filter(Boolean));
      if (ready) {
        await gm.loadPage();
        expect(takeLoggedPaths()).toEqual([prepare, ready]);
      }
      if (update) {
        await gm.page.evaluate(() =>
          game.actors.getName("Bare").update({ img: "a" }).then(Boolean),
        );
        expect(takeLoggedPaths()).toEqual([update]);
      }
      if (damage) {
        const applying = gm.page.evaluate(() => game.actors.getName("Bare").applyDamage());
        await expect(applying).rejects.toThrow(damage);
      }
      if (initiative === undefined) return;
      await gm.openSidebarTab("Combat");
      await gm.getButton("Begin a combat with every token", gm.page).click();
      await expect(getInitiative(gm, "Halcyon")).not.toBeEmpty();
      await gm.getButton("Roll initiative", gm.getEntry("Bare", "combat")).click();
      if (initiative === 0) await expect(getInitiative(gm, "Bare")).toHaveText("0");
      else await expect.poll(takeLoggedPaths).toEqual([initiative]);
    },
  );
}

for (const system of ["acks", "shadowdark"]) {
  test(
    `Create Actor and New Ship make linked ships in ${system}, and a copy keeps its link`,
    getTags(system),
    async ({ connectUser }) => {
      const gm = await connectUser("gm", { system });
      const isLinked = (name) =>
        gm.page.evaluate(
          (actorName) => game.actors.getName(actorName)?._source.prototypeToken.actorLink,
          name,
        );
      await gm.getButton("Create Actor", gm.page).click();
      await gm.dialog.getByLabel("Name").fill("Plain");
      await gm.getButton("Create", gm.dialog).click();
      await expect(gm.sheet).toContainText("Small Sailing Ship");
      await gm.getButton("New Ship", gm.page).click();
      await gm.dialog.getByLabel("Vessel").selectOption("War Galley");
      await gm.getButton("Create the ship", gm.dialog).click();
      await expect(gm.getReading("hands").last()).toHaveText("405 of 405");
      expect([await isLinked("Plain"), await isLinked("War Galley")]).toEqual([true, true]);
      await gm.page.evaluate(() =>
        game.actors.getName("Plain").update({ "prototypeToken.actorLink": false }).then(Boolean),
      );
      await gm.getButton("Duplicate", gm.getEntry("Plain")).click();
      await expect.poll(() => isLinked("Plain (Copy)")).toBe(false);
    },
  );
}

test("the GM types what is missing once, and can correct it @v13", async ({ connectUser }) => {
  const gm = await connectUser("gm", { system: "some-other-game" });
  await createCharacter(gm, "<b>Brand</b>", { level: 2 }, "owner");
  const owner = await connectUser("owner", { system: "some-other-game" });
  const needed = ["level", "con", "armour"];
  expect(await getStats(owner, "<b>Brand</b>", needed)).toBeUndefined();
  await expect(owner.notice).toHaveText("The GM must first enter some values for <b>Brand</b>.");

  await gm.page.bringToFront();
  const dismissed = getStats(gm, "<b>Brand</b>", needed);
  await gm.dialog.getByLabel("Constitution").press("Escape");
  expect(await dismissed).toBeUndefined();

  const asked = getStats(gm, "<b>Brand</b>", needed);
  await gm.dialog.getByLabel("Constitution").fill("hale");
  await expect(gm.dialog.getByLabel("Level")).toHaveCount(0);
  await gm.dialog.getByLabel("Armour worn").selectOption("Metal");
  await gm.getButton("Remember", gm.dialog).click();
  await expect(gm.dialog).toContainText("Constitution must be a whole number from 1 to 30.");
  await gm.saveScreenshot("figures");
  await gm.dialog.getByLabel("Constitution").fill("15");
  await gm.getButton("Remember", gm.dialog).click();
  expect(await asked).toEqual({ level: 2, con: 15, armour: "metal" });

  await expect(gm.getButton("Bluewater Figures", gm.page)).toHaveCount(1);
  await expect(owner.getButton("Bluewater Figures", owner.page)).toHaveCount(0);
  await gm.getButton("Bluewater Figures", gm.page).click();
  await gm.dialog.getByLabel("Level").fill("3");
  await gm.getButton("Remember", gm.dialog).click();
  await expect
    .poll(() => getStats(owner, "<b>Brand</b>", needed))
    .toEqual({ level: 3, con: 15, armour: "metal" });
  await expect(getStats(gm, "Halcyon")).rejects.toThrow("not a character");
  await expect(getStats(gm, "<b>Brand</b>", ["luck"])).rejects.toThrow(
    "“luck” is not a known character value",
  );
});

test("the world's compendiums are filled once, and the GM's changes to them are kept", async ({
  connectUser,
}) => {
  const settings = { system: "some-other-game" };
  const player = await connectUser("owner", settings);
  const gm = await connectUser("gm", settings);
  await connectUser("secondGm", settings).then((second) => second.page.close());
  const size = await getCatalogSize(gm);
  await expect.poll(() => getWorldPackNames(player, "crews")).toHaveLength(size);
  expect(await getWorldPackNames(gm)).toHaveLength(size);
  await player.page.close();

  // One is renamed, one deleted, and the last is as if it were new in this release.
  await gm.page.evaluate(async () => {
    const pack = game.packs.get("world.bluewater-ships");
    const [renamed, _deleted, ...rest] = pack.documents;
    const delivered = game.settings.get("bluewater", "catalog-delivered");
    await game.settings.set(
      "bluewater",
      "catalog-delivered",
      delivered.replace(rest.pop()._id, ""),
    );
    await pack.update({ documents: [{ ...renamed, name: "Mine" }, ...rest], locked: true });
  });
  const edited = await getWorldPackNames(gm);
  await gm.loadPage();
  await expect(gm.notice).toContainText("new entries for the compendium “Bluewater Ships”");
  await gm.page.evaluate(() =>
    game.packs.get("world.bluewater-ships").update({ locked: false }).then(Boolean),
  );
  await gm.loadPage();
  await expect.poll(() => getWorldPackNames(gm)).toEqual([...edited, expect.any(String)]);

  await gm.page.evaluate(() => game.packs.get("world.bluewater-ships").delete());
  await gm.loadPage();
  await expect.poll(() => getWorldPackNames(gm)).toHaveLength(size);
  expect(await getWorldPackNames(gm, "crews")).toHaveLength(size);
});

test("a catalog that cannot be fetched is reported, and comes at the next start", async ({
  connectIsolatedUser,
  context,
  errors,
}) => {
  await context.route("**/catalog/*", (route) => route.fulfill({ status: 404 }));
  const gm = await connectIsolatedUser("gm", { system: "some-other-game" });
  await expect(gm.notice).toContainText(/could not fill its compendiums.*ships.json: 404/);
  expect(errors.splice(0)).toEqual([expect.stringContaining("404")]);
  await context.unrouteAll();
  await gm.loadPage();
  await expect.poll(() => getWorldPackNames(gm)).toHaveLength(await getCatalogSize(gm));
});

test("in pf2e the GM is told once why there are no ships", async ({ connectUser }) => {
  const [player, gm] = [
    await connectUser("owner", { system: "pf2e" }),
    await connectUser("gm", { system: "pf2e" }),
  ];
  await expect(gm.page.locator(".notification")).toHaveText([/Pathfinder 2e does not allow/]);
  await gm.saveScreenshot("pf2e");
  await expect(player.notice).toHaveCount(0);
  await expect(gm.getButton("New Ship", gm.page)).toHaveCount(0);
  await gm.openSidebarTab("Compendiums");
  await expect(gm.page.locator(".pack > summary", { hasText: /Ships|Crews/ })).toHaveCount(0);
  const making = gm.page.evaluate(() => Actor.create({ name: "A", type: "another-module.bare" }));
  await expect(making).rejects.toThrow("refuses");
});

test("a ship exported from one game system carries nothing of it into another", async ({
  connectUser,
}) => {
  const from = await connectUser("gm", { system: "dnd5e" });
  await from.runCommand("Halcyon", { action: "damage", points: 5 });
  const exported = await from.page.evaluate(() => game.actors.getName("Halcyon")._source);
  const { attributes, revision: _revision, ...moduleData } = exported.system;
  expect(attributes).toEqual({});

  const to = await connectUser("gm", { system: "dcc" });
  await to.page.evaluate(
    (data) => Actor.create({ ...data, name: "Visitor" }).then(Boolean),
    exported,
  );
  expect(await to.getStoredData("Visitor")).toEqual(moduleData);
  await to.openSheet("Visitor");
  await expect(to.getReading("hull")).toHaveText("43 of 48");
  await to.clickAndWaitForCard("Start a fire");
  expect(Object.keys(await to.getStoredData("Visitor"))).toEqual([
    "state",
    "stamp",
    "notes",
    "description",
  ]);
});
