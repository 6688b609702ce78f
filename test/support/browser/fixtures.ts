import { test as base, expect } from "@playwright/test";
import { ClientPage, USERS } from "./client-page.ts";
import { PagePool } from "./page-pool.ts";

/** Calls `use` with a function that connects a user to this test's world in a page from `getPage`. */
async function provideConnector(use, getPage, errors, { testId, repeatEachIndex, project }) {
  using listeners = new DisposableStack();
  await use(async (userName, settings = {}, serverUrl = process.env.FAKE_FOUNDRY_URL) => {
    const page = await getPage();
    for (const [eventName, listener] of Object.entries({
      pageerror: (error) => errors.push(String(error.stack)),
      console: (message) => message.type() === "error" && errors.push(message.text()),
      dialog: (alert) => errors.push(`alert: ${alert.message()}`),
    })) {
      page.on(eventName, listener);
      listeners.defer(() => void page.off(eventName, listener));
    }
    const world = `${testId}-${repeatEachIndex}`;
    const query = { world, v: project.metadata.generation, user: USERS[userName], ...settings };
    return new ClientPage(page).loadPage(`${serverUrl}?${new URLSearchParams(query)}`);
  });
}

/** Each test has a world of its own, and fails if any client logs an error or opens an alert. */
export const test = base.extend({
  pagePool: [
    async ({ browser }, use, { project }) => {
      await using context = await browser.newContext({ viewport: project.use.viewport });
      context.setDefaultTimeout(project.use.actionTimeout);
      await use(new PagePool(context));
    },
    { scope: "worker" },
  ],
  errors: async ({}, use) => {
    const errors = [];
    await use(errors);
    expect(errors).toEqual([]);
  },
  connectUser: async ({ pagePool, errors }, use, testInfo) => {
    await provideConnector(use, () => pagePool.acquirePage(), errors, testInfo);
    await pagePool.releasePages();
  },
  /**
   * Connects in the test's own `context`. Use it for a second browser, and for whatever outlives a
   * navigation: routes, permissions, exposed functions and Playwright's clock.
   */
  connectIsolatedUser: ({ context, errors }, use, testInfo) =>
    provideConnector(use, () => context.newPage(), errors, testInfo),
  gm: async ({ connectUser }, use) => use(await connectUser("gm")),
});

export { expect };
