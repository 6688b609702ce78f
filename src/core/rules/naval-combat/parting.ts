/** Ends a chase when one ship sails away unpursued, or enters port. */
import { createShipValue, createMessage } from "../../engine/message.ts";
import { filterProcesses, hasProcess } from "../../engine/process.ts";
import {
  getConsorts,
  getCompanyRate,
  TENTH_OF_A_MILE,
  getCourse,
} from "../voyage/voyage-progress.ts";
import { getChaseCourse, loseSight } from "./chase.ts";
import type { ChaseContext, ChaseProcessRule, ChaseView } from "./state.ts";
import { findChaseShip, isLocked, findShipLink, endShipLinks } from "./ship-links.ts";
import { getOrderedPairs } from "../common/engagement.ts";
import { VOYAGE } from "../voyage/state.ts";
import { emitChaseEvent } from "./chase-provenance.ts";
import { hasModule } from "../../engine/rule-module.ts";

/** The printed range of sight from a crow's nest on a clear day. */
const PARTING_MILES = 9;

function isSailingAway(view: ChaseView, otherId: string): boolean {
  const other = findChaseShip(view, otherId);
  if (!other || !getCourse(view.ship) || isLocked(view, other)) return false;
  if (hasProcess(view.ship, "under-attack")) return false;
  return getChaseCourse(view, other) === "holding" && getChaseCourse(other, view) === "holding";
}

/** Ships in one convoy, such as a captor and its prize, stay engaged after their chase. */
function endChase(context: ChaseContext, other: ChaseContext): void {
  const consorts = hasModule(context, VOYAGE) ? getConsorts(context) : [];
  if (!consorts.some((consort) => consort.context.id === other.id)) {
    return loseSight(context, other, false);
  }
  endShipLinks(context, other, "chase", "range-change", "parting");
  for (const [first, second] of getOrderedPairs(context, other))
    emitChaseEvent(first, "chase-ends", createShipValue(second.id));
  return undefined;
}

function getVoyageRate(view: ChaseView): number {
  return hasModule(view, VOYAGE) ? getCompanyRate(view) : (getCourse(view.ship)?.pace ?? 0);
}

/** `remaining` is the distance left to sail, in the units of a voyage. */
export const partingRule: ChaseProcessRule<"parting"> = {
  stage: "job",
  background: true,
  rate: (view, { other }) => (isSailingAway(view, other) ? getVoyageRate(view) : 0),
  onExpire(context, process) {
    const other = findChaseShip(context, process.other);
    context.endProcesses(process);
    if (other) endChase(context, other);
  },
  getStatus: (view, { other }) =>
    isSailingAway(view, other) && findShipLink(view, "chase", { id: other })?.seen
      ? {
          text: createMessage("parting", createShipValue(other)),
          clock: "public",
          provenance: "house",
        }
      : undefined,
};

/** A ship at sea has a `parting` for each chase, so one in port that has any has just arrived. */
export function updateParting(context: ChaseContext): void {
  for (const { other: otherId } of filterProcesses(context.ship, "chase")) {
    const process = findShipLink(context, "parting", { id: otherId });
    const other = findChaseShip(context, otherId);
    if (!context.ship.inPort) {
      const distance = 10 * PARTING_MILES * TENTH_OF_A_MILE;
      if (!process) context.startProcess("parting", distance, { other: otherId });
    } else if (process && !isLocked(context, { id: otherId })) {
      if (other) endChase(context, other);
      else
        context.endProcesses(
          process,
          ...(["chase", "range-change"] as const).map((kind) =>
            findShipLink(context, kind, { id: otherId }),
          ),
        );
    }
  }
}
