import type { Data } from "../protocol.ts";
import { createElement } from "./utils.ts";

export function renderField(label: string, control: HTMLElement): string {
  return createElement(
    "label",
    { className: "form-group" },
    createElement("span", {}, label),
    control,
  ).outerHTML;
}

export function createSelect(
  name: string,
  options: [value: string, label: string][],
  chosen: string,
): HTMLElement {
  const optionElements = options.map(
    ([value, label]) => new Option(label, value, value === chosen),
  );
  return createElement("select", { name }, ...optionElements);
}

/** Every named control that is not disabled, as Foundry reads a form. */
export function readForm(root: HTMLElement): Data {
  const controls = root.querySelectorAll<HTMLInputElement>("[name]:not(:disabled)");
  for (const { name } of controls) {
    // Foundry looks each control up in `form.elements`, where these names are the collection's own.
    if (name in HTMLFormControlsCollection.prototype) {
      throw new TypeError(`Foundry cannot read a form control named "${name}"`);
    }
  }
  return Object.fromEntries(
    [...controls].map(({ name, type, checked, value }) => [
      name,
      type === "checkbox" ? checked : value,
    ]),
  );
}
