/** Helpers that send and observe socket messages without going through the module's API. */
import type { ClientPage } from "./client-page.ts";

/** Sends `request` to the one other GM client as a raw packet. Returns the result in its reply. */
export function sendRequest(client: ClientPage, id: string, request: object, extraFields = {}) {
  return client.page.evaluate(
    async (fields) => {
      const channel = "module.bluewater";
      const waitForPacket = (isExpected) =>
        new Promise((resolve) =>
          game.socket.on(channel, (packet) => isExpected(packet) && resolve(packet)),
        );
      game.socket.emit(channel, { kind: "hello" });
      const { clientId } = await waitForPacket(({ kind }) => kind === "announcement");
      game.socket.emit(channel, { kind: "request", executorId: clientId, ...fields });
      const reply = await waitForPacket(
        (packet) => packet.kind === "reply" && packet.id === fields.id,
      );
      return reply.result;
    },
    { id: id.padEnd(16, "0"), request, ...extraFields },
  );
}

/** Returns a function that lists the number of actors in each actor write sent since this call. */
export async function recordActorWrites(client: ClientPage) {
  await client.page.evaluate(() => {
    const send = Reflect.get(WebSocket.prototype, "send");
    globalThis.actorCounts = [];
    WebSocket.prototype.send = function (text) {
      const actors = (JSON.parse(text).operations ?? [])
        .filter(({ documentName }) => documentName === "Actor")
        .flatMap(({ entries }) => entries);
      if (actors.length > 0) globalThis.actorCounts.push(actors.length);
      send.call(this, text);
    };
  });
  return () => client.page.evaluate(() => globalThis.actorCounts);
}
