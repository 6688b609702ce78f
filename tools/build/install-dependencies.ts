/** Installs the dependencies if they are missing or older than the lockfile. It must import none. */
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const installed = statSync("node_modules/.package-lock.json", { throwIfNoEntry: false });
if (!installed || installed.mtimeMs < statSync("package-lock.json").mtimeMs) {
  console.log("Installing dependencies…");
  execSync("npm ci --include=dev --no-audit --no-fund", { stdio: "inherit" });
}
