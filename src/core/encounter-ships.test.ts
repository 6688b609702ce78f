import { expect, test } from "vitest";
import { getShipBook } from "./books/index.ts";
import { generate, getEncounterCrewSizes } from "./api/generate-ship.ts";
import { seededDice, summarize } from "./index.ts";

test.each(["first-edition", "second-edition"])(
  "in %s every company of 50 to 300 fits the berths of at most three ships",
  (book) => {
    const { voyage } = getShipBook({ book });
    for (const what of ["merchant", "buccaneer", "pirate", "tribesmen"]) {
      for (let handCount = 50; handCount <= 300; handCount += 10) {
        const catalogId = voyage.findVesselId(what, handCount);
        const crewSizes = getEncounterCrewSizes(catalogId, handCount);
        expect(crewSizes.length, `${handCount} ${what}`).toBeLessThanOrEqual(3);
        expect(crewSizes.reduce((sum, size) => sum + size)).toBe(handCount);
        const options = { id: "a", hands: crewSizes.at(-1) };
        const fleet = generate(undefined, catalogId, options, seededDice(handCount));
        expect(summarize(fleet, "a").stores.mouths, `${handCount} ${what}`).toBeLessThanOrEqual(
          voyage.getRegister(fleet.ships.a).berths,
        );
      }
    }
  },
);
