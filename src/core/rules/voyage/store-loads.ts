/** The hold space that food and water use. */
import { createForceableRefusal, type Refusal } from "../../engine/message.ts";
import { getVoyageHooks } from "./book-hooks.ts";
import type { VoyageView } from "./state.ts";
import { getFoodRations } from "./stores.ts";

/** Food and water for five for two weeks. */
export const RATIONS_TO_A_LOAD = 70;

/** Returns the loads of food and water beyond the ship's own stowage, which use hold space. */
export function getExtraStoreLoads(context: VoyageView): number {
  const { stores } = context.ship;
  const excessRations =
    Math.max(getFoodRations(stores), stores.water) -
    getVoyageHooks(context).getRationCapacity(context.ship);
  return Math.max(0, Math.ceil(excessRations / RATIONS_TO_A_LOAD));
}

export function checkHasRoom(
  count: number,
  free: number,
  people: boolean = false,
): Refusal | undefined {
  if (count <= free) return undefined;
  return createForceableRefusal(people ? "no-room-for-people" : "no-room-in-hold", { count, free });
}

/** Returns 0 if no module of the book tracks the hold. */
export function getFreeHoldLoads(context: VoyageView): number {
  return context.book.port?.getFreeLoads(context) ?? 0;
}
