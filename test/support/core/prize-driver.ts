import { ROLES } from "../../../src/core/engine/crew.ts";
import { createFleetDriver } from "./fleet-driver.ts";

/** One vessel of each book that has prize rules. */
export const PRIZE_VESSELS = [
  "first-edition/small-galley",
  "second-edition/cog",
  "bhakashal/small-merchant",
];
export const VESSEL_PAIRS = PRIZE_VESSELS.flatMap((first) =>
  PRIZE_VESSELS.map((second) => [first, second]),
);
export const FOE = { target: "foe" };

/** Returns a driver in which `ship` has grappled `foe`, which has surrendered. */
export function createSurrender(captor = "small-galley", prize = "large-sailing-ship") {
  return createFleetDriver(captor)
    .add("foe", prize)
    .runAction("strike-colours", { ship: "foe" })
    .runAction("grapple", FOE);
}

export function findProcessOf(driver, shipId, kind) {
  return driver.fleet.ships[shipId].processes.find((process) => process.kind === kind);
}

export function countLiving(muster) {
  return muster ? ROLES.reduce((sum, role) => sum + muster[role].fit + muster[role].wounded, 0) : 0;
}

/** Counts the living crew and prisoners of every ship. */
export function countEveryone(driver) {
  return Object.entries(driver.fleet.ships).reduce(
    (sum, [id, { crew }]) =>
      sum + countLiving(crew.muster) + countLiving(findProcessOf(driver, id, "prisoners")?.muster),
    0,
  );
}
