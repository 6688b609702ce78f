import DOMPurify from "dompurify";
import type { Data } from "../protocol.ts";
import { ApplicationV2 } from "./application.ts";
import { welcome } from "./connection.ts";
import { moveToWindow } from "./detached-window.ts";
import { readForm } from "./forms.ts";
import { assertKnownKeys } from "./strict-proxy.ts";
import { createElement } from "./utils.ts";

interface Config extends Data {
  content: string;
  ok: { label: string };
  renderOptions?: { window: { windowId: string } };
  render?: (event: Event, dialog: DialogV2) => void;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { classes: ["dialog"] };

  readonly #config: Config;
  readonly #answer = Promise.withResolvers<Data | null>();

  /** Resolves to the form's data, or `null` if the dialog is dismissed. */
  static async input({ renderOptions, ...config }: Config): Promise<Data | null> {
    if (renderOptions && welcome.generation < 14) throw new TypeError("v13 has no renderOptions");
    const dialog = new DialogV2(config);
    await dialog.render(true);
    if (renderOptions) moveToWindow(dialog.element, renderOptions.window.windowId);
    return dialog.#answer.promise;
  }

  constructor(config: Config) {
    const { content: _content, ok, render: _render, ...options } = config;
    assertKnownKeys("a dialog's button", ok, ["label"]);
    super(options);
    this.#config = config;
  }

  override _renderHTML(): Promise<HTMLElement[]> {
    const innerHTML = DOMPurify.sanitize(this.#config.content, { SANITIZE_DOM: false });
    const form = createElement(
      "form",
      {},
      createElement("div", { className: "dialog-content standard-form", innerHTML }),
      createElement(
        "footer",
        { className: "form-footer" },
        createElement("button", { type: "submit" }, this.#config.ok.label),
      ),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#answer.resolve(readForm(form));
      this.close();
    });
    return Promise.resolve([form]);
  }

  override _onRender(): Promise<void> {
    Object.assign(this.element, { role: "dialog", ariaLabel: this.title });
    this.element.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.close();
    });
    this.#config.render?.(new Event("render"), this);
    this.content.querySelector<HTMLElement>("[autofocus], [type=submit]")?.focus();
    return Promise.resolve();
  }

  override close(): void {
    this.#answer.resolve(null);
    super.close();
  }
}
