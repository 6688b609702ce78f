/** Sheet fields that are edited by a command, and are read-only for users who may not send it. */
import type { SuggestedCommand } from "../../../core/index.ts";
import { formatNumber, localizeForBook, localizeTerm } from "../../platform/localization.ts";
import type { Buttons } from "../common/action-buttons.ts";
import { buildSelectOptions } from "./muster-view.ts";

/** One field for each of these inputs of an action. `fixed` goes with every change. */
export function buildCommandFields(
  buttons: Buttons,
  action: string,
  values: SuggestedCommand["inputs"],
  fixed: SuggestedCommand["inputs"] = {},
): object[] {
  const descriptor = buttons.offer(action);
  const specs = buttons.book.actions.find(({ id }) => id === action)?.inputs;
  return Object.entries(values).map(([name, value]) => {
    const input = specs?.[name];
    const isText = input?.kind === "text";
    const formatText = (id: string): string => (isText ? id : localizeTerm(id));
    return {
      key: [action, name, ...Object.values(fixed)].join("-"),
      action,
      name,
      inputs: JSON.stringify(fixed),
      label: localizeForBook(buttons.book.id, `input.${name}`),
      value,
      text: typeof value === "string" ? formatText(value) : formatNumber(Number(value)),
      flag: typeof value === "boolean",
      isText,
      locked: !descriptor || descriptor.refusal !== undefined,
      options: input?.kind === "choice" && buildSelectOptions(input.options, value),
    };
  });
}
