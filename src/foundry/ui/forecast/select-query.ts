/** Selects the forecast query for a button. */
import { findDescriptor } from "../../../core/internal.ts";
import { summarize } from "../../../core/index.ts";
import { findActorByUuid, type ModuleActor } from "../../platform/actor-lookup.ts";
import { ensureSceneScale } from "../common/scene-scale.ts";
import { getUserTarget } from "../common/target.ts";
import type { FormValues } from "../common/form.ts";
import { readElementCommand } from "../common/action-click.ts";
import { localize, localizeRefusal, showWarning } from "../../platform/localization.ts";
import { loadForecastFleet } from "./scenario.ts";
import {
  createAttemptQuery,
  isGale,
  createPerilQuery,
  type ForecastQuery,
  createVoyageQuery,
} from "./queries.ts";

/** Warns the user if it returns nothing. */
export async function selectForecastQuery(
  ship: ModuleActor,
  button: HTMLElement,
  typed: FormValues,
): Promise<ForecastQuery | void> {
  const action = button.dataset["order"] || undefined;
  const { job, target: named, ...rawInputs } = { ...readElementCommand(button).inputs, ...typed };
  const read = loadForecastFleet(ship);
  if (!read.ok) return showWarning(localizeRefusal(read.reason));
  if (action && findDescriptor(read.value, ship.uuid, action)?.isAttempt) {
    const target = findActorByUuid(named) ?? getUserTarget(ship);
    if (!target) return showWarning(localize("forecast.no-target"));
    if (!(await ensureSceneScale(ship, target))) return undefined;
    return createAttemptQuery(ship, read.value, target, action, rawInputs);
  }
  const { concerns, voyage } = summarize(read.value, ship.uuid);
  const row = concerns.find((statusRow) => statusRow.job === job);
  // In a gale the decision is whether to heave to, which the voyage forecast compares.
  if (job === undefined || (voyage && row && isGale(row))) {
    return createVoyageQuery(ship, read.value, action, rawInputs);
  }
  return row ? createPerilQuery(ship, row) : showWarning(localize("reason.job-gone"));
}
