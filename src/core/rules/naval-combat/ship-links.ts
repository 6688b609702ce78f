/** Links between two ships. Each ship stores a process, and the link is valid while both exist. */
import {
  createForceableRefusal,
  createShipValue,
  type Refusal,
  createRefusal,
} from "../../engine/message.ts";
import { filterProcesses } from "../../engine/process.ts";
import { findLinkProcess } from "../../engine/ship-link.ts";
import type { SuggestedCommand } from "../../engine/summary.ts";
import {
  type FightProcess,
  type NavalCombatContext,
  BOARDING,
  CHASE,
  type ChaseContext,
  type ChaseView,
  type BoardingContext,
  type BoardingProcessRule,
  type BoardingView,
  type ProcessState,
  type NavalCombatView,
  NAVAL_COMBAT,
} from "./state.ts";
import { getOrderedPairs } from "../common/engagement.ts";
import { hasModule, type ModuleKey } from "../../engine/rule-module.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import type { ShipBase } from "../../engine/ship.ts";

export type ShipLink = Extract<FightProcess, { other: string }>;

export function getShipLinks({ ship }: BoardingView): ShipLink[] {
  return ship.processes.filter((process): process is ShipLink => "other" in process);
}

export function findShipLink<Kind extends ShipLink["kind"]>(
  context: BoardingView,
  kind: Kind,
  { id }: { id: string },
): ProcessState<Kind> | undefined {
  return findLinkProcess<ProcessState<Kind>>(context.ship.processes, kind, id);
}

/** Returns `undefined` if ship `id` is not in this command's fleet or has no naval combat rules. */
export function findOpponent(
  context: NavalCombatContext,
  id: string,
): NavalCombatContext | undefined;
export function findOpponent(context: NavalCombatView, id: string): NavalCombatView | undefined;
export function findOpponent(context: NavalCombatView, id: string): NavalCombatView | undefined {
  const other = context.getOtherShip(id);
  return other && hasModule(other, NAVAL_COMBAT) ? other : undefined;
}

/** Returns `undefined` if ship `id` is not in this command's fleet or has no boarding rules. */
export function findBoardingShip(context: BoardingContext, id: string): BoardingContext | undefined;
export function findBoardingShip(view: BoardingView, id: string): BoardingView | undefined;
export function findBoardingShip(view: BoardingView, id: string): BoardingView | undefined {
  const other = view.getOtherShip(id);
  return other && hasModule(other, BOARDING) ? other : undefined;
}

/** Returns `undefined` if ship `id` is not in this command's fleet or has no chase rules. */
export function findChaseShip(context: ChaseContext, id: string): ChaseContext | undefined;
export function findChaseShip(view: ChaseView, id: string): ChaseView | undefined;
export function findChaseShip(view: ChaseView, id: string): ChaseView | undefined {
  const other = view.getOtherShip(id);
  return other && hasModule(other, CHASE) ? other : undefined;
}

export function isLocked(context: BoardingView, other: { id: string }): boolean {
  return (
    (findShipLink(context, "grappled", other) ?? findShipLink(context, "rammed", other)) !==
    undefined
  );
}

export function endShipLinks(
  context: BoardingContext,
  other: BoardingContext,
  ...kinds: ShipLink["kind"][]
): void {
  for (const [a, b] of getOrderedPairs(context, other))
    a.endProcesses(...kinds.map((kind) => findShipLink(a, kind, b)));
}

/** A ship that is absent from this command's fleet is assumed to keep its side of the link. */
function isBroken(context: BoardingView, link: ShipLink): boolean {
  if (link.kind === "too-soon") return false;
  const id = link.other;
  if (link.kind === "range-change" || link.kind === "parting")
    return !findShipLink(context, "chase", { id });
  if (link.kind === "boarding") return !isLocked(context, { id });
  if (!context.ship.engaged.includes(id)) return true;
  const other = findBoardingShip(context, id);
  if (other?.ship.sunk && link.kind === "rammed") return !link.hers;
  return other !== undefined && !findShipLink(other, link.kind, context);
}

/** Ends each link process that the other ship no longer has. Returns whether any ended. */
export function dropBrokenLinks(context: BoardingContext): boolean {
  const link = getShipLinks(context).find((process) => isBroken(context, process));
  if (!link) return false;
  context.endProcesses(link);
  if (link.kind === "boarding")
    context.emitEvent("boarders-back", createShipValue(link.other), { provenance: "house" });
  dropBrokenLinks(context);
  return true;
}

export function createTargetedSteps(target: string, ...actions: string[]): SuggestedCommand[] {
  return actions.map((action) => ({ action, inputs: { target } }));
}

/** Creates the `checkInputs` of an action whose target's book must have the module `key`. */
export function createTargetCheck<
  Ship extends ShipBase,
  Inputs extends { target: string },
  View extends ShipView,
>(
  key: ModuleKey<Ship>,
  check: (view: View, other: ShipView<Ship>, inputs: Inputs) => Refusal | undefined,
): (view: View, inputs: Inputs) => Refusal | undefined {
  return (view, inputs) => {
    const other = view.getOtherShip(inputs.target);
    if (!other || !hasModule(other, key)) return createRefusal("other-rules");
    return other.ship.sunk ? createRefusal("target-sunk") : check(view, other, inputs);
  };
}

/** Creates the `resolve` of an action whose target's book must have the module `key`. */
export function createTargetResolver<
  Ship extends ShipBase,
  Inputs extends { target: string },
  Context extends ShipContext,
>(
  key: ModuleKey<Ship>,
  resolve: (context: Context, other: ShipContext<Ship>, inputs: Inputs) => void,
): (context: Context, inputs: Inputs) => Refusal | void {
  return (context, inputs) => {
    const other = context.getOtherShip(inputs.target);
    return other && hasModule(other, key)
      ? resolve(context, other, inputs)
      : createRefusal("other-rules");
  };
}

/** The cooldown of an action, against one ship or (if `other` is empty) against all. */
export const cooldownRule: BoardingProcessRule<"too-soon"> = {
  stage: "job",
  onExpire: (context, cooldown) => context.endProcesses(cooldown),
};

function findCooldown(
  { ship }: BoardingView,
  actionId: string,
  other: string,
): ProcessState<"too-soon"> | undefined {
  return filterProcesses(ship, "too-soon").find(
    (process) => process.order === actionId && process.other === other,
  );
}

export function startCooldown(
  context: BoardingContext,
  actionId: string,
  seconds: number,
  other: string = "",
): void {
  context.endProcesses(findCooldown(context, actionId, other));
  context.startProcess("too-soon", seconds, { order: actionId, other });
}

export function checkCooldown(
  context: BoardingView,
  actionId: string,
  other: string = "",
): Refusal | undefined {
  const cooldown = findCooldown(context, actionId, other);
  return cooldown && createForceableRefusal("too-soon", { span: { seconds: cooldown.remaining } });
}

export function checkColoursFlying({ ship }: BoardingView): Refusal | undefined {
  return ship.colours === "struck" ? createForceableRefusal("colours-struck") : undefined;
}
