/** Finds Chrome or Chromium for the browser tests and the benchmark, or installs one. */
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

/** The headless shell is first: it builds no browser window per context, which saves processor time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "google-chrome",
  "google-chrome-stable",
  "chromium-browser",
];

/** These disable background network requests, which stall the browser on a closed network. */
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function findBrowser(): string | undefined {
  const { PATH = "", PROGRAMFILES = "", CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH: no ${CHROME_PATH}`);
  return [
    CHROME_PATH ?? "",
    ...NAMES.flatMap((name) => PATH.split(delimiter).map((directory) => join(directory, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    join(PROGRAMFILES, "Google/Chrome/Application/chrome.exe"),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

function installBrowser(): string {
  const withApt = process.getuid?.() === 0 && existsSync("/usr/bin/apt-get");
  const command = withApt
    ? "apt-get update -qq && apt-get install -y -qq chromium-headless-shell"
    : "npx playwright install chromium";
  console.log(`Found no Chrome or Chromium. Installing one: ${command}`);
  execSync(command, { stdio: "inherit" });
  const found = findBrowser();
  if (!found) throw new Error("No browser was installed. Install Chrome, or set CHROME_PATH.");
  return found;
}

export function getLaunchOptions(): LaunchOptions {
  return { executablePath: findBrowser() ?? installBrowser(), args: FLAGS };
}
