import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

/** Needs a build, which `npm test` makes first. */
test("a program type-checks against the published declarations alone", () => {
  const options = "--ignoreConfig --noEmit --strict --skipLibCheck false --module nodenext";
  const command = `npx tsc ${options} --target esnext test/fixtures/typed-program.ts`;
  const { stdout, status } = spawnSync(command, { shell: true, encoding: "utf8" });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});
