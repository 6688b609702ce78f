/** Selling a ship that is no prize. Its price goes to its purse. */
import type { Action } from "../../engine/action.ts";
import { HOUSE } from "../../engine/event-options.ts";
import {
  createForceableRefusal,
  createRefusal,
  createShipValue,
  type Refusal,
} from "../../engine/message.ts";
import { hasAnyProcess, hasProcess } from "../../engine/process.ts";
import { createMoneyValue, convertToCoppers } from "../accounts/purse.ts";
import { countPassengers } from "../accounts/state.ts";
import { PRICE_INPUT } from "../trade/buying.ts";
import { payDues } from "../trade/port-visits.ts";
import { checkInPort, endVoyage } from "../voyage/voyage-progress.ts";
import { depositCoppers, getInventory } from "./inventory.ts";
import { countPrisoners, removePrisoners } from "./prisoners.ts";
import { resetTactics } from "./prize-crew.ts";
import {
  definePrizeAction,
  getPrizeHooks,
  type PrizeContext,
  type PrizeShip,
  type PrizeView,
} from "./state.ts";
import { rollPriceCoppers } from "./sell-ship.ts";

/** Refuses a sale that would lose people, goods or debts. Refusals that are not forceable come first. */
function checkOwnSale(view: PrizeView): Refusal | undefined {
  const { id, ship, crew, book } = view;
  const values = createShipValue(id);
  if (hasProcess(ship, "sold")) return createRefusal("already-sold", values);
  if (hasAnyProcess(ship, "prize", "prize-held")) return createRefusal("prize-before-sale");
  if (ship.party.length > 0) return createRefusal("characters-on-prize", values);
  if (!ship.inPort) return checkInPort(view);
  if (countPrisoners(ship) > 0) return createForceableRefusal("prisoners-aboard");
  if (countPassengers(view) + (getPrizeHooks(view).countPassengers?.(ship) ?? 0) > 0)
    return createForceableRefusal("passengers-aboard");
  if (getInventory(view).cargo.some(({ weight }) => weight !== "supplies"))
    return createForceableRefusal("cargo-aboard");
  return book.voyage && crew.terms.owedGold > 0
    ? createForceableRefusal("wages-unpaid", { gold: crew.terms.owedGold })
    : undefined;
}

function sellOwnShip(context: PrizeContext, agreedGold: number | null): void {
  const coppers =
    agreedGold === null ? rollPriceCoppers(context, context) : convertToCoppers(agreedGold);
  depositCoppers(context, "sale-of-ship", coppers);
  context.emitEvent(
    "ship-sold",
    { sum: createMoneyValue(coppers) },
    { ...HOUSE, weight: "milestone" },
  );
  payDues(context);
  removePrisoners(context);
  endVoyage(context);
  resetTactics(context, "neutral");
  context.ship.abandoned = true;
  context.startProcess("sold", 0, {});
}

export const sellOwnShipAction: Action<PrizeShip> = definePrizeAction({
  id: "sell-own-ship",
  group: "helm",
  isRare: true,
  opensDialog: true,
  inputs: { agreedGold: PRICE_INPUT },
  isVisible: ({ ship }) => ship.inPort && !hasAnyProcess(ship, "prize", "prize-held", "sold"),
  checkInputs: checkOwnSale,
  resolve: (context, { agreedGold }) => sellOwnShip(context, agreedGold),
});
