/** The dialog in which a player declares a spell against the targeted ship. */
import { findActionDescriptor } from "../../../commands/action-descriptor.ts";
import { dispatchCommand } from "../../../commands/dispatch.ts";
import type { ModuleActor } from "../../../platform/actor-lookup.ts";
import { formatValue, localize, showWarning } from "../../../platform/localization.ts";
import { createInputField } from "../../common/action-dialog.ts";
import { type FormValues, promptUntilAccepted } from "../../common/form.ts";
import { getUserTarget } from "../../common/target.ts";

export const DECLARE_SPELL = "declare-spell";

/** The generic dialog lists only ships that the user has permission for, so it is not used. */
export async function openSpellDialog(ship: ModuleActor, fixedInputs: FormValues): Promise<void> {
  const target = getUserTarget(ship);
  const descriptor = findActionDescriptor(ship, DECLARE_SPELL);
  if (!target || !descriptor) return showWarning(localize("station.target-first"));
  const form = {
    title: localize(`action.${DECLARE_SPELL}.label`),
    hint: localize("station.spell-hint", { other: formatValue({ ship: target.uuid }) }),
    confirm: localize("station.declare"),
    fields: descriptor.inputs
      .filter(({ kind }) => kind !== "job" && kind !== "ship")
      .map((input) => createInputField(input, input.default, ship, descriptor.book)),
  };
  return promptUntilAccepted(form, (answers) =>
    dispatchCommand(ship, {
      ...answers,
      ...fixedInputs,
      action: DECLARE_SPELL,
      target: target.uuid,
    }),
  );
}
