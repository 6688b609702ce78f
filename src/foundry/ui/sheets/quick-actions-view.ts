/** The quick actions at the top of the sheet. */
import { type ActionDescriptor, whyNot } from "../../../core/index.ts";
import {
  createShipView,
  getAllegiance,
  hasSurrendered,
  type ShipView,
  type Situation,
} from "../../../core/internal.ts";
import { formatValue, localize } from "../../platform/localization.ts";
import type { GroupButton } from "../common/action-buttons.ts";
import { getUserTargets } from "../common/target.ts";
import { findAttackTarget } from "./attack-target.ts";
import { getSituation, selectQuickActions } from "./quick-slots.ts";
import type { TabContext } from "./tab-context.ts";

const SLOTS_PER_ROW = 3;

export interface QuickActionsView {
  situation: Situation;
  label: string;
  rows: GroupButton[][];
}

function takesTarget({ inputs }: ActionDescriptor): boolean {
  return inputs.some(({ name, kind }) => name === "target" && kind === "ship");
}

/**
 * A surrendered ship, or one of the same allegiance such as a prize, is not an opponent. Nor is a
 * consort or a sunk ship, unless the user has targeted it.
 */
function hasOpponent(context: ShipView, { actor, summary }: Omit<TabContext, "inGroup">): boolean {
  const { allegiance } = summary.tactics;
  const isFriendly = (id: string): boolean => {
    const other = context.getOtherShip(id);
    if (!other) return false;
    return (
      hasSurrendered(other) ||
      (allegiance !== "neutral" && getAllegiance(other.ship) === allegiance)
    );
  };
  const engagedIds = context.ship.engaged.filter(
    (id) => context.getOtherShip(id)?.ship.sunk === false && !summary.voyage?.consorts.includes(id),
  );
  return !getUserTargets(actor)
    .map(({ uuid }) => uuid)
    .concat(engagedIds)
    .every(isFriendly);
}

export function buildQuickActionsView(
  tabContext: Omit<TabContext, "inGroup">,
  inlineValues: ReadonlyMap<string, string>,
): QuickActionsView {
  const { actor, fleet, summary, buttons } = tabContext;
  const context = createShipView(fleet, actor.uuid);
  const isOpposed = hasOpponent(context, tabContext);
  const situation = getSituation(summary, isOpposed);
  const target = isOpposed ? findAttackTarget(context, actor)?.id : undefined;
  const candidates = buttons.offers
    .filter(({ quickSlots }) => actor.isOwner && quickSlots?.[situation])
    .filter((offer) => isOpposed || situation === "fight" || !takesTarget(offer))
    .map((offer) =>
      target && takesTarget(offer)
        ? { ...offer, refusal: whyNot(fleet, { action: offer.id, ship: actor.uuid, target }) }
        : offer,
    );
  const rows = Map.groupBy(selectQuickActions(candidates, situation), ({ slot }) =>
    Math.ceil(slot / SLOTS_PER_ROW),
  );
  const createButton = (descriptor: ActionDescriptor): GroupButton => ({
    ...buttons.createGroupButton(descriptor, inlineValues),
    key: `quick-${descriptor.id}`,
    ...(target && takesTarget(descriptor) && { inputs: JSON.stringify({ target }) }),
  });
  return {
    situation,
    label:
      target && situation === "fight"
        ? localize("situation.target", { name: formatValue({ ship: target }) })
        : localize(`situation.${situation}`),
    rows: [...rows.values()].map((row) => row.map(({ descriptor }) => createButton(descriptor))),
  };
}
