import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import type { ClientPage } from "./client-page.ts";

const WCAG_OPTIONS = { runOnly: { type: "tag", values: ["wcag2a", "wcag2aa"] } };
const CONTRAST_OPTIONS = { runOnly: { type: "rule", values: ["color-contrast"] } };

async function findViolations({ page }: ClientPage, selector: string, options: object) {
  // AxeBuilder evaluates `axeSource` on every scan, so pass an empty script once axe is loaded.
  const isLoaded = await page.evaluate(() => "axe" in globalThis);
  const { violations } = await new AxeBuilder({ page, axeSource: isLoaded ? ";" : undefined })
    .setLegacyMode()
    .options({ ...options, resultTypes: ["violations"], preload: false, iframes: false })
    .include(selector)
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Checks the elements that match `selector` against WCAG 2 AA, in the current theme. */
export async function expectAccessible(client: ClientPage, selector: string, label = selector) {
  expect.soft(await findViolations(client, selector, WCAG_OPTIONS), label).toEqual([]);
}

/** Also checks colour contrast in the other theme. No other rule depends on the theme. */
export async function expectAccessibleInBothThemes(
  client: ClientPage,
  selector: string,
  label = selector,
) {
  await expectAccessible(client, selector, label);
  await client.toggleTheme();
  const violations = await findViolations(client, selector, CONTRAST_OPTIONS);
  expect.soft(violations, `${label}, in the other theme`).toEqual([]);
  await client.toggleTheme();
}

export async function expectNoHorizontalOverflow(client: ClientPage, selector: string) {
  const overflowing = await client.page
    .locator(selector)
    .evaluateAll((elements) =>
      elements.flatMap((element) =>
        element.scrollWidth > element.clientWidth ? element.className : [],
      ),
    );
  expect.soft(overflowing, selector).toEqual([]);
}
