/** The token HUD: a form with three columns, which only a token's owner can open. */
import { callHooks } from "./hooks.ts";
import { createStrictProxy } from "./strict-proxy.ts";
import type { Token } from "./token.ts";
import { createElement, getElementById } from "./utils.ts";

function closeTokenHud(): void {
  document.querySelector("#token-hud")?.remove();
}

function openTokenHud(token: Token): void {
  closeTokenHud();
  if (!token.actor?.isOwner) return;
  const columns = ["left", "middle", "right"].map((side) =>
    createElement("div", { className: `col ${side}` }),
  );
  const form = createElement("form", { id: "token-hud", ariaLabel: "Token HUD" }, ...columns);
  const { left, top } = getElementById("board").getBoundingClientRect();
  const { x, y } = token.toGlobal({ x: token.w / 2, y: token.h / 2 });
  Object.assign(form.style, { left: `${left + x}px`, top: `${top + y}px` });
  for (const eventName of ["submit", "change"]) {
    form.addEventListener(eventName, (event) => {
      event.preventDefault();
      throw new TypeError(`A module's "${eventName}" event reached the token HUD's form`);
    });
  }
  document.body.append(form);
  callHooks("renderTokenHUD", createStrictProxy("TokenHUD", { document: token.document }), form);
}

export const tokenHud = createStrictProxy("canvas.hud.token", {
  bind: (token: Token): Promise<void> => Promise.resolve(openTokenHud(token)),
  close: (): Promise<void> => Promise.resolve(closeTokenHud()),
});
