import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { build } from "vite";
import { type WebSocket, WebSocketServer } from "ws";
import { isExampleAddress } from "../protocol.ts";
import { installModule } from "./module.ts";
import { precompileTemplates } from "./precompile-templates.ts";
import { createSeededWorld, SCENE } from "./seed-world.ts";
import { WorldSession } from "./world-session.ts";
import { USERS } from "./world.ts";

const LOOPBACK = "127.0.0.1";
const DEFAULT_SYSTEM = "ose";
/** The example's ships are a catapult's range apart, which is more than the seed scene's width. */
const EXAMPLE_GRID_FEET = 10;
const ROOT = join(import.meta.dirname, "../../..");

export interface FakeFoundry {
  url: string;
  close(): Promise<void>;
}

async function buildPage(outDir: string, templatesSource: string): Promise<string> {
  await build({
    configFile: false,
    root: join(import.meta.dirname, "../client"),
    logLevel: "error",
    define: { PRECOMPILED_TEMPLATES: templatesSource },
    build: { outDir, emptyOutDir: true, target: "esnext", minify: false },
  });
  return outDir;
}

/** Rejects cross-origin connections from other sites open in the same browser. */
function isOwnPage({ headers }: IncomingMessage): boolean {
  return headers.origin === `http://${headers.host}`;
}

/**
 * Serves the fake Foundry on loopback, with the module in `dist`. Worlds are kept in memory. A second
 * server needs its own `pageDir`, because building the page empties it.
 */
export async function startFakeFoundry(
  port: number,
  dist: string = join(ROOT, "dist"),
  pageDir: string = join(ROOT, ".cache/fake-foundry"),
): Promise<FakeFoundry> {
  const installed = await installModule(dist);
  const { manifest } = installed;
  const prefix = `/modules/${manifest.id}`;
  // The browser tests set this. Cached scripts are not fetched or compiled again on each load.
  const maxAge = Number(process.env["FAKE_FOUNDRY_CACHE_SECONDS"] ?? 0);
  const options = maxAge > 0 ? { maxAge } : { dev: true };
  // Without `maxAge`, as in the benchmarks, the page fetches and compiles each template.
  const templatesSource = maxAge > 0 ? precompileTemplates(dist, prefix) : "{}";
  const page = sirv(await buildPage(pageDir, templatesSource), options);
  const files = sirv(dist, options);
  const server = createServer((request, response) => {
    // An address with any parameter is not redirected, and gets the seed world.
    if (request.url === "/") return void response.writeHead(302, { location: "/?example" }).end();
    const forModule = request.url?.startsWith(`${prefix}/`);
    if (forModule) request.url = request.url?.slice(prefix.length);
    return (forModule ? files : page)(request, response);
  });

  const sessions = new Map<string, WorldSession>();
  const connectClient = async (socket: WebSocket, query: URLSearchParams): Promise<void> => {
    const generation = query.get("v") === "13" ? 13 : 14;
    const system = query.get("system") ?? DEFAULT_SYSTEM;
    const user = USERS.find(({ _id }) => _id === query.get("user")) ?? USERS[0];
    const [packs, stock] = [
      await installed.packsFor(system),
      await installed.packsFor(DEFAULT_SYSTEM),
    ];
    const isExample = isExampleAddress(query);
    const name = [query.get("world"), generation, system, isExample].join();
    const session = sessions.getOrInsertComputed(
      name,
      () => new WorldSession(() => createSeededWorld(generation, stock, system, !isExample)),
    );
    const grid = {
      ...SCENE.grid,
      distance: Number(
        query.get("distance") ?? (isExample ? EXAMPLE_GRID_FEET : SCENE.grid.distance),
      ),
      units: query.get("units") ?? SCENE.grid.units,
    };
    const setting = {
      generation,
      system,
      users: USERS,
      scene: {
        ...SCENE,
        grid,
        cells: query.get("grid") ?? SCENE.cells,
        sight: Number(query.get("sight")) || SCENE.sight,
      },
      manifest,
      packs,
    };
    if (user) session.join(socket, user, { kind: "welcome", userId: user._id, ...setting });
  };

  server.listen(port, LOOPBACK);
  await once(server, "listening");
  const sockets = new WebSocketServer({
    server,
    verifyClient: ({ req }: { req: IncomingMessage }): boolean => isOwnPage(req),
  });
  sockets.on("connection", (socket, { url = "" }) => {
    void connectClient(socket, new URLSearchParams(url.split("?")[1]));
  });
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    async close(): Promise<void> {
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      await server[Symbol.asyncDispose]();
    },
  };
}
