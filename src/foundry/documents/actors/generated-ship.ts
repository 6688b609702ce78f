import { generate, type Ship, shipName } from "../../../core/index.ts";
import { rollFoundryDie } from "../../platform/dice.ts";
import { getWorldRules } from "../settings/rules-cache.ts";
import { type ActorData, createShipActorData } from "./actor-data.ts";
import { launchVesselType, type VesselType } from "../../../core/internal.ts";

/** Generates a ship from the world's tables. `formatName` builds the actor name from the rolled name. */
export function generateShipActorData(
  catalogId: string,
  formatName: (name: string) => string,
  handCount: number = 0,
  encounter?: string,
): ActorData<Ship> {
  const emptyFleet = { ships: {}, crews: {}, rules: getWorldRules() };
  const fleet = generate(
    emptyFleet,
    catalogId,
    { id: "new", hands: handCount, encounter },
    rollFoundryDie,
  );
  return createShipActorData(catalogId, formatName(shipName(rollFoundryDie)), fleet);
}

/** Returns the data for a ship of a custom type. With `handCount`, its details are rolled. */
export function createCustomShipActorData(
  type: VesselType,
  name: string,
  handCount?: number,
): ActorData<Ship> {
  const generation =
    handCount === undefined
      ? undefined
      : { rules: getWorldRules(), handCount, dice: rollFoundryDie };
  return createShipActorData(type.basedOn, name, launchVesselType(type, generation));
}
