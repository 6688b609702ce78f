/** Finds a ship's name, and the label that stands for it when the reader does not know the name. */
import * as v from "valibot";
import type { ModuleActor } from "./actor-lookup.ts";
import { MODULE } from "./ids.ts";

export const ShipLabelSchema = v.object({
  uuid: v.string(),
  /** The term id of the vessel type, or `null` if players could not see the ship. */
  vessel: v.nullable(v.string()),
  number: v.number(),
});
export type ShipLabel = v.InferOutput<typeof ShipLabelSchema>;

const StoredLabelsSchema = v.pipe(v.string(), v.parseJson(), v.array(ShipLabelSchema));

/** An unlinked token's actor has the name of its original, so the token's name takes precedence. */
export function getShipName(ship: ModuleActor): string {
  return ship.token?.name || ship.name;
}

function getSerializedLabels(): Set<string> {
  return new Set(game.messages.contents.flatMap((card) => card.getFlag(MODULE, "labels") ?? []));
}

function parseLabels(serializedLabels: string | undefined): ShipLabel[] {
  const parsed = v.safeParse(StoredLabelsSchema, serializedLabels);
  return parsed.success ? parsed.output : [];
}

/** Each card stores the labels that it uses, so assigning one needs no other write and no GM. */
export function getAssignedLabels(): ShipLabel[] {
  return [...getSerializedLabels()].flatMap(parseLabels);
}

export function findShipLabel(shipUuid: string): ShipLabel | undefined {
  const latestCard = game.messages.contents.findLast((card) =>
    card.getFlag(MODULE, "labels")?.includes(`"${shipUuid}"`),
  );
  return parseLabels(latestCard?.getFlag(MODULE, "labels")).find(({ uuid }) => uuid === shipUuid);
}

/** Returns one label for each of `ships`: its label in `assignedLabels`, or its type's next number. */
export function assignLabels(
  ships: readonly Omit<ShipLabel, "number">[],
  assignedLabels: readonly ShipLabel[],
): ShipLabel[] {
  const labelsByUuid = new Map(assignedLabels.map((label) => [label.uuid, label]));
  const maxNumbers = new Map<string | null, number>();
  for (const { vessel, number } of assignedLabels)
    maxNumbers.set(vessel, Math.max(number, maxNumbers.get(vessel) ?? 0));
  return ships.map(({ uuid, vessel }) => {
    const existingLabel = labelsByUuid.get(uuid);
    if (existingLabel) return existingLabel;
    const number = (maxNumbers.get(vessel) ?? 0) + 1;
    maxNumbers.set(vessel, number);
    return { uuid, vessel, number };
  });
}
