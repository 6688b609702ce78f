import { CLIMATES } from "../../../core/internal.ts";
import { getSceneClimate } from "../../documents/fleet/voyage-rules.ts";
import { MODULE } from "../../platform/ids.ts";
import { localize, localizeTerm, showWarning } from "../../platform/localization.ts";
import { promptForm } from "../common/form.ts";

/** Asks the GM for the climate of the viewed scene, and stores it. */
export async function promptSceneClimate(): Promise<void> {
  const { scene } = canvas;
  if (!game.user.isGM) return showWarning(localize("reason.gm-only"));
  if (!scene?.id) return showWarning(localize("scene-climate.no-scene"));
  const options = CLIMATES.map((value) => ({ value, label: localizeTerm(value) }));
  const answers = await promptForm({
    title: localize("action.scene-climate.label"),
    hint: localize("action.scene-climate.hint"),
    confirm: localize("scene-climate.save"),
    fields: [
      {
        name: "climate",
        label: localize("input.climate"),
        value: getSceneClimate(scene.id),
        options,
      },
    ],
  });
  if (answers) await scene.update({ flags: { [MODULE]: { climate: String(answers["climate"]) } } });
}
