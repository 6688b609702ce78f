import { expect, test } from "../support/browser/fixtures.ts";

test("a tab that is chosen during a redraw stays chosen", async ({ gm }) => {
  await gm.openSheet("Sea Wolf");
  await gm.page.evaluate(async () => {
    const { sheet } = game.actors.getName("Sea Wolf");
    const base = foundry.applications.api.ApplicationV2.prototype;
    const prepare = base._prepareContext;
    const { promise: chosen, resolve } = Promise.withResolvers();
    // The choice is the first thing to happen after the redraw has read which tab is open.
    base._prepareContext = function (options) {
      base._prepareContext = prepare;
      const selectTab = () => sheet.element.querySelector("a[data-tab=crew]").click();
      resolve(scheduler.postTask(selectTab, { priority: "user-blocking" }));
      return prepare.call(this, options);
    };
    await Promise.all([sheet.render(), chosen]);
  });
  await expect(gm.sheet.getByRole("tabpanel", { name: "Crew" })).toBeVisible();
});
