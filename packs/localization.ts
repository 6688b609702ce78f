import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";

export interface Strings {
  [key: string]: string | Strings;
}

function mergeStrings(all: Strings, part: Strings, path: string): Strings {
  for (const [key, value] of Object.entries(part)) {
    const existing = all[key];
    if (existing === undefined) all[key] = value;
    else if (typeof existing === "object" && typeof value === "object")
      mergeStrings(existing, value, `${path}${key}.`);
    else throw new Error(`${path}${key} is in two files of lang/en`);
  }
  return all;
}

/** The module's one language file, put together from the topics in lang/en. */
export const english: Strings = globSync(join(import.meta.dirname, "../lang/en/*.json"))
  .toSorted()
  .reduce<Strings>(
    (all, file) => mergeStrings(all, JSON.parse(readFileSync(file, "utf8")) as Strings, ""),
    {},
  );

function findString(key: string): unknown {
  return key
    .split(".")
    .reduce<unknown>((node, part) => Reflect.get(Object(node), part), english["BLUEWATER"]);
}

/** Like `localize`, but prefers the string under `books.<book>`. */
export function localizeForBook(book: string, key: string, values: Record<string, string>): string {
  const bookKey = `books.${book}.${key}`;
  return localize(findString(bookKey) ? bookKey : key, values);
}

/** The English string at `BLUEWATER.<key>`. A compendium is compiled in one language. */
export function localize(key: string, values: Record<string, string> = {}): string {
  const found = findString(key);
  if (typeof found !== "string") throw new RangeError(`lang/en lacks BLUEWATER.${key}`);
  return found.replaceAll(/\{(\w+)\}/g, (placeholder, name: string) => values[name] ?? placeholder);
}
