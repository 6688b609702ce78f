/** A window: Foundry's ApplicationV2, and its Handlebars mixin. */
import { isPlainObject } from "../merge.ts";
import type { Data } from "../protocol.ts";
import { createDetachButton, getWindowId } from "./detached-window.ts";
import { format } from "./i18n.ts";
import { assertKnownKeys } from "./strict-proxy.ts";
import { renderTemplate } from "./templates.ts";
import { createButton, createElement, mergeSource, randomID } from "./utils.ts";

type Handler = (event: Event, target: HTMLElement) => unknown;

export interface Options extends Data {
  id?: string;
  classes: string[];
  position: { width?: number; height?: number | "auto"; left?: number; top?: number };
  window: { title?: string; resizable?: boolean };
  actions: Record<string, Handler>;
}

interface TabGroup {
  tabs: { id: string; label: string }[];
  initial: string;
}

let topmost = 100;

/** The windows that are open. */
export const instances = new Map<string, ApplicationV2>();

/** Merges `DEFAULT_OPTIONS` along the prototype chain. `classes` arrays are concatenated. */
function mergeOptions(Class: object, rawInputs: Data): Options {
  const chain: Data[] = [rawInputs];
  for (let item: object | null = Class; item; item = Reflect.getPrototypeOf(item)) {
    const own: unknown = Object.getOwnPropertyDescriptor(item, "DEFAULT_OPTIONS")?.value;
    if (isPlainObject(own)) chain.unshift(own);
  }
  const classes = chain.flatMap((item) => (item["classes"] ?? []) as string[]);
  return { ...chain.reduce(mergeSource), classes } as Options;
}

export class ApplicationV2 {
  static DEFAULT_OPTIONS: Data = { tag: "div", position: {}, window: {}, actions: {} };
  static TABS: Record<string, TabGroup> = {};

  readonly options: Options;
  readonly id: string;
  readonly tabGroups: Record<string, string> = {};
  element: HTMLElement = createElement("div");
  rendered = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    this.options = mergeOptions(this.constructor, options);
    this.id = this.options.id ?? `app-${randomID()}`;
    const known = ["id", "tag", "classes", "position", "window", "actions", "form", "document"];
    assertKnownKeys("an application's options", this.options, known);
  }

  get title(): string {
    const { title = "" } = this.options.window;
    return /^[A-Z]+\.\S+$/.test(title) ? format(title) : title;
  }

  get window(): { windowId: string | undefined } {
    return { windowId: getWindowId(this.element) };
  }

  get content(): HTMLElement {
    return this.element.querySelector(".window-content") ?? this.element;
  }

  /** Renders run one after another. A window that is closed opens only if forced. */
  render(force: boolean = false): Promise<this> {
    const done = this.#queue.then(() => this.#render(force));
    this.#queue = done.catch(console.error);
    return done;
  }

  async #render(force: boolean): Promise<this> {
    if (!this.rendered && !force) return this;
    const context = await this._prepareContext({});
    const html = await this._renderHTML(context);
    // A window that was closed during this render must stay closed.
    if (!this.rendered && !force) return this;
    const first = !this.rendered;
    if (first) this.#buildFrame();
    this.element.querySelector(".window-title")?.replaceChildren(this.title);
    this._replaceHTML(html, this.content);
    if (first) document.body.append(this.element);
    if (force) this.element.style.zIndex = String(++topmost);
    this.rendered = true;
    instances.set(this.id, this);
    if (first) await this._onFirstRender(context, {});
    await this._onRender(context, {});
    return this;
  }

  close(): void {
    this.rendered = false;
    instances.delete(this.id);
    this.element.remove();
    this._onClose({});
  }

  minimize(): Promise<void> {
    return Promise.resolve(this.element.classList.add("minimized"));
  }

  maximize(): Promise<void> {
    return Promise.resolve(this.element.classList.remove("minimized"));
  }

  #buildFrame(): void {
    const { classes, position, window: frame, tag } = this.options;
    const header = createElement(
      "header",
      { className: "window-header" },
      createElement("h1", { className: "window-title" }),
      createDetachButton("Detach window", () => this.element),
      createButton("Close window", () => this.close(), "xmark"),
    );
    const element = document.createElement(String(tag));
    element.id = this.id;
    element.classList.add("application", ...classes, ...(frame.resizable ? ["resizable"] : []));
    element.append(header, createElement("section", { className: "window-content" }));
    const cascade = 28 * (document.querySelectorAll(".application").length % 6);
    const left = Math.max(0, (innerWidth - (position.width ?? 400)) / 2 - 40 + cascade);
    Object.assign(element.style, {
      width: `${position.width ?? 400}px`,
      height: typeof position.height === "number" ? `${position.height}px` : "",
      left: `${position.left ?? left}px`,
      top: `${position.top ?? (position.height ? 52 : 160) + cascade}px`,
    });
    element.addEventListener("pointerdown", () => (element.style.zIndex = String(++topmost)));
    element.addEventListener("click", (event) => this.#onClick(event));
    header.addEventListener("pointermove", ({ buttons, movementX, movementY, pointerId }) => {
      if (buttons !== 1) return;
      header.setPointerCapture(pointerId);
      element.style.left = `${element.offsetLeft + movementX}px`;
      element.style.top = `${Math.max(0, element.offsetTop + movementY)}px`;
    });
    this.element = element;
  }

  #onClick(event: MouseEvent): void {
    const target = (event.target as HTMLElement).closest<HTMLElement>("[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const handler = this.options.actions[action];
    if (action === "tab") this.changeTab(tab, group);
    else if (handler) void handler.call(this, event, target);
    else throw new TypeError(`${this.constructor.name} has no action "${action}"`);
  }

  changeTab(tab: string, group: string): void {
    const inGroup = `[data-group="${group}"]`;
    if (!this.content.querySelector(`.tabs ${inGroup}[data-tab="${tab}"]`)) {
      throw new Error(`There is no link to the tab ${tab}`);
    }
    for (const item of this.content.querySelectorAll<HTMLElement>(
      `.tabs ${inGroup}, .tab${inGroup}`,
    )) {
      item.classList.toggle("active", item.dataset["tab"] === tab);
    }
    this.tabGroups[group] = tab;
  }

  _prepareContext(_options: Data): Promise<Data> {
    const [only, second] = Object.entries((this.constructor as typeof ApplicationV2).TABS);
    if (!only || second) return Promise.resolve({});
    const [group, { tabs, initial }] = only;
    const prepared = tabs.map((tab) => {
      const active = tab.id === (this.tabGroups[group] ?? initial);
      return [tab.id, { ...tab, group, active, cssClass: active ? "active" : "" }];
    });
    return Promise.resolve({ tabs: Object.fromEntries(prepared) });
  }

  _renderHTML(_context: Data): Promise<HTMLElement[]> {
    throw new TypeError(`${this.constructor.name} cannot render without a mixin`);
  }

  _replaceHTML(html: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...html);
  }

  _onClose(_options: Data): void {}

  async _onFirstRender(_context: Data, _options: Data): Promise<void> {}

  async _onRender(_context: Data, _options: Data): Promise<void> {}
}

interface Part {
  template: string;
  scrollable?: string[];
}

async function renderPart([name, part]: [string, Part], context: Data): Promise<HTMLElement> {
  assertKnownKeys(`the part ${name}`, part, ["template", "scrollable"]);
  const holder = createElement("template", {
    innerHTML: await renderTemplate(part.template, context),
  });
  const [root, second] = holder.content.children;
  if (!(root instanceof HTMLElement) || second) {
    throw new TypeError(`The part "${name}" must render exactly one element`);
  }
  root.dataset["applicationPart"] = name;
  return root;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    get #parts(): [string, Part][] {
      return Object.entries((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _renderHTML(context: Data): Promise<HTMLElement[]> {
      return Promise.all(this.#parts.map((part) => renderPart(part, context)));
    }

    /** Preserves the focus, by id or name, and the scroll position of each part's `scrollable` selectors. */
    override _replaceHTML(html: HTMLElement[], content: HTMLElement): void {
      const focused = this.content.querySelector(":focus");
      const focusSelector = focused?.id
        ? `#${focused.id}`
        : `[name="${focused?.getAttribute("name")}"]`;
      const scrolled = this.#parts
        .flatMap(([name, { scrollable = [] }]) =>
          scrollable.map((inner) => `[data-application-part="${name}"] ${inner}`),
        )
        .map((selector) => ({ selector, top: this.content.querySelector(selector)?.scrollTop }));
      super._replaceHTML(html, content);
      this.content.querySelector<HTMLElement>(focusSelector)?.focus();
      for (const { selector, top } of scrolled)
        if (top) this.content.querySelector(selector)?.scroll({ top });
    }
  };
}
