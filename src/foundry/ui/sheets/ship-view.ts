/** The context of the Ship sheet. It lays out what the core's summary says, and holds no rules. */
import { type Gauge, type SpeedReason, createShipView } from "../../../core/internal.ts";
import { type Fleet, summarize, type Summary } from "../../../core/index.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { getUserTarget } from "../common/target.ts";
import { getDisplayStatus } from "../../documents/actors/display-status.ts";
import { refreshCharacterStats } from "../../documents/characters/sync-stats.ts";
import {
  getProvenanceMark,
  localize,
  localizeForBook,
  localizeMessage,
  localizeTerm,
} from "../../platform/localization.ts";
import type { TabContext } from "./tab-context.ts";
import { createActionButtons } from "../common/action-buttons.ts";
import { filterSightedShips } from "./fight-view.ts";
import { buildStatusRowViews } from "./process-status-view.ts";
import { buildFactViews } from "./shared-views.ts";
import { formatPercent } from "../common/format-percent.ts";
import { buildQuickActionsView } from "./quick-actions-view.ts";
import { buildSearchEntries, type SearchEntry } from "./search-entries.ts";
import { buildTabViews } from "./tab-views.ts";

export { handleItemClick, moveItem } from "./hold-items.ts";
export { SheetControls } from "./sheet-controls.ts";

function buildGaugeView({ label, value, max, marks }: Gauge): object {
  const name = localizeTerm(label);
  return {
    id: label,
    name,
    value,
    max,
    text: localize("sheet.hull-of", { value, max }),
    percent: formatPercent(value, max),
    marks: marks.map((mark) => ({
      percent: formatPercent(mark.value, max),
      text: localize("sheet.gauge-mark", {
        what: localizeTerm(mark.label),
        value: mark.value,
        name,
      }),
    })),
  };
}

function formatSpeedReason({ label, share, cap, text }: SpeedReason, book: string): string {
  if (text) return localizeMessage("speed", text);
  const kind = share === 0 ? "stops" : cap ? "caps" : "scales";
  return localize(`sheet.speed-${kind}`, {
    why: localizeForBook(book, `term.${label}`),
    percent: Math.round(100 * share),
  });
}

function buildSpeedView({ speed, book }: Summary): object {
  const reasons = speed.reasons.map((reason) => ({
    text: formatSpeedReason(reason, book),
    mark: getProvenanceMark(reason.provenance),
  }));
  return {
    text: localizeMessage("speed", speed.text),
    daily:
      speed.milesPerDay !== undefined &&
      localize("sheet.miles-a-day", { miles: speed.milesPerDay }),
    reasons,
    why: reasons.map(({ text }) => text).join(" · ") || localize("sheet.full-speed"),
  };
}

function buildStoresView({ stores }: Summary): object | undefined {
  if (!stores?.days) return undefined;
  return { text: localize("sheet.days-of", stores.days), short: stores.fallShort };
}

export function buildShipView(
  actor: ModuleActor,
  loadedFleet: Fleet,
  typed: ReadonlyMap<string, string>,
): { offered: string[]; getSearchEntries?: () => SearchEntry[]; [part: string]: unknown } {
  const fleet = filterSightedShips(actor, refreshCharacterStats(loadedFleet));
  const ship = fleet.ships[actor.uuid];
  if (!ship) return { offered: [] };
  const summary = summarize(fleet, actor.uuid);
  const buttons = createActionButtons(actor, fleet, summary);
  const baseContext = { actor, fleet, target: getUserTarget(actor), summary, buttons };
  const quick = buildQuickActionsView(baseContext, typed);
  const quickIds = quick.rows.flat().map(({ action }) => action);
  const tabContext: TabContext = {
    ...baseContext,
    // An inline input exists once on the sheet, so a quick action that has one is not repeated.
    inGroup: (group) =>
      buttons
        .inGroup(group, typed)
        .filter((button) => !button.typed || !quickIds.includes(button.action)),
  };
  const layout = buttons.book.layout(createShipView(fleet, actor.uuid));
  return {
    ...buildTabViews(tabContext, ship, layout),
    quick,
    getSearchEntries: () => buildSearchEntries(tabContext, quickIds, typed),
    vessel: localizeTerm(summary.vessel),
    book: localize(`book.${summary.book}`),
    status: { id: getDisplayStatus(summary), label: localizeTerm(getDisplayStatus(summary)) },
    gauges: [
      { label: "hull", ...summary.hull, marks: summary.hullMarks },
      ...(summary.gauges ?? []),
    ].map(buildGaugeView),
    speed: buildSpeedView(summary),
    hands: localize("sheet.hands-of", { free: summary.handsFree, all: summary.hands }),
    stores: buildStoresView(summary),
    wind: summary.wind && localize("sheet.wind-from", summary.wind),
    readings: buildFactViews(layout.readings ?? []),
    offered: buttons.offers.map(({ id }) => id),
    mayOrder: actor.isOwner && !actor.pack,
    concerns: buildStatusRowViews(tabContext),
    time: buttons.forTime(),
  };
}
