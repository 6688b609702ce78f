/** Writes the complete, installable module to dist/. */
import { execSync } from "node:child_process";
import { cp, mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { build } from "vite";
import manifest from "../../module.json" with { type: "json" };
import project from "../../package.json" with { type: "json" };
import { getCatalogFiles } from "../../packs/catalog.ts";
import { compilePacks } from "../../packs/compile.ts";
import { english } from "../../packs/localization.ts";
import { ICONS } from "../../packs/icons.ts";
import { drawDeck, drawShip } from "../../packs/ship-art.ts";
import { BOOKS } from "../../src/core/books/index.ts";

const DIST = "dist";

async function writeDistFile(path: string, text: string): Promise<void> {
  const file = join(DIST, path);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, text);
}

function writeArt(name: string, svg: string): Promise<void> {
  return writeDistFile(`art/${name}.svg`, svg);
}

await rm(DIST, { recursive: true, force: true });
await build({ logLevel: "warn" });
await build({ logLevel: "warn", mode: "core" });
await build({ logLevel: "warn", mode: "campaign" });
execSync(
  `npx tsc -p src/campaign --noEmit false --declaration --emitDeclarationOnly --outDir ${DIST}/types`,
  {
    stdio: "inherit",
  },
);
await Promise.all([
  ...["templates", "styles", "LICENSE"].map((path) =>
    cp(path, join(DIST, path), { recursive: true }),
  ),
  writeDistFile("lang/en.json", JSON.stringify(english, null, 2)),
  ...getCatalogFiles().map(([path, json]) => writeDistFile(path, json)),
  ...Object.entries(ICONS).map(([name, svg]) => writeArt(name, svg)),
  ...BOOKS.flatMap((book) =>
    book.vessels.flatMap(({ id, outline }) => [
      writeArt(`ships/${book.id}/${id}`, drawShip(outline)),
      writeArt(`decks/${book.id}/${id}`, drawDeck(outline)),
    ]),
  ),
]);
const packs = await compilePacks(DIST);
const packFolders = [
  { name: manifest.title, color: "#1d5c82", packs: packs.map(({ name }) => name) },
];
const styles = (await readdir("styles")).toSorted().map((file) => `styles/${file}`);
const complete = { ...manifest, version: project.version, styles, packs, packFolders };
await writeFile(join(DIST, "module.json"), JSON.stringify(complete, null, 2));
console.log(`Built Bluewater ${project.version} in ${DIST}/`);
