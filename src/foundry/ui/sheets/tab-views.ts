/** Builds the view of each part, and arranges the parts in tabs. */
import type { Ship } from "../../../core/index.ts";
import { createShipView, createTradeLayout, type Book } from "../../../core/internal.ts";
import { getTemplatePath } from "../../platform/ids.ts";
import { localize } from "../../platform/localization.ts";
import type { GroupButton } from "../common/action-buttons.ts";
import { buildDeckView } from "./deck-view.ts";
import { buildCommandFields } from "./fields.ts";
import { buildFightView } from "./fight-view.ts";
import { buildGunsView } from "./guns-view.ts";
import { buildHelmView } from "./helm-view.ts";
import { buildItemsView } from "./hold-items.ts";
import { buildLogView, getReadableLog } from "./log-view.ts";
import { buildPartyView } from "./party-view.ts";
import { buildSectionViews } from "./sections.ts";
import { buildFactViews } from "./shared-views.ts";
import type { TabContext } from "./tab-context.ts";
import { type PartId, type PartLayout, PARTS_BY_TAB } from "./tab-layout.ts";

type Layout = ReturnType<Book["layout"]>;

/** Each builder returns a list of sections, a view for the part's own template, or a falsy value. */
function createPartBuilders(
  tabContext: TabContext,
  ship: Ship,
  layout: Layout,
): Record<PartId, (context: TabContext) => unknown> {
  const { actor, fleet, summary, buttons } = tabContext;
  const log = getReadableLog(tabContext);
  const trade = createTradeLayout(createShipView(fleet, actor.uuid));
  const { design } = buttons.book;
  const figures = { action: "redesign", values: design.getDesignValues(ship) };
  return {
    helm: (context) => buildHelmView(context, log, buildSectionViews(context, layout.helm)),
    logbook: (context) => buildLogView(context, log),
    party: buildPartyView,
    deck: (context) => buildDeckView(context, ship, buildSectionViews(context, layout.deck)),
    guns: buildGunsView,
    fight: (context) => buildFightView(context) ?? buildSectionViews(context, layout.fight),
    items: () => buildItemsView(actor),
    hold: (context) => buildSectionViews(context, [...(layout.hold ?? []), ...trade.hold]),
    port: (context) => buildSectionViews(context, trade.port),
    repairs: (context) =>
      buildSectionViews(context, [{ group: "strike" }, ...(layout.repairs ?? [])]),
    perils(context) {
      const sections = buildSectionViews(context, layout.perils);
      return sections.length > 0 && { sections };
    },
    details: (context) => ({
      fields: buildCommandFields(buttons, "fit-out", summary.fitting),
      facts: buildFactViews(design.getParticulars(ship)),
      sections:
        buttons.offer("redesign") &&
        buildSectionViews(context, [
          { group: "design", fields: [figures], tools: ["save-vessel-type"] },
        ]),
    }),
  };
}

/** Returns `undefined` for a part without content. */
function getPartTemplate(id: string, view: unknown): string | undefined {
  if (!Array.isArray(view)) return view ? getTemplatePath(`ship/${id}`) : undefined;
  return view.length > 0 ? getTemplatePath("partials/sections") : undefined;
}

/** Returns each part's view under its id, and `panels`, which has the content of each non-empty tab. */
export function buildTabViews(tabContext: TabContext, ship: Ship, layout: Layout): object {
  const builders = createPartBuilders(tabContext, ship, layout);
  const viewsByPart: Record<string, unknown> = {};
  const panels = Object.entries(PARTS_BY_TAB).map(([tabId, partLayouts]) => {
    const rareButtons = new Map<string, GroupButton>();
    // Diverts the rare actions of each group that this tab shows to the tab's last fold.
    const inGroup = (group: string): GroupButton[] =>
      tabContext.inGroup(group).filter((button) => {
        const isRare = tabContext.buttons.offer(button.action)?.isRare;
        if (isRare) rareButtons.set(button.action, button);
        return !isRare;
      });
    const parts = partLayouts.flatMap(({ id, fold }: PartLayout & { id: PartId }) => {
      viewsByPart[id] = builders[id]({ ...tabContext, inGroup });
      const template = getPartTemplate(id, viewsByPart[id]);
      const title = fold && localize(`part.${id}`);
      return template ? [{ id, template, title, isOpen: fold === "open" }] : [];
    });
    const hasContent = parts.length + rareButtons.size > 0;
    return [tabId, hasContent && { parts, rareButtons: [...rareButtons.values()] }] as const;
  });
  return { ...viewsByPart, panels: Object.fromEntries(panels) };
}
