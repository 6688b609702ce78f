import { expect, test, vi } from "vitest";
import { scriptedDice } from "../../engine/dice.ts";
import { CommandContext } from "../../engine/context.ts";
import { createCrew } from "../../engine/crew.ts";
import { createShipFields } from "../../engine/ship.ts";
import { launch } from "../../index.ts";
import { createShipView } from "../../api/ship-view.ts";

const outline = { form: "roundship", lengthFeet: 80, beamFeet: 20, masts: 1, oarsASide: 0 };

/** Fires a ship's last engine at a vessel of a book that has no gunnery of its own. */
function shootAt(vessel, missileTarget, faces, declared = {}) {
  const book = {
    id: "another",
    moduleKeys: new Set(),
    design: { getOutline: () => outline },
    processes: {},
    missileTarget,
  };
  const fleet = launch(undefined, `first-edition/${vessel}`, { id: "ship" });
  const attackerBook = createShipView(fleet, "ship").book;
  fleet.ships.foe = {
    book: book.id,
    vessel: "dhow",
    ...createShipFields(createCrew({})),
    processes: [],
  };
  const commandContext = new CommandContext(fleet, scriptedDice(faces), (ship) =>
    ship.book === book.id ? book : attackerBook,
  );
  const inputs = {
    target: "foe",
    engine: fleet.ships.ship.engines.length,
    modifier: 0,
    ...declared,
  };
  attackerBook.actions
    .find(({ id }) => id === "shoot")
    .resolve(commandContext.getShip("ship"), inputs);
  return commandContext.events;
}

test.each([
  ["warship", { weapon: "light-catapult", hull: 4, critical: true }],
  ["hardpoint-caravel", { weapon: "hardpoint-light-catapult", hull: 1, critical: true }],
])("a %s's hit is resolved by the target's book", (vessel, hit) => {
  const takeHit = vi.fn();
  shootAt(vessel, { getSpeedInches: () => 0, takeHit }, [20]);
  expect(takeHit).toHaveBeenCalledExactlyOnceWith(
    expect.objectContaining({ id: "foe" }),
    expect.objectContaining(hit),
  );
});

test("the GM is asked to apply the damage if the target's book has no missileTarget hooks", () => {
  expect(shootAt("warship", undefined, [19]).at(-1)).toMatchObject({
    kind: "hit-unpriced",
    ship: "foe",
  });
  expect(shootAt("warship", undefined, [20, 3, 4], { aim: "crew" })).toContainEqual(
    expect.objectContaining({ kind: "wound-unpriced", values: { damage: 7 } }),
  );
});
