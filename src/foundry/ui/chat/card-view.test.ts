import { readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createFleetDriver } from "../../../../test/support/core/fleet-driver.ts";
import { createSurrender, FOE } from "../../../../test/support/core/prize-driver.ts";
import { findString } from "../../../../test/support/core/string-errors.ts";
import { localizeTerm } from "../../platform/localization.ts";
import { buildCardView } from "./card-view.ts";

const NAMES = { ship: "Wolf", foe: "Kraken" };
const GM = { id: "gm", isGM: true };
const getString = (path) => findString(path.replace("BLUEWATER.", ""));

beforeEach(() => {
  vi.stubGlobal("canvas", { ready: false });
  vi.stubGlobal("Actor", Map);
  vi.stubGlobal("fromUuidSync", () => null);
  vi.stubGlobal("game", {
    user: GM,
    messages: { contents: [] },
    i18n: {
      lang: "en",
      has: (path) => typeof getString(path) === "string",
      format: (path, values) => getString(path).replaceAll(/\{(\w+)\}/g, (_, name) => values[name]),
    },
  });
});
afterEach(() => vi.unstubAllGlobals());

/** Returns the card's lines for `user`. Each ship is observed by the user who has its id. */
function getLines({ events }, user = GM) {
  const stats = { gauges: {} };
  const ships = Object.entries(NAMES).map(([uuid, name]) => ({
    uuid,
    name,
    before: stats,
    after: stats,
    observerIds: [uuid],
  }));
  const view = buildCardView({ events, ships, moved: [], setDice: [] }, user);
  return [view.headline, ...view.ships.flatMap(({ lines }) => lines)];
}

const getTexts = (driver, user?) => getLines(driver, user).map(({ text }) => text);

function createBoarding() {
  const driver = createFleetDriver("warship").add("foe", "warship");
  return driver.runAction("grapple", { ...FOE, willing: true });
}

test("a reader who sees both ships gets one line for a grapple, a crossing and a surrender", () => {
  const driver = createBoarding();
  expect(getTexts(driver)).toEqual(["Wolf grapples Kraken."]);
  expect(getTexts(driver.runAction("board", { ...FOE, boarders: 2 }))).toEqual([
    "Wolf sends 2 boarders to Kraken.",
    expect.stringMatching(/^Boarding Kraken from Wolf this round: 2,/),
  ]);
  expect(getTexts(driver.runAction("strike-colours", { ship: "foe" }))).toEqual([
    "The crew of Kraken surrenders to Wolf.",
  ]);
});

test("a round of melee is one line for the GM, and each ship's observer gets that ship's report", () => {
  const driver = createBoarding().runAction("board", { ...FOE, boarders: 3 });
  driver.advanceSeconds(60, { "boarders-attack": [20, 20, 20] });
  const getMeleeTexts = (user) => getTexts(driver, user).filter((text) => text.includes("killed"));
  expect(getMeleeTexts(GM)).toEqual([
    "Boarders from Wolf fight on Kraken. Boarders: 0 killed, 0 wounded. Defenders: 1 killed, 2 wounded.",
  ]);
  expect(getMeleeTexts({ id: "ship" })).toEqual([
    expect.stringMatching(/^Boarders from Wolf put 3 /),
  ]);
  expect(getMeleeTexts({ id: "foe" })).toEqual([
    expect.stringMatching(/^The crew of Kraken .* 1 killed, 2 wounded\.$/),
  ]);
});

test("an event at 0 seconds under a later headline begins with At the start", () => {
  const [grapple] = createBoarding().events;
  const events = [
    { ...grapple, kind: "boarders-back", weight: "news" },
    { ...grapple, elapsed: 60 },
  ];
  const handlebars = Handlebars.create();
  handlebars.registerHelper("localize", (path, { hash }) => game.i18n.format(path, hash));
  const source = readFileSync("templates/partials/event-line.hbs", "utf8");
  const render = handlebars.compile(source.replaceAll(/\{\{> [^}]*\}\}/g, ""));
  const texts = getLines({ events }).map((line) =>
    render(line)
      .replaceAll(/(?:<[^>]*>|\s)+/g, " ")
      .trim(),
  );
  expect(texts).toEqual([
    "After 1 round: Wolf grapples Kraken.",
    "At the start: The boarders of Wolf come back from Kraken.",
  ]);
});

test("the row that offers a prize is labelled Enemy surrendered", () => {
  const row = createSurrender().summary.concerns.find(({ steps }) =>
    steps.some(({ action }) => action === "take-prize"),
  );
  expect(localizeTerm(row.kind)).toBe("Enemy surrendered");
});
