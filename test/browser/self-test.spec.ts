import { expectAccessibleInBothThemes } from "../support/browser/accessibility.ts";
import { expect, test } from "../support/browser/fixtures.ts";
import { openSelfTest, runSelfTest } from "../support/browser/self-test.ts";

/** Every document in the world, settings and time among them, as the server gives it to a newcomer. */
function getWorldDocuments({ page }) {
  return page.evaluate(async () => {
    const socket = new WebSocket(`ws://${location.host}/${location.search}`);
    const { data } = await new Promise((resolve) => socket.addEventListener("message", resolve));
    socket.close();
    const { Setting, ...documents } = JSON.parse(data).documents;
    // Every command rewrites the transaction log.
    const kept = Setting.filter(({ _id }) => _id !== "bluewater.transaction-log");
    return { ...documents, Setting: kept };
  });
}

const matchSkipped = (...checks) =>
  Object.fromEntries(checks.map((check) => [check, expect.stringMatching(/^skip: It needs/)]));

test("the self-test passes, is loaded only when run, and leaves the world as it was @v13", async ({
  gm,
  connectUser,
}) => {
  await gm.runCommand("Sea Wolf", { action: "set-sail", miles: 120 });
  await gm.runCommand("Sea Wolf", { action: "damage", points: 1 });
  const player = await connectUser("owner");
  await player.page.evaluate(() => {
    window.seen = [];
    Hooks.on("renderChatMessageHTML", (message) => seen.push(message.id));
    Hooks.on("createActor", (actor) => actor.visible && seen.push(actor.name));
    Hooks.on(
      "refreshToken",
      ({ document }) => /trial/.test(document.name) && seen.push(document.name),
    );
  });
  const countSelfTestScripts = () =>
    gm.page.evaluate(
      () =>
        performance.getEntriesByType("resource").filter(({ name }) => /scripts\/runner-/.test(name))
          .length,
    );
  const before = await getWorldDocuments(gm);
  const trial = await openSelfTest(gm);
  expect(await countSelfTestScripts()).toBe(0);
  expect(await runSelfTest(gm, trial)).toEqual({});
  expect(await countSelfTestScripts()).toBe(1);
  await expect(trial.getByRole("status")).toContainText("Every check passed.");
  expect(await getWorldDocuments(gm)).toEqual(before);
  await expect(gm.page.locator(".bluewater-sheet, .bluewater-ports, #token-hud")).toHaveCount(0);
  expect(await gm.page.evaluate(() => canvas.scene === game.scenes.active)).toBe(true);
  await expect(gm.getButton("Undo", gm.card)).toBeVisible();
  expect(await player.page.evaluate(() => seen)).toEqual([]);
});

test("what others make during the self-test is kept, even under the self-test's names", async ({
  gm,
}) => {
  await gm.page.evaluate(() =>
    Hooks.once("createScene", () => {
      void Actor.create({ name: "Sea trial ship", type: "bluewater.ship" });
      void ChatMessage.create({ content: "Ahoy", speaker: { alias: "Cook" } });
      void game.modules
        .get("bluewater")
        .api.run(game.actors.getName("Halcyon"), { action: "leak" });
    }),
  );
  expect(await runSelfTest(gm, await openSelfTest(gm))).toEqual({});
  const { Actor, ChatMessage } = await getWorldDocuments(gm);
  expect(Actor.map(({ name }) => name)).toEqual(["Sea Wolf", "Halcyon", "Sea trial ship"]);
  expect(ChatMessage.map(({ speaker }) => speaker.alias)).toEqual(["Cook", "Halcyon"]);
});

test("a second GM's self-test passes by way of the active GM", async ({ gm, connectUser }) => {
  const [before, second] = [await getWorldDocuments(gm), await connectUser("secondGm")];
  expect(await runSelfTest(second, await openSelfTest(second))).toEqual({});
  expect(await getWorldDocuments(gm)).toEqual(before);
});

for (const system of ["shadowdark", "acks", "an-unlisted-system"]) {
  test(`the self-test passes in ${system}`, async ({ connectUser }) => {
    const gm = await connectUser("gm", { system });
    await expect(gm.page.getByText("Bluewater Crews")).toBeAttached();
    await expect(gm.getEntry("Small Galley Crew", "compendiums")).toBeAttached();
    expect(await runSelfTest(gm, await openSelfTest(gm))).toEqual({});
  });
}

test("a player has no self-test", async ({ connectUser }) => {
  const player = await connectUser("owner");
  const restricted = await player.page.evaluate(async () => {
    const menu = game.settings.menus.get("bluewater.sea-trial");
    await new menu.type().render(true);
    return menu.restricted;
  });
  expect(restricted).toBe(true);
  await player.getButton("Run the trial", player.page).click();
  await expect(player.notice).toContainText("GM");
  await expect(player.page.locator(".bluewater-trial li")).toHaveCount(0);
});

const AFTER_TOKEN = [
  "hull-bar",
  "heading",
  "unlinked-token",
  "port",
  "deck",
  "canvas",
  "token-hud",
];

/** Each entry is a function that injects a fault, and the checks that must then fail or be skipped. */
const FAULTS = {
  "ships are refused": [
    () => Hooks.on("preCreateActor", ({ type }) => type !== "bluewater.ship"),
    {
      ship: /^fail: Nothing was created/,
      ...matchSkipped("ship-sheet", "write-order", "command", "card", "undo", "forecast", "token"),
      ...matchSkipped("blind-card", "import", "item", "table", ...AFTER_TOKEN),
    },
  ],
  "a new crew's state is spoilt": [
    () =>
      Hooks.on("preCreateActor", (actor) => {
        if (actor.type === "bluewater.crew")
          actor.updateSource({ system: { state: { format: 99 } } });
      }),
    {
      crew: /^fail: /,
      ...matchSkipped("crew-sheet", "command", "card", "undo", "heading", "unlinked-token", "port"),
      ...matchSkipped("blind-card", "item"),
    },
  ],
  "tabs do not turn": [
    () => void (foundry.applications.api.ApplicationV2.prototype.changeTab = () => {}),
    { "ship-sheet": /^fail: The Crew tab did not open/ },
  ],
  "updates are dropped": [
    () => Hooks.on("preUpdateActor", () => false),
    {
      "write-order": /^fail: An update did not arrive/,
      command: /^fail: .*was not saved/,
      ...matchSkipped("card", "undo", "blind-card", "item", "heading", "unlinked-token", "port"),
    },
  ],
  "a message does not keep its id": [
    () => {
      const { create } = ChatMessage;
      const { modifyBatch } = game.release.generation >= 14 ? foundry.documents : {};
      if (modifyBatch) {
        foundry.documents.modifyBatch = (operations) =>
          modifyBatch(operations.filter(({ action }) => action !== "create"));
      }
      ChatMessage.create = (data) => create(data);
    },
    { card: /^fail: The chat has no card/, ...matchSkipped("undo", "blind-card", "port") },
  ],
  "a message cannot be edited": [
    () => Hooks.on("preUpdateChatMessage", () => false),
    { undo: /^fail: .*was not saved/, ...matchSkipped("blind-card") },
  ],
  "a compendium is missing": [
    () => {
      const { get } = game.packs;
      game.packs.get = (id) => (id === "bluewater.tables" ? undefined : get(id));
    },
    { packs: /^fail: bluewater.tables is missing/, ...matchSkipped("import") },
  ],
  "a compendium loses an entry as it loads": [
    () => {
      const pack = game.packs.get("bluewater.macros");
      const { getDocuments } = pack;
      pack.getDocuments = async () => (await getDocuments()).slice(1);
    },
    { packs: /^fail: bluewater.macros lists 3 entries, and 2 loaded/, ...matchSkipped("import") },
  ],
  "tokens are unlinked": [
    () => Hooks.on("preCreateToken", (token) => token.updateSource({ actorLink: false })),
    { token: /^fail: The token is not linked/, ...matchSkipped(...AFTER_TOKEN) },
  ],
  "a token faces the way it moved": [
    () => Hooks.on("preUpdateToken", (_token, change) => void (change.rotation = 0)),
    { heading: /^fail: The token heads 180°, and should head 90°/ },
  ],
  "a token will not move": [
    () => Hooks.on("preUpdateToken", (_token, change) => !("x" in change)),
    { heading: /^fail: .*(was not saved|not (be )?moved)/, deck: /^fail: .*was not moved/ },
  ],
  "a token has no bar": [
    () => Hooks.on("preCreateToken", (token) => token.updateSource({ "bar1.attribute": "hp" })),
    { "hull-bar": /^fail: The bar does not show the hull/ },
  ],
  "an unlinked token cannot be written": [
    () => Hooks.on("preUpdateToken", (_token, change) => !("delta" in change)),
    { "unlinked-token": /^fail: The change to .* was not saved/ },
  ],
  "a worker cannot be loaded": [
    () => {
      window.Worker = class extends Worker {
        constructor() {
          super("data:text/javascript,import 'nothing'", { type: "module" });
        }
      };
    },
    { forecast: /^fail: .*could not be loaded/ },
  ],
  "the token HUD clips its right column": [
    () =>
      Hooks.on("renderTokenHUD", (_hud, element) => {
        element.querySelector(".col.right").style.overflow = "hidden";
      }),
    { "token-hud": /^fail: .*are clipped/ },
  ],
  "no scene is active": [
    () => canvas.scene.update({ active: false }).then(Boolean),
    { token: /^skip: Activate any scene first/, ...matchSkipped(...AFTER_TOKEN) },
  ],
};

for (const [name, [injectFault, lines]] of Object.entries(FAULTS)) {
  test(`the self-test reports the failure, and still cleans up, when ${name}`, async ({
    gm,
    errors,
  }) => {
    await gm.page.evaluate(injectFault);
    const before = await getWorldDocuments(gm);
    const expected = Object.entries(lines).map(([check, line]) => [
      check,
      line instanceof RegExp ? expect.stringMatching(line) : line,
    ]);
    expect(await runSelfTest(gm, await openSelfTest(gm))).toEqual(Object.fromEntries(expected));
    expect(await getWorldDocuments(gm)).toEqual(before);
    if (name === "a message does not keep its id") {
      const lost = expect.stringContaining("its card could not be written");
      expect(errors.splice(0)).toEqual([lost, lost, lost]);
    }
  });
}

test("a check that never ends fails after its timeout", async ({ connectIsolatedUser }) => {
  const gm = await connectIsolatedUser("gm");
  await gm.page.clock.install();
  await gm.page.evaluate(() =>
    Hooks.on("createActor", (actor) => {
      if (actor.type !== "bluewater.crew") return;
      actor.sheet.render = () => new Promise(() => void (globalThis.isBlocked = true));
    }),
  );
  const before = await getWorldDocuments(gm);
  const failures = runSelfTest(gm, await openSelfTest(gm));
  await gm.page.waitForFunction(() => globalThis.isBlocked);
  await gm.page.clock.fastForward(20_000);
  expect(await failures).toEqual({
    "crew-sheet": expect.stringMatching(/^fail: There was no answer in 20 seconds/),
  });
  expect(await getWorldDocuments(gm)).toEqual(before);
});

test("what cannot be removed is named, as text, in a report that copies and passes axe", async ({
  connectIsolatedUser,
  context,
}, testInfo) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const gm = await connectIsolatedUser("gm", { theme: "light" });
  await gm.page.evaluate(() => {
    Hooks.on("preCreateToken", () => false);
    Scene.prototype.delete = () => Promise.reject(new Error("<i>Locked</i>"));
  });
  const trial = await openSelfTest(gm);
  const left = "Delete these by hand: Sea trial scene. Error: <i>Locked</i>";
  expect(await runSelfTest(gm, trial)).toMatchObject({ "clear-away": `fail: ${left}` });
  const { Actor, ChatMessage } = await getWorldDocuments(gm);
  expect([Actor.length, ChatMessage.length]).toEqual([2, 0]);

  await gm.getButton("Copy the report", trial).click();
  await expect(trial).toContainText("Copied.");
  const copied = (await gm.page.evaluate(() => navigator.clipboard.readText())).split(/\r?\n/);
  expect(copied.slice(0, 4)).toEqual([
    "Sea trial: 2 checks failed.",
    expect.stringMatching(
      `^Bluewater \\d+\\.\\d+\\.\\d+, Foundry ${testInfo.project.metadata.generation}.*, ose `,
    ),
    "",
    "- Pass: Create a ship",
  ]);
  expect(copied.at(-1)).toBe(`- Fail: Remove what the trial made. ${left}`);

  await expectAccessibleInBothThemes(gm, ".bluewater-trial");
  await gm.saveScreenshot("trial");
});
