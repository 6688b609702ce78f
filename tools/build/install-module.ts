import { cpSync, existsSync, lstatSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";

/** Copies a built module into Foundry. `directory` is its user data directory, `Data` or `modules`. */
export function installInFoundry(built: string, directory: string): string {
  const modules = [
    join(directory, "Data/modules"),
    join(directory, "modules"),
    resolve(directory),
  ].find((path) => basename(path) === "modules" && existsSync(path));
  if (!modules)
    throw new Error(`${directory} is not a Foundry data folder: it has no Data/modules.`);
  const target = join(modules, "bluewater");
  const existing = lstatSync(target, { throwIfNoEntry: false });
  const isBluewaterBuild = existing?.isDirectory() && existsSync(join(target, "bluewater.js"));
  if (existing && (!isBluewaterBuild || existsSync(join(target, ".git")))) {
    throw new Error(
      `${target} is not a built copy of Bluewater, so it was left alone. Move it away.`,
    );
  }
  rmSync(target, { recursive: true, force: true });
  cpSync(built, target, { recursive: true });
  return target;
}
