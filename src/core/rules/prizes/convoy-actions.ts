/** The orders for a prize or a consort: tow it, let it sail in company, or leave it. House. */
import type { Action } from "../../engine/action.ts";
import { HOUSE } from "../../engine/event-options.ts";
import { SHIP_ID_INPUT } from "../../engine/inputs.ts";
import { createRefusal, createShipValue, type Refusal } from "../../engine/message.ts";
import { filterProcesses } from "../../engine/process.ts";
import { hasModule } from "../../engine/rule-module.ts";
import { disengageShips, engageShips, getOrderedPairs } from "../common/engagement.ts";
import { VOYAGE } from "../voyage/state.ts";
import { getConsorts, getCourse, getVoyage, isTowing } from "../voyage/voyage-progress.ts";
import { isConsort } from "./convoy.ts";
import { BOAT_REACH_FEET, checkInReach, checkTargetShip, getPrizeShip } from "./prize-checks.ts";
import {
  definePrizeAction,
  findFollowedCaptor,
  findHeldPrize,
  findTower,
  getPrizeHooks,
  getTowedIds,
  isPrizeOf,
  type PrizeContext,
  type PrizeShip,
  type PrizeView,
} from "./state.ts";

function checkIsInConvoy(view: PrizeView, other: PrizeView): Refusal | undefined {
  if (isPrizeOf(other, view)) return checkInReach(view, other, BOAT_REACH_FEET);
  return isConsort(view, other.id)
    ? undefined
    : createRefusal("not-in-convoy", createShipValue(other.id));
}

/** A consort may belong to another user, so it can be towed only while it is stopped. */
function checkCanTow(view: PrizeView, other: PrizeView): Refusal | undefined {
  const values = createShipValue(other.id);
  if (isPrizeOf(other, view)) return undefined;
  if (findTower(view) || findTower(other) || isTowing(other))
    return createRefusal("tow-in-progress", values);
  return getCourse(other.ship)?.pace === 0 ? undefined : createRefusal("needs-no-tow", values);
}

/** A company moves at its slowest ship's speed, so a ship that cannot move would stop it. */
function checkCanMove(other: PrizeView): Refusal | undefined {
  if (getPrizeHooks(other).getCruisingMilesPerDay(other) > 0) return undefined;
  return createRefusal("prize-cannot-move", createShipValue(other.id));
}

function setTow(context: PrizeContext, other: PrizeContext, isTowed: boolean): void {
  const held = findHeldPrize(context, other.id);
  context.endProcesses(
    ...filterProcesses(context.ship, "consort-tow").filter(({ towedId }) => towedId === other.id),
  );
  if (held) held.isTowed = isTowed;
  else if (isTowed) context.startProcess("consort-tow", 0, { towedId: other.id });
  if (isTowed) Object.assign(other.ship.tactics, { helm: null, following: null, speedFeet: 0 });
  engageShips(context, other);
  context.emitEvent(
    isTowed ? "tow-begins" : "prize-joins-company",
    createShipValue(other.id),
    HOUSE,
  );
}

/** Makes `ships` one company. `leader` becomes its flagship unless it contains the present one. */
function formCompany(leader: PrizeContext, ships: readonly PrizeContext[]): void {
  for (const member of ships) {
    if (member !== leader) engageShips(leader, member);
    const voyage = hasModule(member, VOYAGE) && getVoyage(member.ship);
    if (!voyage) continue;
    if (ships.length === 1) voyage.flagship = null;
    else if (ships.every(({ id }) => id !== voyage.flagship)) voyage.flagship = leader.id;
  }
}

/** `other` keeps its own prizes and its tow. The rest of the company stays with `context`. */
function partCompany(context: PrizeContext, other: PrizeContext): void {
  const consorts = hasModule(context, VOYAGE) ? getConsorts(context) : [];
  const members = new Set([
    context,
    other,
    ...consorts.map((consort) => getPrizeShip(context, consort.context.id)),
  ]);
  const followsOther = (member: PrizeContext): boolean =>
    member !== context && (isPrizeOf(member, other) || getTowedIds(other.ship).includes(member.id));
  const leaving = [...members].filter((member) => member === other || followsOther(member));
  const staying = [...members].filter((member) => !leaving.includes(member));
  for (const first of staying) for (const second of leaving) disengageShips(first, second);
  formCompany(context, staying);
  formCompany(other, leaving);
  for (const [first, second] of getOrderedPairs(context, other))
    first.emitEvent("parts-company", createShipValue(second.id), HOUSE);
}

function checkCanPart(view: PrizeView, other: PrizeView): Refusal | undefined {
  const isFollowing = getOrderedPairs(view, other).some(
    ([prize, captor]) => findFollowedCaptor(prize)?.id === captor.id,
  );
  return isFollowing || isConsort(view, other.id)
    ? undefined
    : createRefusal("not-in-convoy", createShipValue(other.id));
}

function defineConvoyAction(
  id: string,
  check: (view: PrizeView, other: PrizeView) => Refusal | undefined,
  resolve: (context: PrizeContext, other: PrizeContext) => void,
): Action<PrizeShip> {
  return definePrizeAction({
    id,
    allowedPosts: ["captain"],
    includesEngagedShips: true,
    inputs: { target: SHIP_ID_INPUT },
    checkInputs: (view, { target }) => checkTargetShip(view, target, (other) => check(view, other)),
    resolve: (context, { target }) => resolve(context, getPrizeShip(context, target)),
  });
}

export const CONVOY_ACTIONS: readonly Action<PrizeShip>[] = [
  defineConvoyAction(
    "tow-prize",
    (view, other) => checkIsInConvoy(view, other) ?? checkCanTow(view, other),
    (context, other) => setTow(context, other, true),
  ),
  defineConvoyAction(
    "sail-in-company",
    (view, other) => checkIsInConvoy(view, other) ?? checkCanMove(other),
    (context, other) => setTow(context, other, false),
  ),
  defineConvoyAction("part-company", checkCanPart, partCompany),
];
