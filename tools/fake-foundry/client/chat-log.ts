import type { Operation } from "../protocol.ts";
import { ChatMessage } from "./chat-message.ts";
import { getChatModeSelect } from "./chat-mode.ts";
import { writeOperation } from "./connection.ts";
import { createDetachButton } from "./detached-window.ts";
import { changes } from "./document.ts";
import { callHooks } from "./hooks.ts";
import { createStrictProxy } from "./strict-proxy.ts";
import { user, users } from "./users.ts";
import { createButton, createElement, getElementById, getProperty } from "./utils.ts";

const log = getElementById("chat-log");

/** The log scrolls once, when a message is inserted. It does not wait for asynchronous hooks. */
function scrollToBottom(): void {
  log.parentElement?.scroll({ top: log.parentElement.scrollHeight });
}

function findMessageElement(id: string): HTMLElement | null {
  return log.querySelector(`[data-message-id="${id}"]`);
}

function renderMessage(message: ChatMessage): HTMLElement {
  const readable = message.isContentVisible;
  const sender = readable ? getProperty(message._source, "speaker.alias") : "";
  const to = message.whisper.map((id) => users.get(id)?.name).join(", ");
  const element = createElement(
    "li",
    { className: "chat-message" },
    createElement(
      "header",
      { className: "message-header" },
      createElement("b", { className: "message-sender" }, String(sender)),
      readable && to !== "" && createElement("span", { title: to }, "Whisper"),
    ),
    createElement("div", {
      className: "message-content",
      innerHTML: readable ? message.content : "Somebody privately rolled some dice.",
    }),
  );
  element.dataset["messageId"] = message.id;
  callHooks("renderChatMessageHTML", message, element, {});
  return element;
}

/** Replaces the message's element, or appends one. */
async function updateMessage(message: ChatMessage): Promise<void> {
  const element = message.visible ? renderMessage(message) : undefined;
  await Promise.resolve();
  const old = findMessageElement(message.id);
  if (!element) old?.remove();
  else if (old) old.replaceWith(element);
  else {
    log.append(element);
    scrollToBottom();
  }
}

export const chat = createStrictProxy("ui.chat", { updateMessage });

function clearChat(): Promise<void> {
  const entries = ChatMessage.all.map(({ id }) => ({ _id: id }));
  return writeOperation({ action: "delete", documentName: "ChatMessage", entries });
}

export function showChat(): void {
  ChatMessage.render = renderMessage;
  for (const message of ChatMessage.all) void updateMessage(message);
  changes.addEventListener("ChatMessage", (event) => {
    const { entries } = (event as CustomEvent<Operation>).detail;
    for (const { _id } of entries) {
      const message = ChatMessage.all.get(_id);
      if (message) void updateMessage(message);
      else findMessageElement(_id)?.remove();
    }
  });
  const panel = getElementById("chat");
  const detachButton = createDetachButton("Detach the chat", () => panel);
  panel.append(
    createElement(
      "footer",
      {},
      getChatModeSelect(),
      user.isGM && createButton("Clear the chat", clearChat),
      detachButton,
    ),
  );
}
