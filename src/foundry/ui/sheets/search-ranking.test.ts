import { expect, test } from "vitest";
import { parseQuery, rankEntries } from "./search-ranking.ts";

const createEntry = (label, keywords, overrides = {}) => ({
  label,
  keywords,
  description: "",
  isQuick: false,
  isUnavailable: false,
  ...overrides,
});
const getLabels = (entries, query) => rankEntries(entries, query).map(({ label }) => label);

test("a query matches word prefixes of labels and synonyms, ignoring case and diacritics", () => {
  const entries = [createEntry("Pay wages", "salary"), createEntry("Scuttle", "sink, sabotage")];
  expect(getLabels(entries, "SÁL")).toEqual(["Pay wages"]);
  expect(getLabels(entries, "wag pay")).toEqual(["Pay wages"]);
  expect(getLabels(entries, "sink")).toEqual(["Scuttle"]);
  expect(getLabels(entries, "ages")).toEqual([]);
  expect(getLabels(entries, "")).toEqual(["Pay wages", "Scuttle"]);
});

test('"fire" ranks shooting first, unless starting a fire is a quick action', () => {
  const shoot = createEntry("Shoot", "fire, attack");
  const ignite = createEntry("Start a fire", "fireball");
  expect(getLabels([ignite, shoot], "fire")).toEqual(["Shoot", "Start a fire"]);
  expect(getLabels([{ ...ignite, isQuick: true }, shoot], "fire")[0]).toBe("Start a fire");
});

test("an unavailable action is listed after an equal match that is available", () => {
  const entries = [
    createEntry("Pay dues", "", { isUnavailable: true }),
    createEntry("Pay wages", ""),
  ];
  expect(getLabels(entries, "pay")).toEqual(["Pay wages", "Pay dues"]);
});

test("a trailing number is the amount", () => {
  expect(parseQuery("set sail 1,200 ")).toEqual({ text: "set sail", amount: "1,200" });
  expect(parseQuery("12")).toEqual({ text: "12", amount: undefined });
});
