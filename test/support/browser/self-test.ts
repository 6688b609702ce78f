import { expect } from "@playwright/test";
import type { ClientPage } from "./client-page.ts";

/** Opens the self-test window from the module's settings. */
export async function openSelfTest(gm: ClientPage) {
  await gm.getButton("Game Settings", gm.page).click();
  await gm.getButton("Open the sea trial", gm.dialog).click();
  const window = gm.page.locator(".bluewater-trial");
  await window.waitFor();
  await gm.dialog.getByRole("button", { name: "Save Changes" }).press("Escape");
  return window;
}

/** Runs the self-test. Returns the result of each check that did not pass, by check id. */
export async function runSelfTest(gm: ClientPage, window) {
  await gm.getButton("Run the trial", window).click();
  await expect(gm.getButton("Copy the report", window)).toBeVisible({ timeout: 40_000 });
  const lines = await window
    .locator("li")
    .evaluateAll((all) =>
      all.map((li) => [li.dataset.check, li.className, li.querySelector("p")?.textContent]),
    );
  expect(lines).toHaveLength(25);
  const others = lines.filter(([, result]) => result !== "pass");
  return Object.fromEntries(
    others.map(([check, result, detail]) => [check, `${result}: ${detail}`]),
  );
}
