/** The clients connected to one world, and the traffic between them. */
import type { WebSocket } from "ws";
import type { ToClient, ToServer, UserSource, Welcome } from "../protocol.ts";
import type { World } from "./world.ts";

export class WorldSession {
  readonly #clients = new Map<WebSocket, UserSource>();
  readonly #createWorld: () => World;
  #world: World;

  constructor(createWorld: () => World) {
    this.#createWorld = createWorld;
    this.#world = createWorld();
  }

  join(socket: WebSocket, user: UserSource, welcome: Omit<Welcome, "documents" | "online">): void {
    this.#clients.set(socket, user);
    send(socket, {
      ...welcome,
      documents: this.#world.snapshot(),
      online: this.#getOnlineUserIds(),
    });
    this.#broadcast({ kind: "online", online: this.#getOnlineUserIds() }, socket);
    socket.on("message", (raw: Buffer) => {
      this.#receive(socket, user, JSON.parse(raw.toString()) as ToServer, welcome.manifest.socket);
    });
    socket.on("close", () => {
      this.#clients.delete(socket);
      this.#broadcast({ kind: "online", online: this.#getOnlineUserIds() });
    });
  }

  #getOnlineUserIds(): string[] {
    return [...this.#clients.values()].map(({ _id }) => _id);
  }

  #broadcast(message: ToClient, except?: WebSocket): void {
    for (const socket of this.#clients.keys()) if (socket !== except) send(socket, message);
  }

  #receive(socket: WebSocket, user: UserSource, message: ToServer, relays: boolean = false): void {
    if (message.kind === "reset") {
      this.#world = this.#createWorld();
      this.#broadcast({ kind: "reload" });
    } else if (message.kind === "ping") {
      send(socket, { kind: "pong", request: message.request });
    } else if (message.kind === "emit") {
      // The sender gets no echo, and a module without `socket: true` gets no relay.
      if (relays) this.#broadcast({ ...message, kind: "emitted", userId: user._id }, socket);
    } else {
      try {
        this.#world.write(user, ...message.operations);
        this.#broadcast({ ...message, kind: "written", userId: user._id });
      } catch (error) {
        send(socket, { kind: "rejected", request: message.request, error: String(error) });
      }
    }
  }
}

function send(socket: WebSocket, message: ToClient): void {
  socket.send(JSON.stringify(message));
}
