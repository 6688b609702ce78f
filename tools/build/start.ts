/** `npm start [-- <Foundry data directory>]`: serves the fake Foundry, and installs the module in that directory, if given. */
import { resolve } from "node:path";
import { startFakeFoundry } from "../fake-foundry/server/serve.ts";
import { installInFoundry } from "./install-module.ts";

const DEFAULT_PORT = "30100";

try {
  const port = process.env["PORT"] || DEFAULT_PORT;
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Error(`PORT must be a number from 0 to 65535, not "${port}".`);
  }
  const [directory] = process.argv.slice(2);
  if (directory) {
    const target = installInFoundry("dist", resolve(process.env["INIT_CWD"] ?? ".", directory));
    console.log(`Installed in ${target}. Restart Foundry, then enable Bluewater in your world.`);
  }
  const { url } = await startFakeFoundry(Number(port));
  console.log(`The fake Foundry is at ${url}`);
} catch (error) {
  const inUse = error instanceof Error && "code" in error && error.code === "EADDRINUSE";
  const message = error instanceof Error ? error.message : String(error);
  console.error(inUse ? `${message}. Set PORT to choose another.` : message);
  process.exitCode = 1;
}
