import { mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { getRepositoryFields, writeRelease } from "./archive.ts";

const REPOSITORY = "https://github.com/example/ships";

test("a release has one manifest, with its URLs, and no source maps", () => {
  using directory = mkdtempDisposableSync(join(tmpdir(), "bluewater-archive-"));
  const files = {
    "module.json": JSON.stringify({ id: "bluewater", version: "1.2.3" }),
    "bluewater.js": "run();\n//# sourceMappingURL=bluewater.js.map",
    "bluewater.js.map": "{}",
    "core.js": "",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(directory.path, name), text);
  const outputDirectory = join(directory.path, "release");
  writeRelease(directory.path, outputDirectory, REPOSITORY);

  const zippedFiles = unzipSync(readFileSync(join(outputDirectory, "module.zip")));
  const manifestText = readFileSync(join(outputDirectory, "module.json"), "utf8");
  expect(Object.keys(zippedFiles)).toEqual(["bluewater.js", "module.json"]);
  expect(strFromU8(zippedFiles["bluewater.js"])).toBe("run();\n");
  expect(strFromU8(zippedFiles["module.json"])).toBe(manifestText);
  expect(JSON.parse(manifestText)).toEqual({
    id: "bluewater",
    version: "1.2.3",
    url: REPOSITORY,
    manifest: `${REPOSITORY}/releases/latest/download/module.json`,
    download: `${REPOSITORY}/releases/download/v1.2.3/module.zip`,
    bugs: `${REPOSITORY}/issues`,
    readme: `${REPOSITORY}/blob/v1.2.3/README.md`,
    changelog: `${REPOSITORY}/blob/v1.2.3/CHANGELOG.md`,
  });
});

test.each(["/", ".git", ".git/"])("a repository URL may end in %s", (suffix) => {
  expect(getRepositoryFields(REPOSITORY + suffix, "1.0.0").url).toBe(REPOSITORY);
});

test.each([
  "",
  "example/ships",
  "https://github.com/example",
  `${REPOSITORY}/tree/main`,
  "ftp://host/a/b",
])("the repository %j is refused", (repository) => {
  expect(() => getRepositoryFields(repository, "1.0.0")).toThrow(/--repository must be a URL/);
});
