import Handlebars from "handlebars/dist/handlebars.js";
import { expandPaths, mergeChanges } from "../merge.ts";
import type { Data } from "../protocol.ts";
import { welcome } from "./connection.ts";

export function randomID(): string {
  return crypto.randomUUID().replaceAll("-", "").slice(-16);
}

export function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
}

export function getProperty(object: unknown, path: string): unknown {
  return path.split(".").reduce<unknown>((node, key) => {
    return typeof node === "object" && node !== null && key in node
      ? Reflect.get(node, key)
      : undefined;
  }, object);
}

export function mergeSource<Shape extends Data>(source: Shape, changes: Data): Shape {
  return mergeChanges(source, expandPaths(changes), welcome.generation) as Shape;
}

export function mergeObject(original: Data, other: Data): Data {
  return Object.assign(original, mergeSource(original, other));
}

export function debounce(callback: () => void, delay: number): () => void {
  let timer: number | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(callback, delay);
  };
}

export function escapeHTML(text: string): string {
  return Handlebars.escapeExpression(text);
}

/** Builds an element of the fake Foundry's own interface. */
export function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string | false)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== false));
  return element;
}

export function createButton(
  label: string,
  callback: () => unknown,
  icon?: string,
): HTMLButtonElement {
  const face = icon
    ? createElement("i", { className: `fa-solid fa-${icon}`, ariaHidden: "true" })
    : label;
  const element = createElement(
    "button",
    { type: "button", ariaLabel: label, title: icon ? label : "" },
    face,
  );
  element.addEventListener("click", (event) => {
    event.stopPropagation();
    void callback();
  });
  return element;
}

export function getElementById(id: string): HTMLElement {
  const element = document.querySelector<HTMLElement>(`#${id}`);
  if (!element) throw new Error(`The fake Foundry's page has no #${id}`);
  return element;
}

export function makeDraggable(element: HTMLElement, type: string, uuid: string): void {
  element.draggable = true;
  element.addEventListener("dragstart", ({ dataTransfer }) => {
    dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
  });
}

/** Calls back with the UUID of each actor that is dropped on the element. */
export function handleActorDrops(
  element: HTMLElement,
  dropped: (uuid: string, event: DragEvent) => unknown,
): void {
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    const text = event.dataTransfer?.getData("text/plain") ?? "";
    const { type, uuid } = (text.startsWith("{") ? JSON.parse(text) : {}) as Data;
    if (type === "Actor") void dropped(String(uuid), event);
  });
}
