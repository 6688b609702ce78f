/** The order of the source layers, and the lint overrides that enforce it. */
import { globSync } from "node:fs";
import path from "node:path";
import type { OxlintOverride } from "oxlint";

const PROJECT_DIRECTORY = path.join(import.meta.dirname, "..");

function prefixPaths(directory: string, names: readonly string[]): string[] {
  return names.map((name) => path.posix.join(directory, name));
}

/**
 * A layer is the files directly in one directory. It imports only itself and earlier
 * layers. The directories that match one `*` entry do not import one another.
 */
const LAYERS: readonly string[] = [
  ...prefixPaths("src/core", [
    "engine",
    "rules/common",
    "rules/accounts",
    "rules/characters",
    "rules/voyage",
    "rules/naval-combat",
    "rules/gunnery",
    "rules/trade",
    "rules/prizes",
    "rules/hardpoints",
    "rules/hull-damage",
    "rules/generator",
    "rules/tactics",
    "rules/stations",
    "rules",
    "books/*",
    "books",
    "migrations",
    "api",
    "forecast",
    ".",
  ]),
  "src/campaign",
  ...prefixPaths("src/foundry", [
    "platform",
    "game-systems",
    ...prefixPaths("documents", [
      "settings",
      "actors",
      "tokens",
      "characters",
      "ports",
      "fleet",
      "cards",
      "world",
    ]),
    ...prefixPaths("commands", ["election", "transaction", "."]),
    ...prefixPaths("ui", [
      "common",
      "forecast",
      "chat",
      "export",
      "prizes",
      "canvas",
      "ports",
      "sheets",
    ]),
    ...prefixPaths("ui", ["panels/*", "panels", "directory", "example", "."]),
    "self-test",
    ".",
  ]),
  "src",
];

const CORE_ENTRY_POINTS = ["src/core/index.ts", "src/core/internal.ts"];

function getLayerIndex(directory: string): number {
  const index = LAYERS.findIndex((layer) => path.posix.matchesGlob(directory, layer));
  if (index < 0) throw new Error(`Add the directory ${directory} to LAYERS in tools/layers.ts.`);
  return index;
}

/** Returns a regular expression for the prefix of a specifier from `directory` into `target`. */
function createPrefixPattern(directory: string, target: string): string {
  const relativePath = path.posix.relative(directory, target);
  const prefix = relativePath.startsWith("..") ? relativePath : `./${relativePath}`;
  return prefix.replace(/\/?$/, "/").replaceAll(".", "\\.");
}

function createOverride(directory: string, directories: readonly string[]): OxlintOverride {
  const isAdapter = directory === "src" || directory.startsWith("src/foundry");
  const layerIndex = getLayerIndex(directory);
  const patterns = directories.flatMap((target) => {
    if (target === directory) return [];
    const prefix = `^${createPrefixPattern(directory, target)}`;
    if (getLayerIndex(target) >= layerIndex) {
      const message = `${directory} may not import ${target}: see LAYERS in tools/layers.ts.`;
      return [{ regex: `${prefix}[^/]+$`, message }];
    }
    if (!isAdapter || !target.startsWith("src/core/")) return [];
    const message = `Import the core through ${CORE_ENTRY_POINTS.join(" or ")}.`;
    return [{ regex: `${prefix}[^/]+$`, message }];
  });
  patterns.push({
    regex: `^${createPrefixPattern(directory, ".")}(tools|test|packs)/`,
    message: "Files in src may not import tools, test or packs.",
  });
  return {
    files: [`${directory}/*.ts`],
    excludeFiles: ["**/*.test.ts"],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

/** Returns one override for each source directory. Throws if a directory is not in `LAYERS`. */
export function createLayerOverrides(): OxlintOverride[] {
  const files = globSync("src/**/*.ts", { cwd: PROJECT_DIRECTORY })
    .filter((file) => !file.endsWith(".test.ts"))
    .map((file) => file.replaceAll(path.sep, "/"));
  const directories = [...new Set(files.map((file) => path.posix.dirname(file)))];
  return directories.map((directory) => createOverride(directory, directories));
}
