import * as fc from "fast-check";
import { battleOf } from "../../../src/core/index.ts";
import {
  createWeightedCommandArbitrary,
  createCommandArbitrary,
  getBookDescriptors,
} from "./arbitraries/command.ts";
import { createFleetDriver } from "./fleet-driver.ts";

export const EVEN_DICE = { 6: 3 };

/** A ship and a foe at the start of turn 1, under a north wind, with the ship's side to move. */
export function createRagnarokDriver({
  ship: vessel = "snekkja",
  foe = "karve",
  power = "moderate-winds",
  heading = 180,
  foeAt = { x: 900, y: 0, heading: 0 },
} = {}) {
  const driver = createFleetDriver(`ragnarok/${vessel}`, undefined, EVEN_DICE).add(
    "foe",
    `ragnarok/${foe}`,
  );
  driver.fleet.positions = { ship: { x: 0, y: 0, heading }, foe: foeAt };
  driver.runAction("begin-battle", { windless: true }, { initiative: [6, 6] });
  if (power) driver.runAction("set-wind", { power, degrees: 0 });
  return Object.assign(driver, {
    view: (ship = "ship") => battleOf(driver.fleet, ship),
    phase: () => driver.view().phases.find(({ now }) => now)?.id,
    at: (ship = "ship") => driver.fleet.positions[ship],
    endTurn: (faces = {}) => driver.runAction("end-phase", {}, { initiative: [6, 6], ...faces }),
    advanceToMelee() {
      while (driver.phase() !== "melee") driver.runAction("next-phase");
      return driver;
    },
  });
}

/** The faces of a roll of three dice that add up to this, the Wyrd Die first. */
export function createRollFaces(label, ...totals) {
  const faces = totals.map((total) => [0, 1, 2].map((index) => Math.floor((total + index) / 3)));
  return {
    "wyrd-die": faces.map(([wyrd]) => wyrd),
    [label]: faces.flatMap((rollFaces) => rollFaces.slice(1)),
  };
}

const descriptors = getBookDescriptors("ragnarok/snekkja");
const createActionsArbitrary = (...ids) =>
  fc.oneof(...descriptors.filter(({ id }) => ids.includes(id)).map(createCommandArbitrary));
const createListArbitrary = (command, maxLength) => fc.array(command, { maxLength, size: "max" });
const createCommand = (action, ship = "a") => ({ action, ship });

const attackArbitrary = fc
  .tuple(
    createActionsArbitrary("ram", "avert", "lock", "lock", "cast-off", "take-ship"),
    fc.boolean(),
  )
  .map(([{ hands: _hands, ...command }, force]) => ({
    ...command,
    target: command.ship === "a" ? "b" : "a",
    force,
  }));

const turnArbitrary = fc
  .tuple(
    createListArbitrary(
      createActionsArbitrary(
        "add-die",
        "subtract-die",
        "done",
        "set-wind",
        "step-mast",
        "unstep-mast",
      ),
      2,
    ),
    createListArbitrary(
      createActionsArbitrary("move", "take-casualties", "ready-die", "next-phase"),
      3,
    ),
    createListArbitrary(
      fc.oneof(
        attackArbitrary,
        attackArbitrary,
        createWeightedCommandArbitrary(
          { "end-battle": 1, refit: 12, "new-skipper": 12 },
          descriptors,
        ),
      ),
      4,
    ),
  )
  .map(([wind, moves, melee]) => [
    ...wind,
    ...moves,
    ...["move", "move", "done"].flatMap((action) => [
      createCommand(action),
      createCommand(action, "b"),
    ]),
    ...melee,
    createCommand("bear-to-port"),
    createCommand("end-phase"),
  ]);

export const ragnarokCommandsArbitrary = fc
  .tuple(
    createListArbitrary(createActionsArbitrary("set-crew", "end-phase"), 2),
    fc.array(turnArbitrary, { minLength: 1, maxLength: 4 }),
  )
  .map(([first, turns]) => [
    ...first,
    createCommand("begin-battle"),
    ...turns.flat(),
    createCommand("end-battle"),
  ]);
