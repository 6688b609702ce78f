/** The dialog that asks the GM how long a grid space is. */
import { readNumber } from "../../../core/internal.ts";
import { type FormValues, promptForm } from "./form.ts";
import { MODULE } from "../../platform/ids.ts";
import { localize, localizeRefusal, showWarning } from "../../platform/localization.ts";
import { getFeetPerGridSpace } from "../../documents/tokens/units.ts";
import { type LengthUnit, LENGTH_UNITS } from "../../platform/length-units.ts";

const SPACE = { kind: "number", min: 0.001, max: 10_000, decimals: 6, default: null } as const;

export async function openScaleDialog(
  scene: Scene.Implementation,
  rawInputs: FormValues,
  problem: string,
): Promise<void> {
  const { units, distance } = scene.grid;
  const options = Object.keys(LENGTH_UNITS).map((value) => ({
    value,
    label: localize(`length.${value}`),
  }));
  const answer = await promptForm({
    title: localize("scene.scale"),
    hint: localize("scene.scale-hint", { units, distance: String(distance) }),
    problem,
    confirm: localize("scene.use-scale"),
    fields: [
      { name: "count", label: localize("input.grid-space"), value: rawInputs["count"] },
      { name: "length", label: localize("input.grid-length"), value: rawInputs["length"], options },
    ],
  });
  if (!answer) return undefined;
  const count = readNumber(SPACE, answer["count"]);
  if (!count.ok) {
    count.reason.values["input"] = { input: "grid-space" };
    return openScaleDialog(scene, answer, localizeRefusal(count.reason));
  }
  const scale = { units, each: count.value / distance, length: answer["length"] as LengthUnit };
  await scene.setFlag(MODULE, "scale", scale);
  return getFeetPerGridSpace(scene) ? undefined : showWarning(localize("scene.scale-not-saved"));
}
