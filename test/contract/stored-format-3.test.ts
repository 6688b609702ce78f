import * as v from "valibot";
import { expect, test } from "vitest";
import { FleetSchema, validateState } from "../../src/core/api/fleet-schema.ts";
import { run, seededDice, summarize } from "../../src/core/index.ts";
import { parseCard } from "../../src/foundry/documents/cards/card-schema.ts";
import { LaneNetworkSchema } from "../../src/foundry/documents/ports/lane-schema.ts";
import { parseMarket, readPortDetails } from "../../src/foundry/documents/ports/port-pages.ts";
import format3 from "../fixtures/stored-formats/format-3.json" with { type: "json" };

// The fixture holds the documents of one world. When a format changes, add a migration; never edit it.

const fleet = {
  crews: {},
  ships: Object.fromEntries(format3.actors.map(({ uuid, system }) => [uuid, system.state])),
};
const getShipId = (name) => format3.actors.find((actor) => actor.name === name).uuid;

test("ships stored in format 3 open whole", () => {
  expect(validateState(FleetSchema, fleet)).toMatchObject({ ok: true, value: fleet });
});

test("the stored fight continues: the pirate closes on the cog", () => {
  const [pirate, cog] = [getShipId("Pirate"), getShipId("Cog")];
  const { positions } = parseCard(format3.cards.at(-1));
  const getDistance = ({ [pirate]: from, [cog]: to }) => Math.hypot(from.x - to.x, from.y - to.y);
  const command = { action: "advance", ship: pirate, seconds: 300, unattended: true };
  const outcome = run({ ...fleet, positions }, command, seededDice(1));
  expect(getDistance(outcome.fleet.positions)).toBeLessThan(getDistance(positions));
});

test("releasing the stored prize returns the prize crew and frees the prisoners", () => {
  const [ship, target] = [getShipId("Sea Wolf"), getShipId("Halcyon")];
  const outcome = run(fleet, { action: "release-prize", ship, target }, seededDice(1));
  expect(summarize(outcome.fleet, ship).hands).toBe(summarize(fleet, ship).hands + 23);
  expect(summarize(outcome.fleet, target)).toMatchObject({ hands: 20, purse: 24_000 * 200 });
});

test("stored ports and lanes open whole", () => {
  const [tern] = format3.ports;
  expect(readPortDetails(tern)).toMatchObject(JSON.parse(tern.system.details));
  expect(parseMarket(tern.system.market)).toMatchObject(JSON.parse(tern.system.market));
  const network = JSON.parse(format3.lanes);
  expect(v.parse(LaneNetworkSchema, network)).toMatchObject(network);
});

test("stored cards open whole", () => {
  expect(format3.cards.map((storedText) => parseCard(storedText)?.command.action)).toEqual([
    "seek-merchants",
    "take-prize",
    "advance",
  ]);
  for (const storedText of format3.cards)
    expect(parseCard(storedText)).toMatchObject(JSON.parse(storedText));
});
