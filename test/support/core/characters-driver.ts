import { partyOf } from "../../../src/core/index.ts";
import { createFleetDriver } from "./fleet-driver.ts";

const DEFAULT_STATS = { level: 5, con: 15, dex: 12, deathSave: 12, hp: 20 };

/** A ship with these characters aboard, each with their name for an id. */
export function createCharactersDriver(vessel, statsByName, hull?) {
  const characters = Object.entries(statsByName).map(([id, overrides]) => ({
    id,
    ...DEFAULT_STATS,
    ...overrides,
  }));
  const driver = Object.assign(
    createFleetDriver(vessel, hull).runAction("embark", { characters }),
    {
      getCharacter: (name, ship = "ship") =>
        partyOf(driver.fleet, ship).characters.find((character) => character.name === name),
      getCharacterInput: (name) => ({ who: driver.getCharacter(name).number }),
      runAsCharacter(name, action, inputs = {}, faces = []) {
        return driver.runAction(action, { ...driver.getCharacterInput(name), ...inputs }, faces);
      },
      takePost: (name, post) => driver.runAsCharacter(name, "take-post", { post }),
      findCharacterRow: (name) => driver.summary.concerns.find(({ about }) => about === name),
      /** The modifiers of the first throw with this label, by their term or their name. */
      getModifiers: (label) =>
        Object.fromEntries(
          driver.getRolls(label)[0].modifiers.map((m) => [m.label.term ?? m.label, m.value]),
        ),
    },
  );
  return driver;
}
