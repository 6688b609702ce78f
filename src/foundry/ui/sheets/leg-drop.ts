import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { localize, showWarning } from "../../platform/localization.ts";
import { readElementCommand, submitCommand } from "../common/action-click.ts";
import { readDroppedTable } from "../common/table-drop.ts";

/** Sets the encounter table of the leg on whose row a RollTable was dropped. */
export async function handleLegDrop(ship: ModuleActor, event: DragEvent): Promise<void> {
  const encounterTable = readDroppedTable(event);
  if (!encounterTable) return;
  const row = (event.target as HTMLElement).closest("li, tr");
  const control = row?.querySelector<HTMLElement>("[data-command=edit-leg]");
  if (!control) return showWarning(localize("encounter-table.drop-on-leg"));
  const { leg } = readElementCommand(control).inputs;
  return submitCommand(ship, { action: "edit-leg", leg, encounterTable });
}
