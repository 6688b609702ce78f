/** Lets the GM plot a route by clicking on the scene. */
import { MAX_LEGS, COMPASS } from "../../../core/internal.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { dispatchCommand } from "../../commands/dispatch.ts";
import { renderTemplate } from "../../platform/templates.ts";
import { localize, localizeRefusal, showWarning } from "../../platform/localization.ts";
import {
  getCanvasBearing,
  type Chart,
  getViewedChart,
  getPixelDistance,
} from "./scene-geometry.ts";
import type { Point } from "../../documents/tokens/token-geometry.ts";
import { type PlotControls, capturePlotInput } from "./plot-controls.ts";
import { drawLine, type LineSegment } from "./route-line.ts";
import { getTokenCentre, getShipTokensByUuid } from "../../documents/tokens/tokens.ts";
import { FEET_PER_MILE } from "../../documents/tokens/units.ts";
import { saveRouteAsLanes } from "./route-lanes.ts";

const LINE = "bluewater-plot";

interface Leg {
  miles: number;
  heading: string | undefined;
  waters: "coastal" | "open-sea";
  plot: LineSegment & { scene: string | null };
}

let plotting: AbortController | undefined;

function stopPlotting(): void {
  plotting?.abort();
}

Hooks.on("canvasTearDown", stopPlotting);

function createLeg({ scene, feetInAPixel }: Chart, from: Point, to: Point, coastal: boolean): Leg {
  return {
    miles: Math.round((10 * getPixelDistance(from, to) * feetInAPixel) / FEET_PER_MILE) / 10,
    heading: COMPASS[Math.round(getCanvasBearing(from, to) / 45) % COMPASS.length],
    waters: coastal ? "coastal" : "open-sea",
    plot: { scene: scene.id, from, to },
  };
}

function createPlotControls(
  ship: ModuleActor,
  chart: Chart,
  banner: Element,
  stop: () => void,
): PlotControls {
  const token = getShipTokensByUuid(chart.scene).get(ship.uuid);
  let start = token && getTokenCentre(token);
  let sending = false;
  const legs: Leg[] = [];
  const createLegTo = (to: Point): Leg | undefined => {
    const from = legs.at(-1)?.plot.to ?? start;
    return from && createLeg(chart, from, to, banner.querySelector(":checked") !== null);
  };
  const renderRoute = (next?: Leg): void => {
    drawLine(
      LINE,
      [...legs, ...(next ? [next] : [])].map(({ plot }) => plot),
    );
    const miles = legs.reduce((sum, leg) => sum + leg.miles, 0);
    const laid = start
      ? localize("plot.laid", { count: legs.length, miles })
      : localize("plot.start");
    const ahead = next?.miles ? localize("plot.next", { miles: next.miles }) : "";
    banner.querySelector("output")?.replaceChildren(`${laid} ${ahead}`);
  };
  const submitRoute = async (): Promise<void> => {
    if (legs.length === 0) return showWarning(localize("plot.empty"));
    sending = true;
    const result = await dispatchCommand(ship, { action: "lay-route", legs });
    if (result.ok) await saveRouteAsLanes(ship, chart.scene, legs);
    sending = false;
    // A refused route stays on the scene, so that it can be corrected or resubmitted.
    return result.ok ? stop() : showWarning(localizeRefusal(result.reason));
  };
  renderRoute();
  return {
    add(point) {
      const leg = createLegTo(point);
      if (!leg) start = point;
      else if (legs.length >= MAX_LEGS) showWarning(localize("plot.full", { most: MAX_LEGS }));
      else if (leg.miles === 0) showWarning(localize("plot.too-short"));
      else legs.push(leg);
      renderRoute();
    },
    hover: (point) => renderRoute(createLegTo(point)),
    back() {
      if (!legs.pop() && !token) start = undefined;
      renderRoute();
    },
    finish: () => void (sending || submitRoute()),
    cancel: stop,
  };
}

export async function plotRoute(ship: ModuleActor): Promise<void> {
  const chart = await getViewedChart(ship);
  if (!chart) return;
  const banner = document.createElement("div");
  banner.innerHTML = await renderTemplate("world/plot", { name: ship.name });
  stopPlotting();
  const plot = new AbortController();
  plotting = plot;
  const sheet = ship.sheet?.rendered ? ship.sheet : undefined;
  void sheet?.minimize();
  document.body.append(banner);
  capturePlotInput(
    createPlotControls(ship, chart, banner, () => plot.abort()),
    plot.signal,
  );
  await new Promise((resolve) => {
    plot.signal.addEventListener("abort", () => {
      banner.remove();
      drawLine(LINE, []);
      resolve(sheet?.rendered && sheet.maximize());
    });
  });
}
