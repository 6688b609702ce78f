/** A loopback TCP proxy in front of the fake Foundry, which delays or stalls its clients' sockets. */
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

const LOOPBACK = "127.0.0.1";

export interface Proxy {
  url: string;
  /** Half of it is added in each direction. */
  roundTripMs: number;
  /** Holds back all traffic until `resume`. */
  stall(): void;
  resume(): void;
  close(): Promise<void>;
}

/** `serverUrl` must be a fake Foundry on loopback. */
export async function startProxy(serverUrl: string): Promise<Proxy> {
  const sockets = new Set<Socket>();
  let stalled: PromiseWithResolvers<void> | undefined;

  function forward(source: Socket, destination: Socket): void {
    let lastDelivery: Promise<unknown> = Promise.resolve();
    const enqueue = (deliver: () => unknown): void => {
      const delayMs = proxy.roundTripMs / 2;
      const due = delayMs > 0 && new Promise((resolve) => setTimeout(resolve, delayMs));
      lastDelivery = Promise.all([lastDelivery, due, stalled?.promise]).then(deliver);
    };
    sockets.add(source.setNoDelay());
    source.on("data", (chunk) => enqueue(() => destination.write(chunk)));
    source.on("close", () => enqueue(() => destination.end()));
    source.on("error", () => destination.destroy());
  }

  const server = createServer((client) => {
    const upstream = connect(Number(new URL(serverUrl).port), LOOPBACK);
    forward(client, upstream);
    forward(upstream, client);
  });
  await once(server.listen(0, LOOPBACK), "listening");
  const proxy: Proxy = {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    roundTripMs: 0,
    stall(): void {
      stalled ??= Promise.withResolvers();
    },
    resume(): void {
      stalled?.resolve();
      stalled = undefined;
    },
    async close(): Promise<void> {
      for (const socket of sockets) socket.destroy();
      await server[Symbol.asyncDispose]();
    },
  };
  return proxy;
}
