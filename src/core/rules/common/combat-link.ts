/** The engagement that an attack or a chase creates. Unlike the GM's, it expires (house). */
import * as v from "valibot";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { type Process, processFields } from "../../engine/process.ts";
import type { ProcessRule } from "../../engine/process-rule.ts";
import { HOUR } from "../../engine/time-units.ts";
import { engageShips, disengageShips } from "./engagement.ts";
import type { ShipBase } from "../../engine/ship.ts";

const TIMEOUT_SECONDS = HOUR;

export const CombatLinkSchema = v.strictObject({
  kind: v.literal("combat-link"),
  ...processFields,
  opponent: v.string(),
});
type CombatLink = v.InferOutput<typeof CombatLinkSchema>;

interface LinkedShip extends ShipBase {
  processes: readonly (CombatLink | Process)[];
}

/** Does nothing in a book without this process kind: the opponent's timer then ends the link. */
function startLinkTimer(context: ShipContext<LinkedShip>, opponent: string): void {
  if (context.ship.sunk || !Object.hasOwn(context.book.processes, "combat-link")) return;
  context.startProcess("combat-link", TIMEOUT_SECONDS, { opponent });
}

export function hasCombatLink({ ship }: ShipView, opponentId: string): boolean {
  return ship.processes.some((process) => "opponent" in process && process.opponent === opponentId);
}

/** Engages two ships and restarts their timeout. A permanent engagement stays permanent. */
export function engageInCombat(context: ShipContext, other: ShipContext): void {
  const isEngaged =
    context.ship.engaged.includes(other.id) && other.ship.engaged.includes(context.id);
  if (isEngaged && !hasCombatLink(context, other.id) && !hasCombatLink(other, context.id)) return;
  engageShips(context, other);
  for (const [first, second] of [
    [context, other],
    [other, context],
  ] as const) {
    startLinkTimer(first, second.id);
  }
}

function isTieTo(process: Process, otherId: string): boolean {
  return process.kind !== "too-soon" && "other" in process && process.other === otherId;
}

/** Whether the ship is still tied to `other`, or is in an emergency that needs time to pass. */
function needsSharedTime(view: ShipView, other: ShipView): boolean {
  const { ship } = view;
  if (ship.sunk) return ship.personal.length > 0;
  if (ship.processes.some((process) => isTieTo(process, other.id))) return true;
  const { burning, status } = view.book.summarize(view);
  return burning || status === "sinking";
}

export const combatLinkRule: ProcessRule<ShipBase, CombatLink> = {
  stage: "weather",
  background: true,
  onExpire(context, link) {
    if (!context.ship.engaged.includes(link.opponent)) return context.endProcesses(link);
    const other = context.getOtherShip(link.opponent);
    link.remaining = TIMEOUT_SECONDS;
    if (!other || needsSharedTime(context, other) || needsSharedTime(other, context)) return;
    disengageShips(context, other);
    context.emitEvent("disengaged", { other: { ship: other.id } }, { weight: "routine" });
  },
};
