/** The Helm tab's voyage chart: the track, a marker for each day, and the wind. */
import type { LogEntry } from "../../../core/index.ts";
import { type LegSummary, type Passage, FORCES, isGale } from "../../../core/internal.ts";
import { localize, localizeEvent, localizeTerm } from "../../platform/localization.ts";
import { formatPercent } from "../common/format-percent.ts";

/** A narrower leg has no room for its number. */
const NUMBERED_SHARE = 0.03;
const DEPARTURES: readonly string[] = ["sets-sail", "sets-out", "joins-company"];

function buildLegMarks(legs: readonly LegSummary[], totalMiles: number): object[] {
  let start = 0;
  return legs.map(({ miles, waters, hazard, hazardMiles }, index) => ({
    left: formatPercent((start += miles) - miles, totalMiles),
    width: formatPercent(miles, totalMiles),
    waters,
    hazard: hazard !== "none" && formatPercent(Math.min(hazardMiles, miles), miles),
    number: miles / totalMiles >= NUMBERED_SHARE && index + 1,
    text: localize("helm.leg-mark", { leg: index + 1, miles, waters: { term: waters } }),
  }));
}

/** Returns a marker for each voyage day still in `log`, spanning the distance sailed that day. */
function buildDayMarks(log: readonly LogEntry[], sailed: number, totalMiles: number): object[] {
  const start = log.findLastIndex(({ kind }) => DEPARTURES.includes(kind));
  let dayStartMiles = start < 0 ? undefined : 0;
  return [...Map.groupBy(log.slice(start + 1), ({ day }) => day)].flatMap(([day, entries]) => {
    const { miles, force } = entries.find(({ values }) => "run" in values)?.values ?? {};
    const [from, to] = [dayStartMiles, typeof miles === "number" ? miles : sailed];
    dayStartMiles = to;
    if (from === undefined) return [];
    const wind = FORCES.find((id) => typeof force === "object" && Object.values(force)[0] === id);
    const notable = entries.filter((entry) => entry.notable);
    return {
      left: formatPercent(from, totalMiles),
      width: formatPercent(to - from, totalMiles),
      force: wind ? FORCES.indexOf(wind) : 0,
      gale: isGale(wind),
      notable: notable.length > 0,
      secret: notable.every(({ secret }) => secret),
      text: `${localize("journal.day", { from: day })}: ${entries.map((entry) => localizeEvent(entry)).join(" ")}`,
    };
  });
}

function buildTruePositionMark(
  { voyage, milesSailed }: Passage,
  totalMiles: number,
): object | undefined {
  const { aside = 0, behind = 0 } = (game.user.isGM && voyage?.error) || {};
  if (aside === 0 && behind === 0) return undefined;
  const side = aside < 0 ? "port-side" : "starboard";
  const values = { aside: Math.abs(aside), side: localizeTerm(side), behind };
  return {
    left: formatPercent(Math.max(0, milesSailed - behind), totalMiles),
    side,
    text: localize(behind > 0 ? "helm.truly-astern" : "helm.truly", values),
  };
}

function buildTrackView(summary: Passage, log: readonly LogEntry[]): object | undefined {
  const { route, voyage } = summary;
  if (route.legs.length === 0) return undefined;
  const miles = route.legs.reduce((sum, leg) => sum + leg.miles, 0);
  const begun = voyage !== null || route.sailed;
  const sailed = begun ? summary.milesSailed : 0;
  return {
    label: localize("sheet.made-good", { sailed, miles }),
    legs: buildLegMarks(route.legs, miles),
    days: begun ? buildDayMarks(log, sailed, miles) : [],
    sailed: formatPercent(sailed, miles),
    truly: buildTruePositionMark(summary, miles),
  };
}

function buildRoseView({ wind, weather }: Passage): object {
  if (!wind || !weather) return { text: localize("helm.no-wind") };
  const [force] = Object.values(wind.force);
  return {
    text: `${localize("sheet.wind-from", wind)} · ${localizeTerm(weather.conditions)}`,
    blows: force !== "calm",
    gale: isGale(FORCES.find((id) => id === force)),
    bearing: weather.bearing,
  };
}

export function buildChartView(summary: Passage, log: readonly LogEntry[]): object {
  return { track: buildTrackView(summary, log), rose: "wind" in summary && buildRoseView(summary) };
}
