import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { strToU8, zipSync } from "fflate";

/** Foundry loads neither the package entries for Node, nor their types, nor source maps. */
const EXCLUDED_PATH = /^(types\/|(core|campaign)\.js$)|\.map$/;
const SOURCE_MAP_COMMENT = /\n\/\/# sourceMappingURL=.*\s*$/;

/** Returns the manifest fields from which Foundry installs and updates a GitHub release. */
export function getRepositoryFields(repository: string, version: string): Record<string, string> {
  const parsedUrl = URL.parse(repository);
  const [, owner, name] =
    /^\/([^/]+)\/([^/]+?)(?:\.git)?\/?$/.exec(parsedUrl?.pathname ?? "") ?? [];
  if (parsedUrl?.protocol !== "https:" || !owner || !name) {
    throw new TypeError(
      `--repository must be a URL such as https://github.com/OWNER/NAME, not "${repository}".`,
    );
  }
  const url = `${parsedUrl.origin}/${owner}/${name}`;
  return {
    url,
    manifest: `${url}/releases/latest/download/module.json`,
    download: `${url}/releases/download/v${version}/module.zip`,
    bugs: `${url}/issues`,
    readme: `${url}/blob/v${version}/README.md`,
    changelog: `${url}/blob/v${version}/CHANGELOG.md`,
  };
}

function readReleaseFile(path: string): Uint8Array {
  if (!path.endsWith(".js")) return readFileSync(path);
  return strToU8(readFileSync(path, "utf8").replace(SOURCE_MAP_COMMENT, "\n"));
}

/** Writes the two files that Foundry installs from: the built module as a zip, and its manifest. */
export function writeRelease(
  buildDirectory: string,
  outputDirectory: string,
  repository?: string,
): void {
  const builtManifest = JSON.parse(readFileSync(join(buildDirectory, "module.json"), "utf8")) as {
    version: string;
  };
  const repositoryFields =
    repository === undefined ? {} : getRepositoryFields(repository, builtManifest.version);
  const manifestText = JSON.stringify({ ...builtManifest, ...repositoryFields }, null, 2);
  const files = globSync("**", { cwd: buildDirectory, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) =>
      relative(buildDirectory, join(parentPath, name)).replaceAll("\\", "/"),
    )
    .filter((path) => !EXCLUDED_PATH.test(path))
    .toSorted()
    .map((path) => [path, readReleaseFile(join(buildDirectory, path))] as const);
  const zip = zipSync(
    { ...Object.fromEntries(files), "module.json": strToU8(manifestText) },
    { level: 9 },
  );
  mkdirSync(outputDirectory, { recursive: true });
  writeFileSync(join(outputDirectory, "module.zip"), zip);
  writeFileSync(join(outputDirectory, "module.json"), manifestText);
}
