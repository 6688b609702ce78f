import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { english } from "../packs/localization.ts";
import { BOOKS } from "./core/books/index.ts";
import { getTableResults, getTableTitle } from "./core/engine/table.ts";
import { actions, catalog, launch, ruleOptions } from "./core/index.ts";
import { findString, getStringErrors, getTermErrors } from "../test/support/core/string-errors.ts";

const strings = english.BLUEWATER;
const readSources = (pattern) =>
  globSync(pattern, { exclude: ["**/*.test.ts"] })
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
const source = readSources(["src/**/*.ts", "packs/*.ts", "templates/**/*.hbs"]);

test("every action, input, choice, vessel and table has its strings", () => {
  const descriptors = catalog().flatMap(({ id }) =>
    actions(launch(undefined, id, { id: "a" }), "a"),
  );
  const inputs = descriptors.flatMap((descriptor) => descriptor.inputs);
  expect([
    ...descriptors.flatMap(({ id }) => [
      ...getStringErrors(`action.${id}.label`),
      ...getStringErrors(`action.${id}.hint`),
    ]),
    ...inputs.flatMap(({ name, options = [] }) => [
      ...getStringErrors(`input.${name}`),
      ...getTermErrors(options),
    ]),
    ...ruleOptions().flatMap(({ id, choices = [] }) => [
      ...getStringErrors(`option.${id}.name`),
      ...getStringErrors(`option.${id}.hint`),
      ...getTermErrors(choices),
    ]),
    ...BOOKS.flatMap(({ vessels, tables }) => [
      ...getTermErrors([...vessels.map(({ id }) => id), ...tables.flatMap(getTableTitle)]),
      ...getTermErrors(tables.flatMap(getTableResults)),
      ...vessels
        .flatMap(({ particulars }) => particulars)
        .flatMap(({ text }) => getStringErrors(`particular.${text.code}.text`, text.values)),
    ]),
  ]).toEqual([]);
});

test("every key that the source spells out has a string", () => {
  const sections = {
    emitEvent: "event",
    createRefusal: "reason",
    refused: "reason",
    createForceableRefusal: "reason",
  };
  const keys = [
    ...[...source.matchAll(/(?:\blocalize\(\s*"|"BLUEWATER\.)([\w.-]+)"/g)].map(([, key]) => key),
    ...[
      ...source.matchAll(
        /\b(emitEvent|refused|createRefusal|createForceableRefusal)\(\s*"([\w-]+)"/g,
      ),
    ].map(([, call, code]) => `${sections[call]}.${code}`),
  ];
  const floors = { localize: 100, emitEvent: 300, createRefusal: 200, createForceableRefusal: 10 };
  for (const [name, floor] of Object.entries(floors)) {
    expect(source.match(new RegExp(`\\b${name}\\(\\s*"`, "g"))?.length, name).toBeGreaterThan(
      floor,
    );
  }
  expect(keys.filter((key) => findString(key) === undefined)).toEqual([]);
});

test("every event, reason and concern in the language file is in the source", () => {
  const unused = ["event", "reason", "concern"].flatMap((section) =>
    Object.keys(strings[section]).filter((code) => !new RegExp(`["\\.]${code}"`).test(source)),
  );
  expect(unused).toEqual([]);
});

test("every other key is spelt in the source, whole or from a pattern and the words that fill it", () => {
  const results = BOOKS.flatMap(({ tables }) => tables.flatMap(getTableResults));
  const macros = globSync("*.js", { cwd: "packs/macros" }).map((file) => file.replace(".js", ""));
  const words = new Set([...source.match(/\w[\w-]*/g), ...results, ...macros]);
  const patterns = [...new Set(source.match(/[\w-]*(?:\$\{[^}]*\}[\w-]*)+/g))]
    .map((template) => template.split(/\$\{[^}]*\}/))
    .filter((literals) => /[a-z]/.test(literals.join("")))
    .map((literals) => new RegExp(`^${literals.join("(.+)")}$`));
  const isWord = (part) => words.has(part);
  const isReferenced = (name) =>
    name === "keywords" ||
    words.has(name) ||
    patterns.some((pattern) => pattern.exec(name)?.slice(1).every(isWord));
  const findUnusedKeys = (node, path) =>
    Object.entries(node).flatMap(([name, value]) => [
      ...(isReferenced(name) ? [] : [path + name]),
      ...(typeof value === "object" ? findUnusedKeys(value, `${path}${name}.`) : []),
    ]);
  expect(findUnusedKeys(strings, "")).toEqual([]);
  expect(findUnusedKeys({ sheet: { "never-said": "" } }, "")).toEqual(["sheet.never-said"]);
});

const listStrings = (node, path = "") =>
  typeof node === "string"
    ? [[path, node]]
    : Object.entries(node).flatMap(([name, child]) => listStrings(child, `${path}.${name}`));

test("no string uses a feminine pronoun", () => {
  const entries = listStrings(strings);
  expect(entries.length).toBeGreaterThan(3000);
  expect(entries.filter(([, text]) => /\b(she|her|hers|herself)\b/i.test(text))).toEqual([]);
});

test("only events use the {self} placeholder", () => {
  const paths = listStrings(strings).flatMap(([path, text]) =>
    text.includes("{self}") ? path : [],
  );
  expect(paths.filter((path) => !path.includes(".event."))).toEqual([]);
});
