/** The trader's view: the purse, the market's offers and bids, and freight to deliver. */
import { type Fleet, whyNot } from "../../../../core/index.ts";
import { createShipView, createTradeLayout, type Line } from "../../../../core/internal.ts";
import { formatValue, localize, localizeRefusal } from "../../../platform/localization.ts";
import type { Buttons } from "../../common/action-buttons.ts";

function formatCell(cell: Line["cells"][number]): string {
  if (typeof cell === "object" && "action" in cell) return "";
  return typeof cell === "object" && "code" in cell
    ? localize(cell.code, cell.values)
    : formatValue(cell);
}

export function buildTradeView(fleet: Fleet, shipUuid: string, buttons: Buttons): object {
  const { hold, port } = createTradeLayout(createShipView(fleet, shipUuid));
  const market = port.find(({ group }) => group === "market");
  const deliveries = hold
    .flatMap(({ table }) => table?.lines ?? [])
    .filter(({ steps }) => steps?.[0]?.action === "deliver-cargo");
  const lines = [...(market?.table?.lines ?? []), ...deliveries].map(({ cells, steps = [] }) => ({
    text: cells.map(formatCell).filter(Boolean).join(" · "),
    buttons: steps.flatMap(({ action, inputs, label, icon }) => {
      const button = !icon && buttons.getButton(action, inputs, label && formatCell(label));
      if (!button) return [];
      const refusal = whyNot(fleet, { ...inputs, action, ship: shipUuid });
      return { ...button, ...(refusal && { refused: true, hint: localizeRefusal(refusal) }) };
    }),
  }));
  return { means: market?.aside && formatCell(market.aside), lines };
}
