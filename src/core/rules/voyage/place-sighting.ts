/** Records that the ships of a sighting have been created, so that it yields them only once. */
import { type Action, createActionFactory } from "../../engine/action.ts";
import { defineBooleanInput, defineRowsInput, defineTextInput } from "../../engine/inputs.ts";
import { quoteInput, type Refusal, createRefusal } from "../../engine/message.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { findProcess } from "../../engine/process.ts";
import type { SightingShip } from "./sightings.ts";
import { CREATURES } from "./encounter-types.ts";
import type { ProcessState } from "./state.ts";
import { applyEncounterTactics } from "./encounter-tactics.ts";

const MAX_SHIP_COUNT = 50;

/** Returns the sighting that waits for the GM or, with none, the encounter in progress. */
function getCurrentSighting(
  ship: SightingShip,
): ProcessState<"sighting" | "encounter"> | undefined {
  return findProcess(ship, "sighting") ?? findProcess(ship, "encounter");
}

function getBookAction({ book }: ShipView, actionId: string): Action | undefined {
  return book.actions.find(({ id }) => id === actionId);
}

function checkSighting({ ship }: ShipView<SightingShip>): Refusal | undefined {
  const sighting = getCurrentSighting(ship);
  if (!sighting || CREATURES[sighting.what]?.met !== "ship")
    return createRefusal("no-ship-sighted");
  return sighting.placedShips.length > 0 ? createRefusal("sighting-already-placed") : undefined;
}

/** The first chase ends the sighting, so every chase is given its distance. */
function startChases(
  context: ShipContext<SightingShip>,
  shipIds: readonly string[],
): Refusal | void {
  const sightShip = getBookAction(context, "sight-ship");
  if (!sightShip) return createRefusal("no-chase-rules");
  for (const target of shipIds) {
    if (target === context.id) return createRefusal("targets-herself");
    if (!context.getOtherShip(target))
      return createRefusal("no-such-ship", { id: quoteInput(target) });
    const refusal = sightShip.checkInputs?.(context, { target, yards: null });
    if (refusal) return refusal;
  }
  const yards = getCurrentSighting(context.ship)?.yards ?? null;
  for (const target of shipIds) sightShip.resolve(context, { target, yards });
}

export const placeSightingAction: Action<SightingShip> = createActionFactory<SightingShip>()({
  id: "place-sighting",
  gmOnly: true,
  includesEngagedShips: true,
  inputs: {
    ships: defineRowsInput({ id: defineTextInput("") }, MAX_SHIP_COUNT),
    chase: defineBooleanInput(false),
  },
  checkPreconditions: checkSighting,
  resolve(context, { ships, chase }) {
    const shipIds = [...new Set(ships?.map(({ id }) => id))];
    if (shipIds.length === 0 || shipIds.includes(""))
      return createRefusal("missing-input", { input: { input: "ships" } });
    const encounterKind = getCurrentSighting(context.ship)?.what ?? "";
    context.ship.tactics.allegiance ??= "party";
    for (const id of shipIds) {
      const other = context.getOtherShip(id);
      if (other) applyEncounterTactics(other, encounterKind);
    }
    if (chase) return startChases(context, shipIds);
    // `meet` does nothing if the encounter has already begun.
    getBookAction(context, "meet")?.resolve(context, { byNight: false });
    const encounter = getCurrentSighting(context.ship);
    if (encounter) encounter.placedShips = shipIds;
    return context.emitEvent(
      "sighting-placed",
      { count: shipIds.length },
      { secret: true, logged: false },
    );
  },
});
