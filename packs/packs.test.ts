import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import released from "../module.json" with { type: "json" };
import { BOOKS } from "../src/core/books/index.ts";
import { catalog, checkTable, summarize } from "../src/core/index.ts";
import { checkManifest, readPack } from "../tools/fake-foundry/server/module.ts";
import { compilePacks } from "./compile.ts";
import { drawShip } from "./ship-art.ts";

const root = mkdtempDisposableSync(join(tmpdir(), "bluewater-packs-"));
afterAll(() => root.remove());
const packs = await compilePacks(root.path);
const readNamedPack = (name) =>
  readPack(join(root.path, packs.find((pack) => pack.name === name).path));

test("every actor pack names one game system, or Foundry would not install the module", () => {
  const manifest = { packs, documentTypes: { Actor: {} } };
  expect(() => checkManifest(manifest)).not.toThrow();
  const systemless = packs.map(({ system: _system, ...pack }) => pack);
  expect(() => checkManifest({ ...manifest, packs: systemless })).toThrow(/one game system/);
});

test("each game system has a pack of ships and one of crews, and so has OSE's other id", () => {
  const systems =
    "ose ose-dev ars acks dcc shadowdark dnd5e swords-wizardry basicfantasyrpg worldbuilding";
  const actors = packs.filter(({ type }) => type === "Actor");
  expect(actors.map(({ name, system }) => [name, system])).toEqual(
    ["ships", "crews"].flatMap((kind) => systems.split(" ").map((id) => [`${kind}-${id}`, id])),
  );
});

test("the module and its document types keep their names, or worlds would lose their ships", async () => {
  expect([released.id, released.documentTypes]).toEqual([
    "bluewater",
    { Actor: { ship: {}, crew: {} }, JournalEntryPage: { port: {} } },
  ]);
  const actors = [...(await readNamedPack("ships-ose")), ...(await readNamedPack("crews-ose"))];
  expect([...new Set(actors.map(({ type }) => type))]).toEqual([
    "bluewater.ship",
    "bluewater.crew",
  ]);
});

test("the compiled ships are ready to sail, under ids that do not change", async () => {
  const ships = await readNamedPack("ships-ose-dev");
  const getStatus = ({ system }) =>
    summarize({ ships: { ship: system.state }, crews: {} }, "ship").status;
  expect(ships.map(getStatus)).toEqual(Array(catalog().length).fill("afloat"));
  expect(ships.find(({ name }) => name === "Small Galley")).toMatchObject({
    _id: "a7147042e92e08ff",
    type: "bluewater.ship",
    prototypeToken: { actorLink: true, height: 16, bar1: { attribute: "hull" } },
  });
  expect(new Set(ships.map(({ name }) => name)).size, "different names").toBe(ships.length);
  expect(await readNamedPack("crews-dnd5e")).toHaveLength(catalog().length);
});

test("each compiled table has one result for every total of its dice", async () => {
  const covered = (await readNamedPack("tables")).map(({ formula, results }) => [
    formula,
    results
      .flatMap(({ range: [from, to] }) => Array.from({ length: to - from + 1 }, (_, i) => from + i))
      .toSorted((a, b) => a - b),
  ]);
  expect(covered).toHaveLength(BOOKS.flatMap(({ tables }) => tables).length);
  for (const [formula, totals] of covered) {
    const dice = formula.split(" + ").map((term) => term.split("d").map(Number));
    const min = dice.reduce((sum, [count]) => sum + count, 0);
    const max = dice.reduce((sum, [count, sides]) => sum + count * sides, 0);
    // Modifiers reach the rows of some tables that lie beyond their dice.
    expect(totals.filter((total) => total >= min && total <= max)).toEqual(
      Array.from({ length: max - min + 1 }, (_, i) => min + i),
    );
  }
});

test("each compiled table names the table that it overrides, and is sound as it stands", async () => {
  const tables = await readNamedPack("tables");
  expect(tables).toHaveLength(BOOKS.flatMap((book) => book.tables).length);
  expect(new Set(tables.map(({ name }) => name)).size).toBe(tables.length);
  for (const { name, formula, results, flags } of tables) {
    const { table, words } = flags.bluewater;
    const ids = new Map(Object.entries(words).map(([id, text]) => [text, id]));
    expect(ids.size, name).toBe(Object.keys(words).length);
    const rows = results.map(({ range: [from, to], name: text }) => ({
      from,
      to,
      result: ids.get(text),
    }));
    expect(checkTable(table, { formula, rows }), name).toBeUndefined();
  }
});

test("token art is one unit to the foot, with a sail to each mast", () => {
  const { outline } = BOOKS[0].vessels.find(({ id }) => id === "warship");
  const svg = drawShip(outline);
  expect(/viewBox="\S+ \S+ \S+ (\S+)"/.exec(svg)[1]).toBe("85");
  expect(svg.match(/<circle/g)).toHaveLength(3);
});
