import * as fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { localize } from "../../packs/localization.ts";
import { lookUpVessel } from "../core/api/catalog.ts";
import { catalog, launch, run, seededDice } from "../core/index.ts";
import { parseVesselCsv, VESSEL_CSV_TEMPLATE } from "./index.ts";

test("launch and redesign apply the figures of every imported vessel", () => {
  const { vessels } = parseVesselCsv(`${VESSEL_CSV_TEMPLATE}Small Cog,Cog,,,,2`);
  expect(vessels.map(({ design }) => design)).toEqual([
    {
      lengthOverall: 60,
      beamOverall: 20,
      handsNeeded: 10,
      sailMiles: 60,
      capacityCoins: 120_000,
      costGold: 6000,
    },
    { lengthOverall: 80, beamOverall: 22, averageCrew: 18, tons: 150, costGold: 11_000 },
    { averageCrew: 2, leastCrew: 2 },
  ]);
  for (const { basedOn, hull, design } of vessels) {
    const fleet = launch(undefined, basedOn, { id: "ship", hull });
    const outcome = run(fleet, { action: "redesign", ship: "ship", ...design }, seededDice(1));
    expect(
      lookUpVessel(basedOn).book.design.getDesignValues(outcome.fleet.ships.ship),
    ).toMatchObject(design);
  }
});

test.each([
  'name,based on,length,cost\nGull,Warship,"62,5","1,200"',
  "\uFEFFNAME;Based On;Length (ft);Cost\r\nGull;WARSHIP;62,5;1 200\r\n",
  "My ships, 2nd draft\n\nname\tbased_on\tlength\tcost\n\t\t\t\n Gull \tfirst-edition/warship\t62½ ft.\t1,200 gp\n\n",
  'cost,length,based on,name\n1.2E+03,6.25E+01,Warship,"Gull\0\n"',
])("reads spreadsheet format %#", (text) => {
  expect(parseVesselCsv(text).vessels).toEqual([
    {
      name: "Gull",
      basedOn: "first-edition/warship",
      length: 62.5,
      cost: 1200,
      design: { lengthOverall: 62.5, costGold: 1200 },
    },
  ]);
});

test("resolves every vessel's English name within preferredBook", () => {
  for (const { id, book } of catalog()) {
    const text = `name,based on\nGull,${localize(`term.${id.split("/")[1]}`)}`;
    expect(parseVesselCsv(text, { preferredBook: book }).vessels[0].basedOn).toBe(id);
  }
});

test("reads a book's own figures and lists unknown columns", () => {
  expect(parseVesselCsv("name,based on,armour class,notes\nGull,Small Barge,-2,old")).toMatchObject(
    {
      vessels: [{ design: { armourClass: -2 } }],
      ignoredColumns: ["notes"],
    },
  );
});

test.each([
  ["Tern,Cog,1.200,,", "ambiguous-number", "hull"],
  ["Tern,Cog,many,,", "not-a-number", "hull"],
  ["Tern,Cog,0,,", "out-of-range", "hull"],
  ["Tern,Cog,,20 m,", "invalid-unit", "length"],
  ["Tern,Cog,,,60", "unsupported-figure", "miles a day"],
  ["Tern,Cog,1,200,,", "extra-cells", "6"],
  ["Tern,Longship,,,", "ambiguous-vessel", "based on"],
  ["Tern,Zeppelin,,,", "unknown-vessel", "based on"],
  [",Cog,,,", "invalid-name", "name"],
  ["GULL,Cog,,,", "duplicate-name", "name"],
])("rejects the whole file for the row %s", (row, code, column) => {
  expect(parseVesselCsv(`name,based on,hull,length,miles a day\nGull,Cog,,,\n\n${row}`)).toEqual({
    ok: false,
    reason: { code, values: { row: 4, column }, message: expect.stringContaining("Row 4") },
  });
});

test.each([
  ["missing-header", ""],
  ["no-vessels", "name,based on\n"],
  ["duplicate-column", "name,based on,hull,Hull\nGull,Cog,1,2"],
  ["invalid-csv", 'name,based on\n"Gull,Cog'],
  ["limit-exceeded", `name,based on\n${"Gull,Cog\n".repeat(2001)}`],
])("rejects a file with %s", (code, text) => {
  expect(parseVesselCsv(text).reason.code).toBe(code);
});

test("any name and hull survive a round trip with any delimiter", async () => {
  const nameArbitrary = fc
    .string()
    .map((text) => text.replaceAll(/ +/g, " ").trim())
    .filter(Boolean);
  await fc.assert(
    fc.property(
      nameArbitrary,
      fc.integer({ min: 1, max: 10_000 }),
      fc.constantFrom(",", ";", "\t"),
      (name, hull, delimiter) => {
        const text = Papa.unparse([{ name, "based on": "Cog", hull: hull.toLocaleString("en") }], {
          delimiter,
        });
        expect(parseVesselCsv(text).vessels).toMatchObject([{ name, hull }]);
      },
    ),
  );
});
