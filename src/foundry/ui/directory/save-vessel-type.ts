/** Saves a ship's design as a vessel type. */
import { CAMPAIGN_LIMITS } from "../../../campaign/result.ts";
import { deriveVesselType, type VesselType } from "../../../core/internal.ts";
import { readShip } from "../../documents/actors/read-state.ts";
import {
  findVesselType,
  MAX_VESSEL_TYPE_COUNT,
  updateVesselTypes,
} from "../../documents/settings/vessel-types.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { localize, localizeRefusal, showWarning } from "../../platform/localization.ts";
import { promptForm } from "../common/form.ts";

/** Like `updateVesselTypes`, but warns of a problem. Returns whether the types were stored. */
export async function storeVesselTypes(
  savedTypes: readonly VesselType[],
  deletedNames: readonly string[] = [],
): Promise<boolean> {
  const problem = await updateVesselTypes(savedTypes, deletedNames);
  if (problem) showWarning(localize(`vessel-types.${problem}`, { max: MAX_VESSEL_TYPE_COUNT }));
  return !problem;
}

async function promptTypeName(value: string, problem?: string): Promise<string | undefined> {
  const answers = await promptForm({
    title: localize("action.save-vessel-type.label"),
    hint: localize("action.save-vessel-type.hint"),
    confirm: localize("vessel-types.save"),
    fields: [{ name: "name", label: localize("vessel-types.name"), value }],
    ...(problem && { problem }),
  });
  if (!answers) return undefined;
  const name = String(answers["name"]).trim();
  const max = CAMPAIGN_LIMITS.vesselNameCharacters;
  if (!name || name.length > max)
    return promptTypeName(name, localize("vessel-types.invalid-name", { max }));
  const replaceProblem = localize("vessel-types.name-in-use", { name });
  return findVesselType(name) && problem !== replaceProblem
    ? promptTypeName(name, replaceProblem)
    : name;
}

export async function promptSaveVesselType(actor: ModuleActor): Promise<void> {
  if (!game.user.isGM) return showWarning(localize("reason.gm-only"));
  const name = await promptTypeName(actor.name);
  if (!name) return;
  const ship = readShip(actor);
  if (!ship.ok) return showWarning(localizeRefusal(ship.reason));
  if (await storeVesselTypes([deriveVesselType(ship.value, name)]))
    ui.notifications.info(foundry.utils.escapeHTML(localize("vessel-types.saved", { name })));
}
