import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { installInFoundry } from "./install-module.ts";

function createDirectoryWith(...files) {
  const root = mkdtempSync(join(tmpdir(), "bluewater-data-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const file of files) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), "");
  }
  return root;
}

test.each(["", "Data", "Data/modules"])(
  "given the data folder's %j, it replaces an old build",
  (part) => {
    const old = ["bluewater.js", "stale.js"].map((file) => `Data/modules/bluewater/${file}`);
    const data = createDirectoryWith(...old, "Data/modules/other/module.json");
    const target = installInFoundry(
      createDirectoryWith("bluewater.js", "module.json"),
      join(data, part),
    );
    const left = ["module.json", "stale.js", "../other/module.json"].map((f) =>
      existsSync(join(target, f)),
    );
    expect([target, ...left]).toEqual([join(data, "Data/modules/bluewater"), true, false, true]);
  },
);

test("it refuses a folder that is not Foundry's, and leaves a checkout alone", () => {
  const built = createDirectoryWith("bluewater.js");
  expect(() => installInFoundry(built, createDirectoryWith("letters.txt"))).toThrow(
    /not a Foundry data folder/,
  );
  const data = createDirectoryWith("Data/modules/bluewater/src/main.ts");
  expect(() => installInFoundry(built, data)).toThrow(/left alone/);
  expect(existsSync(join(data, "Data/modules/bluewater/src/main.ts"))).toBe(true);
});
