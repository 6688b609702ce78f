import { expandPaths } from "../merge.ts";
import type { Data } from "../protocol.ts";
import { createStrictProxy } from "./strict-proxy.ts";
import { getProperty } from "./utils.ts";

const translations: Data = {};

export function addTranslations(strings: Data): void {
  Object.assign(translations, expandPaths(strings));
}

function has(key: string): boolean {
  return typeof getProperty(translations, key) === "string";
}

/** Returns a missing `key` unchanged, as Foundry does, and also logs an error that fails the test. */
export function format(key: string, values: Data = {}): string {
  if (!has(key)) {
    console.error(`No string for ${key}`);
    return key;
  }
  return String(getProperty(translations, key)).replaceAll(/\{([^}]+)\}/g, (_gap, name: string) => {
    if (!(name in values)) console.error(`No value for {${name}} in ${key}`);
    return String(values[name]);
  });
}

export const i18n = createStrictProxy("game.i18n", { lang: "en", has, format });
