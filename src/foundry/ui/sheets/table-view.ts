/** A section's table. Each row's buttons are checked for refusal with that row's inputs. */
import type { Line, Section } from "../../../core/internal.ts";
import { whyNot } from "../../../core/index.ts";
import { formatValue, localize, localizeRefusal } from "../../platform/localization.ts";
import type { TabContext } from "./tab-context.ts";
import { buildCommandFields } from "./fields.ts";

function buildCellView({ buttons }: TabContext, cell: Line["cells"][number]): object {
  if (typeof cell !== "object") return { text: formatValue(cell) };
  if ("action" in cell)
    return { field: buildCommandFields(buttons, cell.action, cell.values, cell.fixed)[0] };
  if ("code" in cell) return { text: localize(cell.code, cell.values) };
  return { text: formatValue(cell), isSum: "coppers" in cell };
}

function buildStepViews(
  { actor, fleet, buttons }: TabContext,
  steps: Line["steps"] = [],
): object[] {
  return steps.flatMap(({ action, inputs, label, icon }) => {
    const button = buttons.getButton(action, inputs, label && localize(label.code, label.values));
    if (!button) return [];
    const refusal = whyNot(fleet, { ...inputs, action, ship: actor.uuid });
    const hasOptions = buttons.offer(action)?.inputs.some(({ name }) => !(name in inputs));
    return {
      ...button,
      icon,
      hasOptions,
      ...(refusal && { refused: true, hint: localizeRefusal(refusal) }),
    };
  });
}

export function buildTableView(
  tabContext: TabContext,
  table: Section["table"],
): object | undefined {
  if (!table?.lines.length) return undefined;
  const lines = table.lines.map(({ cells, steps }) => ({
    cells: cells.map((cell) => buildCellView(tabContext, cell)),
    steps: buildStepViews(tabContext, steps),
  }));
  return {
    columns: table.columns.map((id) => ({ id, label: localize(`column.${id}`) })),
    lines,
    hasSteps: lines.some(({ steps }) => steps.length > 0),
  };
}

/** Rendered as links, because Foundry disables buttons for observers. */
export function buildToolViews(tools: readonly string[] = []): object[] {
  return tools.map((action) => ({
    action,
    label: localize(`action.${action}.label`),
    hint: localize(`action.${action}.hint`),
  }));
}
