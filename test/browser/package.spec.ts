import { execFileSync, execSync } from "node:child_process";
import { globSync, mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { unzipSync } from "fflate";
import manifest from "../../package.json" with { type: "json" };
import { startFakeFoundry } from "../../tools/fake-foundry/server/serve.ts";
import { expect, test } from "../support/browser/fixtures.ts";
import { openSelfTest, runSelfTest } from "../support/browser/self-test.ts";

test("module.zip, unzipped into a fake Foundry of its own, passes the self-test", async ({
  connectUser: client,
}) => {
  using scratch = mkdtempDisposableSync(join(tmpdir(), "bluewater-zip-"));
  const getScratchPath = (...path) => join(scratch.path, ...path);
  execFileSync(process.execPath, ["tools/build/package.ts", getScratchPath("release")]);
  const files = unzipSync(readFileSync(getScratchPath("release/module.zip")));
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(getScratchPath("module", path)), { recursive: true });
    writeFileSync(getScratchPath("module", path), bytes);
  }
  expect(readFileSync(getScratchPath("release/module.json"), "utf8")).toBe(
    readFileSync(getScratchPath("module/module.json"), "utf8"),
  );
  expect(Object.keys(files)).toContain("LICENSE");
  expect(Object.keys(files).filter((path) => /^(core|campaign)\.js|\.d\.ts$/.test(path))).toEqual(
    [],
  );

  const fakeFoundry = await startFakeFoundry(0, getScratchPath("module"), getScratchPath("page"));
  try {
    const gm = await client("gm", {}, fakeFoundry.url);
    expect(await runSelfTest(gm, await openSelfTest(gm))).toEqual({});
    await gm.page.close();
  } finally {
    await fakeFoundry.close();
  }
});

test("installed from npm pack, the core runs and dist/ holds the whole module", () => {
  using scratch = mkdtempDisposableSync(join(tmpdir(), "bluewater-npm-"));
  const cwd = scratch.path;
  const runNpm = (argumentText) =>
    execSync(`npm ${argumentText} --ignore-scripts --silent`, { cwd }).toString();
  writeFileSync(join(cwd, "package.json"), "{}");
  // Its scripts would rebuild dist/ under the other tests. Its dependencies are already installed.
  const tarball = runNpm(`pack "${resolve(".")}"`).trim();
  const dependencyPaths = Object.keys(manifest.dependencies).map(
    (name) => `"${resolve("node_modules", name)}"`,
  );
  runNpm(`install --offline --no-audit "./${tarball}" ${dependencyPaths.join(" ")}`);

  const input = `import { launch, run, seededDice, summarize } from "bluewater/core";
    const fleet = launch(undefined, "first-edition/large-galley", { id: "wolf" });
    const outcome = run(fleet, { action: "damage", ship: "wolf", points: 2 }, seededDice(1));
    console.log(JSON.stringify(summarize(outcome.fleet, "wolf").hull));`;
  const printed = execFileSync(process.execPath, ["--input-type=module"], { cwd, input });
  expect(JSON.parse(String(printed))).toEqual({ value: 14, max: 16 });
  const listFiles = (directory) => globSync("**", { cwd: directory }).toSorted();
  expect(listFiles(join(cwd, "node_modules/bluewater/dist"))).toEqual(listFiles("dist"));
});
