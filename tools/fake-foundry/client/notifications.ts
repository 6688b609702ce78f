import DOMPurify from "dompurify";
import { createStrictProxy } from "./strict-proxy.ts";
import { createElement, getElementById } from "./utils.ts";

const SHOWN_MS = 6000;

/** A notification is HTML, cleaned but not escaped. */
function warn(message: string, { permanent }: { permanent?: boolean } = {}): void {
  const notice = createElement("li", {
    className: "notification",
    innerHTML: DOMPurify.sanitize(message),
  });
  notice.addEventListener("click", () => notice.remove());
  getElementById("notifications").prepend(notice);
  if (!permanent) setTimeout(() => notice.remove(), SHOWN_MS);
}

export const notifications = createStrictProxy("ui.notifications", { warn, info: warn });

/** Shows the `data-tooltip-text` of whatever is under the pointer. */
export function showTooltips(): void {
  const tooltip = getElementById("tooltip");
  document.addEventListener("pointerover", ({ target }) => {
    const owner = (target as Element).closest<HTMLElement>("[data-tooltip-text]");
    tooltip.hidden = !owner;
    if (!owner) return;
    const { left, bottom } = owner.getBoundingClientRect();
    tooltip.textContent = owner.dataset["tooltipText"] ?? "";
    Object.assign(tooltip.style, {
      left: `${Math.min(left, innerWidth - 290)}px`,
      top: `${bottom + 4}px`,
    });
  });
  document.addEventListener("pointerdown", () => (tooltip.hidden = true));
}
