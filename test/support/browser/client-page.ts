import { expect, type Locator, type Page, test } from "@playwright/test";

export const USERS = {
  gm: "gamemaster000001",
  owner: "player0000000001",
  observer: "player0000000002",
  secondGm: "gamemaster000002",
};

/** One user's client in the fake Foundry, with its locators and user actions. */
export class ClientPage {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async loadPage(url?: string) {
    await (url ? this.page.goto(url) : this.page.reload());
    // `Locator.waitFor` backs off to 500 ms between attempts, which leaves the worker idle.
    await this.page.waitForFunction(() => document.body?.dataset.ready, undefined, { polling: 20 });
    return this;
  }

  get sheet() {
    return this.page.locator(".bluewater-sheet").last();
  }

  get cards() {
    return this.page.locator(".bluewater-card");
  }

  get card() {
    return this.cards.last();
  }

  get dialog() {
    return this.page.getByRole("dialog");
  }

  get notice() {
    return this.page.locator(".notification").first();
  }

  getReading(name: string) {
    return this.sheet.locator(`[data-reading=${name}]`);
  }

  getConcern(kind: string) {
    return this.sheet.locator(`.concern[data-kind=${kind}]`);
  }

  getButton(name: string, within = this.sheet) {
    return within.getByRole("button", { name, exact: true });
  }

  /** Opens the tab and the fold of the first match of `control`, unless a match is visible. */
  async revealControl(control: Locator) {
    await control.first().waitFor({ state: "attached" });
    await control.evaluateAll((elements) => {
      if (elements.some((element) => element.checkVisibility())) return;
      const panel = elements[0]?.closest(".bluewater-sheet [role=tabpanel]");
      panel?.parentElement.querySelector(`[role=tab][data-tab=${panel.dataset.tab}]`).click();
      if (panel) elements[0].closest("details")?.setAttribute("open", "");
    });
    return control;
  }

  /** Returns the sheet's field with this label, after opening its tab and its fold. */
  revealField(label: string | RegExp, options?: object) {
    return this.revealControl(this.sheet.getByLabel(label, options));
  }

  /** Clicks a button, after opening its tab and its fold. A quick action precedes its duplicate. */
  async clickButton(name: string, within = this.sheet, options?: object) {
    await this.revealControl(
      within.getByRole("button", { name, exact: true, includeHidden: true }),
    );
    // The sheet ignores a click on a button that appeared under a stationary pointer.
    await this.page.mouse.move(0, 0);
    await this.getButton(name, within).first().click(options);
  }

  /** Types `query` in the sheet's search box, and runs the first result. */
  async searchAndRun(query: string) {
    const input = this.sheet.getByRole("combobox", { name: "Find an action" });
    await input.fill(query);
    await input.press("Enter");
  }

  getEntry(name: string, panel = "actors") {
    return this.page
      .locator(`#${panel} .entry`)
      .filter({ has: this.page.getByText(name, { exact: true }) });
  }

  openSidebarTab(name: string) {
    return this.getButton(name, this.page.locator("#sidebar-tabs")).click();
  }

  /** Opens a tab of the sheet, and all of its folds. */
  async openTab(name: string) {
    await this.sheet.getByRole("tab", { name }).click();
    await this.sheet.evaluate((sheet) => {
      for (const fold of sheet.querySelectorAll(".tab.active details")) fold.open = true;
    });
  }

  getTabNames() {
    return this.sheet.getByRole("tab").allTextContents();
  }

  async openSheet(name: string, tabName?: string) {
    await this.getEntry(name).getByText(name).click();
    await expect(this.sheet.getByLabel("Name", { exact: true })).toHaveValue(name);
    if (tabName) await this.openTab(tabName);
  }

  /** Clicks an action's button on the sheet. `options` are those of `Locator.click`. */
  clickAction(name: string, options?: object) {
    return this.clickButton(name, this.sheet, options);
  }

  openActionOptions(name: string, within = this.sheet) {
    return this.clickButton(`${name}: options`, within);
  }

  openOdds(name: string, within = this.sheet) {
    return this.clickButton(`Odds: ${name}`, within);
  }

  clickUndo(card = this.card) {
    return this.getButton("Undo", card).click();
  }

  expandDice() {
    return this.card.locator("[data-fold=dice] > summary").click();
  }

  toggleTheme() {
    return this.page.evaluate(() => {
      for (const name of ["theme-light", "theme-dark"]) document.body.classList.toggle(name);
    });
  }

  /** Saves `name`.png in the test's output directory, only if `SCREENSHOTS=1`. */
  async saveScreenshot(name: string) {
    if (process.env.SCREENSHOTS !== "1") return;
    // The fake Foundry repaints its canvas 100 ms after a change, and emits no event when it has.
    await this.page.waitForTimeout(400);
    await this.page.screenshot({ path: test.info().outputPath(`${name}.png`) });
  }

  closeSheet() {
    return this.getButton("Close window").click();
  }

  /** Presses a button and waits for the one card that it posts. */
  async clickAndWaitForCard(name: string, within = this.sheet) {
    // An earlier message may be in transit, or not yet rendered, so a count of cards would be a race.
    const earlierIds = await this.page.evaluate(async () => {
      await fakeFoundry.waitForEarlierWrites();
      return game.messages.map(({ id }) => id);
    });
    await this.clickButton(name, within);
    const exclusions = earlierIds.map((id) => `:not([data-message-id="${id}"])`).join("");
    await expect(this.page.locator(`.chat-message${exclusions} .bluewater-card`)).toHaveCount(1);
  }

  async fillField(field, text: string) {
    await this.revealControl(field);
    await field.fill(text);
    await field.press("Tab");
  }

  /** Queues this client's dice, as in `"3d6: 4 4 3, d4: 2"`. Later dice are random, or fixed at `share`. */
  queueDiceRolls(rolls: string, share?: number) {
    const draws = rolls.split(",").flatMap((group) => {
      const [dice, faces] = group.split(":");
      const sides = Number(dice.split("d")[1]);
      return faces
        .trim()
        .split(" ")
        .map((face) => 1 - (Number(face) - 0.5) / sides);
    });
    return this.page.evaluate(
      ([queue, steady]) => {
        CONFIG.Dice.randomUniform = () => queue.shift() ?? (steady ? 1 - steady : Math.random());
      },
      [draws, share],
    );
  }

  /** Runs a command through the macro API. */
  runCommand(name: string, command: object) {
    return this.page.evaluate(
      ([actorName, input]) => {
        const actor = game.actors.getName(actorName);
        return game.modules.get("bluewater").api.run(actor, input);
      },
      [name, command],
    );
  }

  /** Every die from now on shows this share of its highest face. */
  fixDiceRolls(share: number) {
    return this.page.evaluate((draw) => {
      CONFIG.Dice.randomUniform = () => draw;
    }, 1 - share);
  }

  /** Calls a macro API function with the named actor, without awaiting its result. */
  startApiCall(
    functionName: "plotRoute" | "placeStranger" | "run",
    name: string,
    ...input: object[]
  ) {
    return this.page.evaluate(
      ([call, actorName, rest]) =>
        void game.modules.get("bluewater").api[call](game.actors.getName(actorName), ...rest),
      [functionName, name, input] as const,
    );
  }

  /** Presses a button of the combat tracker, and waits for the round that it leads to. */
  async goToRound(name: string, round: number) {
    const tracker = this.page.locator("#combat");
    await this.getButton(name, tracker).click();
    await expect(tracker).toContainText(`Round ${round}`);
  }

  getSummary(name: string) {
    return this.page.evaluate((actorName) => {
      const { core, fleetOf } = game.modules.get("bluewater").api;
      const actor = game.actors.getName(actorName);
      return core.summarize(fleetOf(actor), actor.uuid);
    }, name);
  }

  /** The options and tables that this client would play by. */
  getRules() {
    return this.page.evaluate(
      () => game.modules.get("bluewater").api.fleetOf(game.actors.contents[0]).rules,
    );
  }

  async changeSettings(change: (window: Locator) => Promise<unknown>) {
    await this.getButton("Game Settings", this.page).click();
    await change(this.dialog);
    await this.getButton("Save Changes", this.dialog).click();
  }

  async getWorldTime() {
    return Number(await this.page.locator("#world-time").getAttribute("data-seconds"));
  }

  /** Changes the first die on the last card that shows this face. */
  async changeDie(from: number, to: number) {
    await this.expandDice();
    await this.getButton(`Change this die: ${from}`, this.card).first().click();
    await this.dialog.getByLabel("New face").fill(String(to));
    await this.page.keyboard.press("Enter");
  }

  /** Where a token is on the scene, in the scene's pixels. */
  getTokenPose(name: string) {
    return this.page.evaluate((actorName) => {
      const token = canvas.tokens.placeables.findLast(({ actor }) => actor?.name === actorName);
      if (!token) return undefined;
      const { x, y, rotation } = token.document._source;
      return { x: x + token.w / 2, y: y + token.h / 2, rotation };
    }, name);
  }

  /** An actor's stored data, without the revision id that every write changes. */
  getStoredData(name: string) {
    return this.page.evaluate((actorName) => {
      const system = game.actors.getName(actorName)?._source.system;
      const { revision: _revision, ...data } = system ?? {};
      return system && data;
    }, name);
  }

  /** What is drawn for the last token of the actor with this name, and where. */
  getTokenView(name: string) {
    return this.page.evaluate((actorName) => {
      const token = canvas.tokens.placeables.findLast(({ actor }) => actor?.name === actorName);
      if (!token) return undefined;
      const { width, height, actorLink } = token.document._source;
      const { x, y } = token.toGlobal({ x: token.w / 2, y: token.h / 2 });
      const marks = token.getChildByName("bluewater-marks").children.map((mark) => mark.name);
      return { position: { x, y }, width, height, actorLink, bar: token.bar, marks };
    }, name);
  }

  async clickToken(name: string, options: object) {
    const { position } = await this.getTokenView(name);
    await this.page.locator("#board").click({ position, ...options });
  }

  async dragFromCompendium(pack: string, name: string, onto, targetPosition?) {
    await this.openSidebarTab("Compendiums");
    const entry = this.getEntry(name, "compendiums");
    if (!(await entry.isVisible())) await this.page.getByText(pack).click();
    await entry.dragTo(onto, { targetPosition });
    await this.openSidebarTab("Actors");
  }
}
