/** The Helm tab. */
import type { LogEntry, Summary } from "../../../core/index.ts";
import type { LegSummary, Passage } from "../../../core/internal.ts";
import { getEngagedShipActors } from "../../documents/actors/read-state.ts";
import {
  formatValue,
  localize,
  formatDuration,
  localizeTerm,
} from "../../platform/localization.ts";
import type { TabContext } from "./tab-context.ts";
import { buildChartView } from "./chart-view.ts";
import { buildCommandFields } from "./fields.ts";
import { describeEncounterTable } from "../common/table-drop.ts";

function hasVoyageRules(summary: Summary): summary is Summary & Passage {
  return summary.route !== undefined;
}

function formatVoyageStatus({ voyage, inPort, way }: Passage): string {
  if (!voyage) return inPort ? localize("helm.in-port") : localizeTerm(way);
  if (voyage.secondsLeft === null) return localize("sheet.no-headway");
  return localize("sheet.arrives-in", { span: formatDuration(voyage.secondsLeft) });
}

function formatLegNotes(leg: Omit<LegSummary, "plot">): string {
  return [
    leg.heading !== "none" && localize("helm.toward", { heading: localizeTerm(leg.heading) }),
    leg.current !== "none" && localizeTerm(leg.current),
    leg.hazard !== "none" &&
      localize("helm.hazard", { hazard: localizeTerm(leg.hazard), miles: leg.hazardMiles }),
    leg.lighthouse && localizeTerm("lighthouse"),
    !leg.charted && localizeTerm("no-charts"),
    leg.climate !== "no-climate" && localizeTerm(leg.climate),
    game.user.isGM && leg.encounterTable && describeEncounterTable(leg.encounterTable),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Lists the remaining legs. Completed legs appear only on the chart. */
function buildRouteView(
  { buttons, inGroup }: TabContext,
  { route, voyage }: Passage,
): object | undefined {
  const first = route.sailed ? route.legs.length : (voyage?.leg ?? 0);
  const legs = route.legs.slice(first).map(({ plot: _plot, ...leg }, index) => {
    const fixed = { leg: first + index + 1 };
    const current = voyage !== null && index === 0;
    return {
      title: localize("helm.leg", fixed),
      current,
      fields: buildCommandFields(
        buttons,
        "edit-leg",
        { miles: leg.miles, waters: leg.waters },
        fixed,
      ),
      notes: formatLegNotes(leg),
      edit: buttons.getButton("edit-leg", {
        ...fixed,
        ...leg,
        encounterTable: leg.encounterTable ?? "",
      }),
      remove: !current && buttons.getButton("remove-leg", fixed),
    };
  });
  const orders = [
    ...inGroup("route"),
    ...buttons.getToolButtons("plot-route"),
    ...buttons.getToolButtons("scene-climate"),
  ];
  if (legs.length + orders.length === 0) return undefined;
  const aside =
    route.days !== null && localize("helm.usual-days", { count: Math.ceil(route.days) });
  return { legs, buttons: orders, aside: aside || "" };
}

function buildVoyageView(
  tabContext: TabContext,
  passage: Passage,
  log: readonly LogEntry[],
): object {
  const { buttons, inGroup } = tabContext;
  const { voyage, route, milesSailed, milesToAHex } = passage;
  const lastRun = route.sailed ? localize("sheet.last-run", { miles: milesSailed }) : "";
  return {
    aside: formatVoyageStatus(passage),
    chart: buildChartView(passage, log),
    madeGood: voyage && localize("sheet.made-good", { sailed: milesSailed, miles: voyage.miles }),
    hexes:
      voyage &&
      milesToAHex &&
      localize("helm.hexes", { sailed: milesSailed / milesToAHex, of: voyage.miles / milesToAHex }),
    idle: `${localize("sheet.no-voyage")} ${lastRun}`,
    buttons: [...buttons.getToolButtons("sail-to", game.user.isGM && !voyage), ...inGroup("helm")],
    forecast: !tabContext.actor.pack && !route.sailed && route.legs.length > 0,
    sailing: voyage && buildCommandFields(buttons, "change-orders", voyage.orders),
    route: buildRouteView(tabContext, passage),
  };
}

export function buildHelmView(
  tabContext: TabContext,
  log: readonly LogEntry[],
  sections: object[],
): object {
  const { actor, summary, buttons, inGroup } = tabContext;
  const { voyage } = summary;
  const inTurns = buttons.book.battle !== undefined;
  return {
    voyage: hasVoyageRules(summary) && buildVoyageView(tabContext, summary, log),
    handling: [
      ...inGroup("handling"),
      ...buttons.getToolButtons("battle-panel", inTurns && actor.isOwner),
    ],
    sections,
    engaged: getEngagedShipActors(actor)
      .filter(({ uuid }) => uuid in tabContext.fleet.ships)
      .map(({ uuid }) => {
        const name = formatValue({ ship: uuid });
        return {
          name: voyage?.consorts.includes(uuid) ? localize("helm.in-company", { name }) : name,
          part: buttons.getButton("disengage", { target: uuid }),
        };
      }),
    company: inGroup("company"),
    inTurns,
  };
}
