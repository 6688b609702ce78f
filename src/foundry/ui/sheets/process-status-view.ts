/** The rows under Now: the ship's processes and notices, with their action buttons. */
import type { ProcessStatusRow, Notice } from "../../../core/index.ts";
import { getPerilOddsButton } from "../forecast/odds-button.ts";
import {
  getProvenanceMark,
  localize,
  localizeMessage,
  localizeTerm,
} from "../../platform/localization.ts";
import { getVisibleLag } from "../common/catch-up.ts";
import type { TabContext } from "./tab-context.ts";
import { type Buttons, getVisibleStatusRows } from "../common/action-buttons.ts";

function buildNoticeView(row: Notice | ProcessStatusRow, buttons: Buttons): object {
  return {
    kind: row.kind,
    title: ("about" in row && row.about) || localizeTerm(row.kind),
    text: localizeMessage("concern", row.text),
    mark: getProvenanceMark(row.provenance),
    steps: buttons.forConcern(row),
  };
}

function buildProcessView(row: ProcessStatusRow, { actor, fleet, buttons }: TabContext): object {
  const { job, clock, work, secret } = row;
  const showsClock = clock && (game.user.isGM || !clock.secret);
  return {
    ...buildNoticeView(row, buttons),
    secret,
    clock: showsClock && {
      text: localize(clock.running ? "sheet.clock-running" : "sheet.clock-paused", {
        span: { seconds: clock.seconds },
      }),
      secret: clock.secret,
      set: buttons.getButton("set-clock", { job, seconds: clock.seconds }),
    },
    work: work &&
      work.needed + work.hands > 0 && {
        ...work,
        short: work.hands < work.needed,
        locked: !buttons.offer("assign"),
        inputs: JSON.stringify({ job: work.job }),
        done:
          work.seconds !== null && localize("sheet.done-in", { span: { seconds: work.seconds } }),
      },
    odds: !actor.pack && getPerilOddsButton(fleet, actor.uuid, row),
    clear: buttons.getButton("clear", { job }),
  };
}

/** Returns the row for a ship that is behind the world time, or no row. */
function getLagRows({ actor, fleet, buttons }: TabContext): object[] {
  const lagSeconds = actor.pack ? 0 : getVisibleLag(fleet, actor.uuid);
  if (lagSeconds === 0) return [];
  const steps = [
    ...buttons.getToolButtons("catch-up", buttons.offer("advance") !== undefined),
    buttons.getButton("skip-time"),
  ];
  return [
    {
      kind: "behind",
      title: localize("calendar.behind-title"),
      text: localize("calendar.behind-text", { span: { seconds: lagSeconds } }),
      steps: steps.filter((step) => step !== undefined),
      standing: true,
    },
  ];
}

export function buildStatusRowViews(tabContext: TabContext): object[] {
  const { summary, buttons } = tabContext;
  return [
    ...getVisibleStatusRows(summary).map((row) => buildProcessView(row, tabContext)),
    ...getLagRows(tabContext),
    ...summary.notices.map((row) => ({ ...buildNoticeView(row, buttons), standing: true })),
  ];
}
