import type { BrowserContext, Page } from "@playwright/test";

/**
 * Reuses pages between the tests of one worker. A reused page keeps its renderer process and
 * compiled scripts, which halves the CPU time of a load. Navigation discards all JavaScript state.
 */
export class PagePool {
  readonly #context: BrowserContext;
  #idlePages: Page[] = [];
  #acquiredPages: Page[] = [];

  constructor(context: BrowserContext) {
    this.#context = context;
  }

  async acquirePage() {
    const page = this.#idlePages.shift() ?? (await this.#context.newPage());
    this.#acquiredPages.push(page);
    return page;
  }

  /** Resets the acquired pages that are still open, and closes their popups. */
  async releasePages() {
    const openPages = this.#acquiredPages.splice(0).filter((page) => !page.isClosed());
    for (const page of openPages) {
      await page.mouse.move(0, 0);
      await page.goto("about:blank");
    }
    this.#idlePages = [...openPages, ...this.#idlePages];
    for (const page of this.#context.pages()) {
      if (!this.#idlePages.includes(page)) await page.close();
    }
  }
}
