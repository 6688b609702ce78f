import { expect, test } from "vitest";

import { advanceTime, reconcileShip } from "../../engine/scheduler.ts";
import { CommandContext } from "../../engine/context.ts";
import { parseInputs } from "../../engine/parse-inputs.ts";
import { DAY } from "../../engine/time-units.ts";
import { createCrew } from "../../engine/crew.ts";
import { createShipFields } from "../../engine/ship.ts";
import { launch } from "../../index.ts";
import { createShipView } from "../../api/ship-view.ts";
import { createVoyageShipFields, VOYAGE } from "../voyage/state.ts";
import { FIGHTER_ACTIONS, FIGHTER_RULES } from "./index.ts";
import { updateChaseState } from "./chase-module.ts";
import { BOARDING, CHASE, createNavalCombatFields, NAVAL_COMBAT } from "./state.ts";
import { createBoardingModule } from "./boarding-module.ts";
import { createGrappledRule, FIGHTER_BOARDING_HOOKS } from "./grappling.ts";

/**
 * Creates a war galley and a ship of a book without first-edition hull points. Every die rolls 1.
 */
function createEncounter(fields, missileTarget?) {
  const boardingModule = createBoardingModule(FIGHTER_BOARDING_HOOKS);
  const updateState = (context) => {
    updateChaseState(context);
    boardingModule.update.run(context);
  };
  const book = {
    id: "another",
    moduleKeys: new Set(fields.colours ? [VOYAGE, NAVAL_COMBAT, CHASE, BOARDING] : [VOYAGE]),
    ...boardingModule.hooks,
    design: { getOutline: () => ({ form: "roundship", lengthFeet: 60, beamFeet: 20 }) },
    actions: [...FIGHTER_ACTIONS, ...boardingModule.actions],
    processes: {
      ...FIGHTER_RULES,
      ...boardingModule.processRules,
      grappled: createGrappledRule({ catchFire() {} }),
    },
    voyage: { getMaxSpeedInches: () => 9 },
    missileTarget,
    updateDerivedState: fields.colours ? updateState : () => {},
    summarize: () => ({ burning: false, hull: { value: 1, max: 1 } }),
  };
  const fleet = launch(undefined, "first-edition/war-galley", { id: "galley" });
  const { book: firstEdition } = createShipView(fleet, "galley");
  const crew = createCrew({ sailors: 20, captain: 1 });
  fleet.ships.hulk = {
    book: book.id,
    vessel: "hulk",
    ...createShipFields(crew),
    ...fields,
    processes: [],
  };
  const commandContext = new CommandContext(
    fleet,
    () => 1,
    (ship) => (ship.book === book.id ? book : firstEdition),
  );
  const ships = commandContext.getShips();
  return {
    runAction: (id, name, rawInputs) => {
      const context = commandContext.getShip(id);
      const action = context.book.actions.find((entry) => entry.id === name);
      const { value: values } = parseInputs(action.inputs, rawInputs);
      const refusal = action.checkInputs(context, values);
      if (refusal && !refusal.forceable) return refusal.code;
      action.resolve(context, values);
      return ships.forEach((entry) => reconcileShip(entry));
    },
    advanceSeconds: (seconds) => advanceTime(commandContext, ships, seconds, {}),
    findEvent: (kind) => commandContext.events.find((event) => event.kind === kind),
  };
}

test("a book that adds these rules can chase, grapple and board a first-edition ship", () => {
  const { runAction, advanceSeconds, findEvent } = createEncounter({
    ...createVoyageShipFields(0, "sea-rations"),
    ...createNavalCombatFields(),
  });
  runAction("hulk", "approach", { target: "galley" });
  advanceSeconds(DAY / 2);
  expect(findEvent("alongside").elapsed).toBe(3600 + 600 + 60);
  runAction("hulk", "grapple", { target: "galley" });
  runAction("hulk", "board", { target: "galley" });
  expect(findEvent("boarders-come")).toMatchObject({
    ship: "galley",
    values: { count: 6, attack: 1 },
  });
  expect(findEvent("outnumbered").ship).toBe("hulk");
});

test.each(["approach", "evade", "grapple", "board"])(
  "%s is refused against a book that has no such rules",
  (name) =>
    expect(createEncounter({}).runAction("galley", name, { target: "hulk" })).toBe("other-rules"),
);

test("the target's book resolves a ram, and the GM is asked if it has no hooks", () => {
  const ram = ["galley", "ram", { target: "hulk", helmsman: 9 }];
  const hits = [];
  createEncounter({}, { takeHit: (_context, hit) => hits.push(hit) }).runAction(...ram);
  expect(hits).toMatchObject([{ weapon: "ram", hull: 1 + 4 }]);
  const { runAction, findEvent } = createEncounter({
    ...createVoyageShipFields(0, "sea-rations"),
    ...createNavalCombatFields(),
  });
  runAction(...ram);
  expect([findEvent("hit-unpriced").ship, findEvent("ram-sticks").ship]).toEqual([
    "hulk",
    "galley",
  ]);
});
