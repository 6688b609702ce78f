/** v14 can move an application into a browser window of its own, which has its own DOM classes. */
import { welcome } from "./connection.ts";
import { createButton, createElement, randomID } from "./utils.ts";

const detachedWindows = new Map<string, Window>();

/** Returns the id of the detached window that holds `element`, or `undefined` for the main one. */
export function getWindowId({ ownerDocument }: HTMLElement): string | undefined {
  return detachedWindows.entries().find(([, popup]) => popup.document === ownerDocument)?.[0];
}

export function moveToWindow(element: HTMLElement, windowId: string): void {
  const popup = detachedWindows.get(windowId);
  if (!popup) throw new TypeError(`There is no detached window with windowId "${windowId}"`);
  popup.document.body.append(element);
  element.style.left = "0";
}

function detachElement(element: HTMLElement): void {
  const { width, height } = element.getBoundingClientRect();
  const popup = open("", "", `width=${Math.ceil(width)},height=${Math.ceil(height)}`);
  if (!popup) throw new Error("The browser blocked the detached window");
  const windowId = randomID();
  detachedWindows.set(windowId, popup);
  const placeholder = document.createComment("detached");
  const attachedStyle = element.style.cssText;
  const styles = [...document.querySelectorAll("style, link[rel=stylesheet]")];
  popup.document.head.append(
    createElement("base", { href: document.baseURI }),
    ...styles.map((style) => style.cloneNode(true)),
  );
  popup.document.body.className = document.body.className;
  element.replaceWith(placeholder);
  popup.document.body.append(element);
  element.style.cssText = "position: fixed; inset: 0; width: auto; height: auto";
  popup.addEventListener("pagehide", () => {
    detachedWindows.delete(windowId);
    element.style.cssText = attachedStyle;
    if (element.isConnected) placeholder.replaceWith(element);
  });
}

/** Returns a button that detaches the element from `getElement`, or `false` on v13. */
export function createDetachButton(
  label: string,
  getElement: () => HTMLElement,
): HTMLElement | false {
  const detach = (): void => detachElement(getElement());
  return welcome.generation >= 14 && createButton(label, detach, "up-right-from-square");
}
