import { expect, test } from "../support/browser/fixtures.ts";
import { getLoadedScripts } from "../support/browser/scene.ts";

test("what is not needed at start is loaded on first use", async ({ gm }) => {
  expect((await getLoadedScripts(gm)).toSorted()).toEqual(["rules", "start"]);
  await gm.clickToken("Sea Wolf", {});
  await gm.getButton("Fleet", gm.page).click();
  await gm.openSheet("Sea Wolf");
  await gm.startApiCall("placeStranger", "Sea Wolf");
  await gm.startApiCall("plotRoute", "Sea Wolf");
  await expect
    .poll(() => getLoadedScripts(gm))
    .toEqual(
      expect.arrayContaining([
        "arcs",
        "command-chunk",
        "panel",
        "ship-view",
        "encounter-token",
        "plot-route",
      ]),
    );
});

test("a part that cannot be loaded is reported", async ({ connectIsolatedUser, errors }) => {
  const gm = await connectIsolatedUser("gm");
  await gm.page.route("**/scripts/panel-*.js", (route) => route.fulfill({ status: 404 }));
  await gm.getButton("Fleet", gm.page).click();
  await expect(gm.notice).toContainText("reload the page");
  await expect.poll(() => errors.join()).toContain("could not be loaded");
  errors.length = 0;
});

test("a command is refused with the cause if the GM's client cannot load the part for it", async ({
  connectIsolatedUser,
  connectUser,
  errors,
}) => {
  const gm = await connectIsolatedUser("gm");
  const owner = await connectUser("owner");
  await gm.page.route("**/scripts/command-chunk-*.js", (route) => route.fulfill({ status: 404 }));
  const { message } = await owner.runCommand("Sea Wolf", { action: "damage" });
  expect(message).toContain("The GM should reload the page.");
  await expect(gm.notice).toContainText("could not be loaded");
  expect(errors.splice(0)).toEqual([expect.stringContaining("404")]);
});
