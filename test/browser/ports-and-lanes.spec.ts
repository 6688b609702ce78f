import { expectAccessible } from "../support/browser/accessibility.ts";
import { expect, test } from "../support/browser/fixtures.ts";
import { launchShip } from "../support/browser/ships.ts";

const HOSTILE_NAME = "<b>Gull</b> & Co";
const createBurg = (i, name, x, y) => ({ i, name, x, y, cell: i, port: 1, population: 2 });
const MAP = {
  info: { mapName: "Small Sea", mapId: 7, width: 480, height: 360 },
  settings: { distanceUnit: "mi", distanceScale: 1 },
  pack: {
    burgs: [
      0,
      createBurg(1, "Tern", 300, 40),
      createBurg(2, "Skua", 360, 120),
      createBurg(3, HOSTILE_NAME, 420, 120),
    ],
    routes: [
      {
        i: 0,
        group: "searoutes",
        points: [
          [300, 40, 1],
          [360, 120, 2],
          [420, 120, 3],
        ],
      },
    ],
  },
};

const getState = async (client, name) => (await client.getStoredData(name)).state;

test("two ships share the ports and lanes of an imported map @v13", async ({ gm, connectUser }) => {
  test.slow();
  const { page } = gm;
  const [panel, sailTo] = [page.locator("#bluewater-ports"), page.locator("#bluewater-sail-to")];
  const portSheet = page.locator("form.bluewater-ports");
  const closeWindow = (window) => gm.getButton("Close window", window).click();
  const chooseFile = (text) =>
    panel
      .locator("[type=file]")
      .setInputFiles({ name: "map.json", mimeType: "application/json", buffer: Buffer.from(text) });
  const runCommand = async (name, command) =>
    expect(await gm.runCommand(name, command)).toMatchObject({ ok: true });
  const waitForArrival = async (name) => {
    await expect(sailTo).toBeHidden();
    await expect(async () => {
      await gm.runCommand(name, { action: "wait" });
      expect((await getState(gm, name)).inPort).toBe(true);
    }).toPass({ intervals: [0] });
  };
  const getBid = async (name) => {
    await runCommand(name, { action: "seek-buyers", force: true });
    return (await getState(gm, name)).hold[0].bid;
  };
  await gm.fixDiceRolls(0.5);

  await test.step("import the map, after a preview", async () => {
    await gm.getButton("Ports and lanes", page).click();
    await chooseFile("{}");
    await expect(panel.getByRole("alert")).toContainText("not a valid Azgaar");
    await chooseFile(JSON.stringify(MAP));
    await expect(panel).toContainText("Ports: 3 (3 new, 0 changed). Lanes: 2.");
    await expect(panel.getByLabel("Set one grid space to 5 miles")).toBeChecked();
    await gm.saveScreenshot("preview");
    await gm.getButton("Import", panel).click();
    await expect(panel.getByRole("row", { name: "Tern – Skua" })).toContainText("100 miles");
    await expect(gm.getButton(HOSTILE_NAME, panel)).toBeVisible();
  });

  await test.step("edits survive a second import", async () => {
    await panel
      .getByRole("row", { name: "Tern – Skua" })
      .getByLabel("Waters")
      .selectOption("coastal");
    await panel
      .getByRole("row", { name: "Tern – Skua" })
      .getByLabel("Climate")
      .selectOption("mild-climate");
    await gm.getButton("Tern", panel).click();
    await gm.fillField(portSheet.getByLabel("Name", { exact: true }), "Ternhaven");
    await gm.getButton("Add an export", portSheet).click();
    await gm.fillField(portSheet.getByLabel("Name of the goods"), "Salt cod");
    await expect(gm.getButton("Delete Salt cod (Consumer goods)", portSheet)).toBeVisible();
    await gm.fillField(portSheet.getByLabel("Notes"), "The harbourmaster is a spy.");
    await closeWindow(portSheet);
    await chooseFile(JSON.stringify(MAP));
    await expect(panel).toContainText("(0 new, 0 changed)");
    await gm.getButton("Import", panel).click();
    await expect(
      panel.getByRole("row", { name: "Ternhaven – Skua" }).getByLabel("Waters"),
    ).toHaveValue("coastal");
    await launchShip(gm, "first-edition/warship", "Black Gull");
    await page.evaluate(() => {
      const { name, uuid } = game.actors.getName("Black Gull");
      const results = [{ type: "document", name, documentUuid: uuid, range: [1, 6] }];
      return RollTable.createDocuments([{ name: "Rivals", formula: "1d6", results }]);
    });
    const laneRow = panel.getByRole("row", { name: "Ternhaven – Skua" });
    await gm.openSidebarTab("Tables");
    await gm.getEntry("Rivals", "tables").dragTo(laneRow.getByRole("rowheader"));
    await expect(laneRow.getByLabel("Encounter table").locator(":checked")).toHaveText("Rivals");
    await gm.openSidebarTab("Actors");
    await gm.saveScreenshot("panel");
    await closeWindow(panel);
  });

  await test.step("a typed name becomes the port, and the ship sails in three clicks", async () => {
    await runCommand("Halcyon", { action: "name-port", portName: "Ternhaven" });
    await gm.openSheet("Halcyon", "Port");
    await gm.clickAction("Save as ports");
    await expect(gm.getButton("Save as ports")).toBeHidden();
    await runCommand("Halcyon", { action: "seek-merchants" });
    await expect(gm.card).toContainText("Salt cod");
    await runCommand("Halcyon", { action: "buy-cargo", loads: 5 });
    await runCommand("Halcyon", { action: "advance", seconds: "2 days" });
    await runCommand("Halcyon", { action: "set-stores", seaRations: 0, ironRations: 0 });
    await gm.openTab("Helm");
    await gm.clickAction("Sail to…");
    await gm.getButton("Skua", sailTo).click();
    await expect(sailTo.getByRole("row", { name: "Skua" })).toContainText(
      /Skua\s+100\s+\d+\s+\d+%/,
    );
    await gm.saveScreenshot("sail-to");
    await expectAccessible(gm, "#bluewater-sail-to");
    await gm.getButton("Buy provisions and sail", sailTo).click();
    await expect(sailTo).toBeHidden();
    const { route, stores } = await getState(gm, "Halcyon");
    expect(route.legs).toMatchObject([
      { tenths: 1000, waters: "coastal", climate: "mild-climate" },
    ]);
    expect(stores["sea-rations"]).toBeGreaterThan(0);
  });

  await test.step("the ship meets the lane's linked rival, and arrives", async () => {
    await runCommand("Halcyon", { action: "encounter" });
    await expect(gm.getConcern("sighting")).toContainText("Black Gull");
    await gm.getButton("Play the chase", gm.getConcern("sighting")).click();
    await expect.poll(async () => (await getState(gm, "Black Gull")).engaged).toHaveLength(1);
    await expect(gm.card).toContainText("Black Gull");
    await runCommand("Halcyon", {
      action: "disengage",
      target: (await getState(gm, "Halcyon")).engaged[0],
    });
    await waitForArrival("Halcyon");
    expect(await gm.getTokenPose("Halcyon")).toMatchObject({
      x: expect.closeTo(3600, -1),
      y: expect.closeTo(1200, -1),
    });
  });

  await test.step("a second ship finds the price lowered, until the sale is undone", async () => {
    const { id: portId } = (await getState(gm, "Halcyon")).port;
    await runCommand("Sea Wolf", { action: "name-port", portId, portName: "Skua" });
    await runCommand("Sea Wolf", {
      action: "stow-cargo",
      goods: "consumer-goods",
      loads: 1,
      force: true,
    });
    const fullBid = await getBid("Sea Wolf");
    await getBid("Halcyon");
    await runCommand("Halcyon", { action: "sell-cargo" });
    const saleCard = gm.cards.filter({ hasText: "the price in Skua is now 10% lower" });
    await expect(saleCard).toBeVisible();
    expect(await getBid("Sea Wolf")).toBe(0.9 * fullBid);
    await expect(gm.card).toContainText("lower the price by 10%");
    await gm.clickUndo(saleCard);
    await expect(gm.notice).toContainText("has visited or traded in Skua");
    await gm.clickUndo();
    await expect(gm.getButton("Undo", gm.card)).toBeHidden();
    await gm.clickUndo(saleCard);
    await expect.poll(async () => (await getState(gm, "Halcyon")).hold.length).toBe(1);
    expect(await getBid("Sea Wolf")).toBe(fullBid);
    await runCommand("Halcyon", { action: "sell-cargo" });
  });

  await test.step("a player sees what their ship has learned", async () => {
    const player = await connectUser("owner");
    await player.openSidebarTab("Journal");
    await player.getEntry("Ternhaven", "journal").click();
    const sheets = player.page.locator("form.bluewater-ports");
    await expect(sheets).toContainText("None of your ships has visited");
    await expect(sheets).not.toContainText(/spy|Salt cod/);
    await player.getEntry("Skua", "journal").click();
    await expect(sheets.last()).toContainText("Sea Wolf: 1 visit");
    await expect(sheets.last()).not.toContainText(/Halcyon|another ship|buyers pay/i);
  });

  await test.step("sail back, while the port of departure and the lane are deleted", async () => {
    await runCommand("Halcyon", { action: "advance", seconds: "2 days" });
    await gm.toggleTheme();
    await gm.clickAction("Sail to…");
    await gm.getButton("Ternhaven", sailTo).click();
    await sailTo.locator("[data-mode]").first().click();
    await expect(sailTo).toBeHidden();
    await gm.closeSheet();
    await gm.getButton("Ports and lanes", page).click();
    await gm.getButton("Skua", panel).click();
    await expect(portSheet).toContainText("Halcyon: 1 visit");
    await gm.saveScreenshot("port");
    await closeWindow(portSheet);
    for (const name of ["Delete Skua", "Delete Ternhaven – Junction"]) {
      await gm.getButton(name, panel).click();
      await gm.getButton("Delete", gm.dialog).click();
      await expect(gm.getButton(name, panel)).toBeHidden();
    }
    await waitForArrival("Halcyon");
    expect((await getState(gm, "Halcyon")).port.name).toBe("Ternhaven");
    await getBid("Sea Wolf");
  });

  await test.step("one click makes a port, and a route plotted to it becomes a lane", async () => {
    const position = { x: 850, y: 560 };
    await gm.getButton("Add a port", panel).click();
    await page.getByText("Click the map where the port is").waitFor();
    await page.locator("#board").click({ position });
    await expect(portSheet.getByLabel("Name", { exact: true })).toHaveValue("Port 3");
    await closeWindow(portSheet);
    await gm.startApiCall("plotRoute", "Halcyon");
    await page.locator(".bluewater-plot").waitFor();
    await page.locator("#board").dblclick({ position });
    await expect(panel.getByRole("row", { name: "Ternhaven – Port 3" })).toBeVisible();
    await expect.poll(async () => (await getState(gm, "Halcyon")).port.nextName).toBe("Port 3");
  });
});
