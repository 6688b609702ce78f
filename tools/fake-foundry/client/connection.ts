import type { Operation, ToClient, ToServer, Welcome } from "../protocol.ts";

type Listener<Kind> = (message: Extract<ToClient, { kind: Kind }>) => void;

const socket = new WebSocket(`ws://${location.host}/${location.search}`);
const listeners = new Map<string, (message: never) => void>();
const pendingRequests = new Map<string, PromiseWithResolvers<void>>();
const greeting = Promise.withResolvers<Welcome>();
/** Messages received during startup, until `startListening` is called. */
let backlog: ToClient[] | undefined = [];

function deliver(message: ToClient): void {
  listeners.get(message.kind)?.(message as never);
  if (message.kind === "written" || message.kind === "pong")
    pendingRequests.get(message.request)?.resolve();
  if (message.kind === "rejected")
    pendingRequests.get(message.request)?.reject(new Error(message.error));
}

socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
  const message = JSON.parse(data) as ToClient;
  if (message.kind === "welcome") greeting.resolve(message);
  else if (backlog) backlog.push(message);
  else deliver(message);
});

export const welcome: Welcome = await greeting.promise;

export function setMessageListener<Kind extends ToClient["kind"]>(
  kind: Kind,
  listener: Listener<Kind>,
): void {
  listeners.set(kind, listener);
}

export function listenForMessages(): void {
  const waiting = backlog ?? [];
  backlog = undefined;
  for (const message of waiting) deliver(message);
}

export function sendMessage(message: ToServer): void {
  socket.send(JSON.stringify(message));
}

export function writeOperation(operation: Operation): Promise<void> {
  return writeBatch([operation]);
}

function sendRequest(message: Extract<ToServer, { request: string }>): Promise<void> {
  const reply = Promise.withResolvers<void>();
  pendingRequests.set(message.request, reply);
  sendMessage(message);
  return reply.promise.finally(() => pendingRequests.delete(message.request));
}

/** Resolves once the server has accepted the operations and this client has applied them. */
export function writeBatch(operations: Operation[]): Promise<void> {
  return sendRequest({ kind: "write", request: crypto.randomUUID(), operations });
}

/** Resolves once this client has applied every write that the server accepted before this call. */
export function waitForEarlierWrites(): Promise<void> {
  return sendRequest({ kind: "ping", request: crypto.randomUUID() });
}
