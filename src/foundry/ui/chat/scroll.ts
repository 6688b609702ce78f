/** A log this close to its end counts as scrolled to the bottom. */
const BOTTOM_TOLERANCE_PX = 24;

/**
 * Gives a redrawn `messageElement` the height of the one that it replaces until its card is drawn.
 * Otherwise the log shrinks meanwhile, which moves a user who has scrolled up to its bottom.
 */
export function reserveMessageHeight(messageElement: HTMLElement, messageId: string | null): void {
  const previous = document.querySelector<HTMLElement>(
    `.chat-scroll [data-message-id="${messageId}"] .message-content`,
  );
  const content = messageElement.querySelector<HTMLElement>(".message-content");
  if (previous && content) content.style.minHeight = `${previous.offsetHeight}px`;
}

/**
 * Replaces the HTML of a message's `content`, and keeps its log at the bottom if it was there.
 * Foundry scrolls when it inserts a message and does not wait for asynchronous render hooks.
 * The log is found from `content` because the sidebar, a popout and a detached window each have one.
 */
export function replaceMessageContent(content: HTMLElement, html: string): void {
  const scroller = content.closest(".chat-scroll");
  const wasAtBottom =
    scroller &&
    scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight <= BOTTOM_TOLERANCE_PX;
  content.innerHTML = html;
  content.style.minHeight = "";
  if (wasAtBottom) scroller.scrollTo({ top: scroller.scrollHeight, behavior: "instant" });
}
