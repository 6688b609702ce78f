/** Reads a built module as Foundry would, and refuses one that Foundry would not install. */
import { cp, mkdtempDisposable, readdir, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Manifest, Pack, Source } from "../protocol.ts";

export interface InstalledModule {
  manifest: Manifest;
  packsFor(system: string): Promise<Pack[]>;
}

async function readJson<Shape>(file: string): Promise<Shape> {
  return JSON.parse(await readFile(file, "utf8")) as Shape;
}

export function checkManifest({ packs, documentTypes }: Manifest): void {
  for (const { name, type, system } of packs) {
    if ((type === "Actor" || type === "Item") && typeof system !== "string") {
      throw new TypeError(`The ${type} pack "${name}" must name one game system`);
    }
  }
  const prefixed = Object.keys(documentTypes.Actor).find((type) => type.includes("."));
  if (prefixed) throw new TypeError(`The manifest must give "${prefixed}" without its prefix`);
}

/** Opening a LevelDB writes to it and locks it, so a copy is read. */
export async function readPack(directory: string): Promise<Source[]> {
  await using scratch = await mkdtempDisposable(join(tmpdir(), "fake-foundry-pack-"));
  const [copy, extracted] = [join(scratch.path, "db"), join(scratch.path, "json")];
  await cp(directory, copy, { recursive: true });
  await extractPack(copy, extracted);
  const files = await readdir(extracted);
  const documents = await Promise.all(files.map((file) => readJson<Source>(join(extracted, file))));
  const odd = documents.find(({ _id }) => !/^[A-Za-z0-9]{16}$/.test(_id));
  if (odd) throw new TypeError(`"${odd._id}" in ${directory} is not a document id`);
  return documents.map(({ _key, ...document }) => document);
}

export async function installModule(directory: string): Promise<InstalledModule> {
  const manifest = await readJson<Manifest>(join(directory, "module.json"));
  checkManifest(manifest);
  const loaded = new Map<string, Promise<Pack[]>>();
  const load = (system: string): Promise<Pack[]> =>
    Promise.all(
      manifest.packs
        .filter((pack) => (pack.system ?? system) === system)
        .map(async ({ name, label, type, path }) => ({
          collection: `${manifest.id}.${name}`,
          label,
          type,
          documents: await readPack(join(directory, path)),
        })),
    );
  return { manifest, packsFor: (system) => loaded.getOrInsertComputed(system, load) };
}
