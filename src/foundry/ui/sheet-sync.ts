/** Synchronizes the canvas with open ship sheets. */
import { includeEngagedShips } from "../documents/fleet/load-fleet.ts";
import { canObserveActor } from "../documents/actors/read-state.ts";
import { loadCommandChunk } from "../commands/command-chunk-loader.ts";
import { ShipSheet } from "./sheets/ship-sheet.ts";
import { notifySceneChanged } from "./canvas/scene-listeners.ts";
import { getShipPositions, getViewedSceneId } from "../documents/tokens/positions.ts";
import { getUserTarget } from "./common/target.ts";
import { loadCardChunk } from "./chat/lazy.ts";

const ENGINE = "[data-engine]";

/** Each open sheet's serialized target and ship positions at the last scene change. */
let measured = new Map<ShipSheet, string>();

function getOpenSheets(): ShipSheet[] {
  return [...foundry.applications.instances.values()]
    .filter((application): application is ShipSheet => application instanceof ShipSheet)
    .filter(({ rendered, actor }) => rendered && canObserveActor(game.user, actor));
}

function serializeGeometry({ actor }: ShipSheet): string {
  const target = getUserTarget(actor);
  const ships = includeEngagedShips(target ? [actor, target] : [actor]);
  const positions = ships.length > 1 && getShipPositions(getViewedSceneId(), ships);
  return JSON.stringify([target?.uuid, target?.system.stamp, positions]);
}

/** Renders each sheet whose target has changed, or whose engaged ships have moved or rotated. */
export function refreshSheetGeometry(): void {
  const previous = measured;
  measured = new Map(getOpenSheets().map((sheet) => [sheet, serializeGeometry(sheet)]));
  for (const [sheet, current] of measured) {
    if ((previous.get(sheet) ?? current) !== current) void sheet.render();
  }
}

/** Returns the hovered engine, or else the one with keyboard focus. */
export function getHighlightedEngine(): { ship: string; number: number } | undefined {
  for (const state of [":hover", ":is(:focus-visible, :has(:focus-visible))"]) {
    for (const { element, actor } of getOpenSheets()) {
      const number = element.querySelector(`${ENGINE}${state}`)?.getAttribute("data-engine");
      if (number) return { ship: actor.uuid, number: Number(number) };
    }
  }
  return undefined;
}

function handleEngineHover({ target }: Event): void {
  if ((target as Element).closest(ENGINE)) notifySceneChanged();
}

export function watchSheet(sheet: unknown): void {
  if (!(sheet instanceof ShipSheet)) return;
  // Preload both chunks, so that the first command does not wait for them.
  void loadCommandChunk();
  void loadCardChunk();
  if (!measured.has(sheet)) measured.set(sheet, serializeGeometry(sheet));
  // A listener that is already there is not added again.
  for (const type of ["pointerover", "pointerout", "focusin", "focusout"]) {
    sheet.element.addEventListener(type, handleEngineHover);
  }
  notifySceneChanged();
}
