/** Commands that bring a ship to states that random games seldom reach. */
import { stowLot } from "../../src/core/rules/trade/hold.ts";
import type { Command, Fleet } from "../../src/core/index.ts";

export type Scenario = readonly (Command | ((fleet: Fleet) => void))[];

const ADA = { id: "Ada", str: 10, dex: 10, con: 10, hp: 8 };
const aboard = { action: "embark", characters: [ADA] };
const swimming = { ...aboard, overboard: true };
const atSea = { action: "set-sail", miles: 900 };
const wrecked = { action: "damage", points: 999 };
const advanceHours = (count: number): Command => ({ action: "advance", seconds: count * 3600 });
const repeatCommand = (count: number, command: Command): Command[] =>
  Array.from({ length: count }, () => command);
const TOWARD_B = { target: "b" };

/** In play this takes a rare critical from one kind of engine. */
function removeWinch({ ships: { a } }: Fleet): void {
  if (a && "handiness" in a) a.handiness.winchLost = true;
}

/** A merchantman and a fighting ship of each book. */
export const SCENARIO_VESSEL_IDS: readonly string[] = [
  "first-edition/large-sailing-ship",
  "first-edition/large-galley",
  "second-edition/cog",
  "second-edition/dromond",
  "bhakashal/small-merchant",
  "bhakashal/large-galley",
  "ragnarok/knarr",
  "ragnarok/snekkja",
];

function stowCapturedCargo({ ships }: Fleet): void {
  const ship = ships["a"];
  if (ship && "hold" in ship) stowLot(ship, { kind: "fine-goods", count: 1 });
}

/** Each runs with ships `a` and `b` and a spare crew, `hands`. A command's `ship` defaults to `a`. */
export const SCENARIOS: readonly Scenario[] = [
  [removeWinch],
  [{ action: "take-crew", crew: "hands" }],
  [{ action: "redesign", lengthOverall: 200 }],
  [{ action: "add-leg", miles: 100, charted: false }],
  [{ action: "stow-cargo", cargoName: "Wine" }, { action: "drop-cargo" }],
  [{ action: "damage", points: 1 }, { action: "repair-in-yard" }],
  [{ action: "abandon-ship" }],
  [
    { action: "strike-colours", ship: "b" },
    { action: "take-prize", ...TOWARD_B },
    { action: "transfer", ...TOWARD_B, prisoners: 1 },
    stowCapturedCargo,
  ],
  [{ action: "run-aground", on: "sand" }],
  [{ action: "row" }],
  [{ action: "unstep-mast" }, advanceHours(2)],
  [atSea, { action: "fish" }],
  [atSea, { action: "encounter", what: "large-whale" }, { action: "meet" }],
  [atSea, { action: "set-wind", wind: "storm" }, ...repeatCommand(4, advanceHours(6))],
  [{ action: "add-engine" }, { action: "shoot", ...TOWARD_B }, { action: "cease-fire" }],
  [{ action: "add-engine" }, { action: "fit-engine", state: "damaged" }],
  [{ action: "unstep-mast" }, advanceHours(2), { action: "ram", ...TOWARD_B }],
  [
    { action: "grapple", ...TOWARD_B, willing: true },
    { action: "muster", ship: "b", role: "marines", condition: "fit", count: 2000 },
    { action: "board", ship: "b", target: "a" },
  ],
  [
    { action: "add-leg", miles: 100 },
    { action: "add-leg", miles: 100 },
  ],
  [wrecked, ...repeatCommand(3, advanceHours(3))],
  [{ action: "hands-overboard", count: 1 }],
  [swimming, { action: "tread-water", who: 1 }],
  [swimming, { action: "dive", who: 1 }],
  [swimming, { action: "dive", who: 1, depthInches: 100 }, ...repeatCommand(3, advanceHours(1))],
  [aboard, { action: "climb", who: 1 }, { action: "answer-call", who: 1 }],
  [aboard, { action: "ignite" }, wrecked, ...repeatCommand(3, advanceHours(3))],
  [
    { action: "begin-battle", windless: true },
    { action: "avert", ship: "b", target: "a" },
  ],
];
