/** Forecast buttons that are not tied to an action: those for perils and voyages. */
import { isPeril, createShipView } from "../../../core/internal.ts";
import type { ProcessStatusRow, Fleet, Summary } from "../../../core/index.ts";
import { type Button, getVisibleStatusRows } from "../common/action-buttons.ts";
import { localize, localizeTerm } from "../../platform/localization.ts";

export type OddsButton = Pick<Button, "subject" | "key" | "label" | "inputs">;

export function getPerilOddsButton(
  fleet: Fleet,
  subject: string,
  { job, kind }: ProcessStatusRow,
): OddsButton | undefined {
  const context = createShipView(fleet, subject);
  if (!context.ship.processes.some((process) => process.id === job && isPeril(context, process)))
    return undefined;
  return { subject, key: String(job), label: localizeTerm(kind), inputs: JSON.stringify({ job }) };
}

/** A card has one forecast button. Priority: an understaffed peril, any other peril, the voyage. */
export function getCardOddsButton(
  fleet: Fleet,
  subject: string,
  summary: Summary,
): OddsButton | undefined {
  const isShort = ({ work }: ProcessStatusRow): number =>
    Number(!!work && work.hands < work.needed);
  for (const row of getVisibleStatusRows(summary).toSorted((a, b) => isShort(b) - isShort(a))) {
    const odds = getPerilOddsButton(fleet, subject, row);
    if (odds) return odds;
  }
  if (!summary.voyage) return undefined;
  return { subject, key: "voyage", label: localize("forecast.ask"), inputs: "{}" };
}
