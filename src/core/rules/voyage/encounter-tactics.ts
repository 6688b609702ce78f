/** The allegiance and stance that a ship from an encounter starts with. All are house. */
import type { ShipContext } from "../../engine/context.ts";
import { FEET_PER_INCH } from "../common/scene-geometry.ts";

const RAIDERS: ReadonlySet<string> = new Set(["pirate", "buccaneer", "tribesmen"]);

/** Raiders are enemies that board, and any other ship is neutral and keeps away. */
export function applyEncounterTactics(context: ShipContext, encounterKind: string): void {
  const { ship, book } = context;
  if (!book.movement || ship.tactics.allegiance !== null) return;
  const isRaider = RAIDERS.has(encounterKind);
  ship.tactics.allegiance = isRaider ? "enemy" : "neutral";
  ship.tactics.stance = isRaider ? "board" : "flee";
  ship.tactics.speedFeet = FEET_PER_INCH * book.movement.getSpeedInches(context);
}
