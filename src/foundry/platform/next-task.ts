/** Not a timer, which is delayed by 4 ms when nested, and by a second in a background tab. */
export function waitForNextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.addEventListener("message", resolve);
    port1.start();
  }).finally(() => port1.close());
}
