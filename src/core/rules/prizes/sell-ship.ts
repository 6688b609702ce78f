/** Selling a prize in port. Its price is shared. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { HOUSE } from "../../engine/event-options.ts";
import { OPTIONAL_SHIP_ID_INPUT } from "../../engine/inputs.ts";
import { createMessage, createRefusal, createShipValue } from "../../engine/message.ts";
import { filterProcesses, findProcess } from "../../engine/process.ts";
import { createMoneyValue, GOLD, recordLedgerEntry, convertToCoppers } from "../accounts/purse.ts";
import { PRICE_INPUT } from "../trade/buying.ts";
import { distributeShares } from "../trade/shares.ts";
import { checkInPort } from "../voyage/voyage-progress.ts";
import { countPeople } from "./headcount.ts";
import { depositCoppers, getInventory, getResaleGold } from "./inventory.ts";
import { removePrisoners } from "./prisoners.ts";
import { checkIsOwnPrize, checkTargetShip, getPrizeShip } from "./prize-checks.ts";
import {
  definePrizeAction,
  findPrizeShip,
  getPrizeHooks,
  type PrizeContext,
  type PrizeProcessRule,
  type PrizeShip,
  type PrizeView,
} from "./state.ts";
import { checkNoCharactersAboard, relinquishPrize } from "./take-prize.ts";

/** With no `target`, a prize sells itself for its captor, and a captor sells its only prize. */
function findSaleIds(
  { id, ship }: PrizeView,
  target: string | null,
): { captorId: string; prizeId: string } | undefined {
  if (target !== null) return { captorId: id, prizeId: target };
  const captorId = findProcess(ship, "prize")?.captorId;
  if (captorId !== undefined) return { captorId, prizeId: id };
  const [held, ...others] = filterProcesses(ship, "prize-held");
  return held && others.length === 0 ? { captorId: id, prizeId: held.prizeId } : undefined;
}

/** The printed price of a used ship, 20% to 70% of new, times the fraction of hull left (house). */
export function rollPriceCoppers(seller: PrizeContext, sold: PrizeView): number {
  const { value, max } = sold.book.summarize(sold).hull;
  const tenths = seller.roll("tenths-of-her-price", createFormula(1, 6, 1));
  const hullGold = (getPrizeHooks(sold).getPriceGold(sold.ship) * tenths * value) / (10 * max);
  const cargoGold = getResaleGold(getInventory(sold).cargo);
  return Math.round(hullGold + cargoGold) * GOLD;
}

function sellPrize(captor: PrizeContext, prize: PrizeContext, agreedGold: number | null): void {
  const priceCoppers =
    agreedGold === null ? rollPriceCoppers(captor, prize) : convertToCoppers(agreedGold);
  const purseCoppers = prize.ship.purse?.coppers ?? 0;
  const values = { ...createShipValue(prize.id), sum: createMoneyValue(priceCoppers) };
  captor.emitEvent("sells-prize", values, { ...HOUSE, weight: "milestone" });
  prize.emitEvent("prize-sold", createShipValue(captor.id), HOUSE);
  relinquishPrize(captor, prize);
  const prisonerCount = countPeople(removePrisoners(prize));
  if (prisonerCount > 0) captor.emitEvent("prisoners-landed", { count: prisonerCount }, HOUSE);
  prize.ship.abandoned = true;
  prize.startProcess("sold", 0, {});
  recordLedgerEntry(prize, "prize-money", -purseCoppers);
  const totalCoppers = priceCoppers + purseCoppers;
  depositCoppers(captor, "prize-money", totalCoppers);
  captor.emitEvent("prize-shared", { sum: createMoneyValue(totalCoppers) });
  distributeShares(captor, totalCoppers, false);
}

export const sellShipAction: Action<PrizeShip> = definePrizeAction({
  id: "sell-ship",
  allowedPosts: ["captain", "trader"],
  includesEngagedShips: true,
  inputs: { target: OPTIONAL_SHIP_ID_INPUT, agreedGold: PRICE_INPUT },
  checkInputs(view, { target }) {
    const saleIds = findSaleIds(view, target);
    const captor = saleIds && findPrizeShip(view, saleIds.captorId);
    if (!saleIds || !captor) return createRefusal("no-prize-to-sell");
    return checkTargetShip(
      view,
      saleIds.prizeId,
      (prize) =>
        checkIsOwnPrize(captor, prize) ??
        checkInPort(captor) ??
        checkInPort(prize) ??
        checkNoCharactersAboard(prize),
    );
  },
  resolve(context, { target, agreedGold }) {
    const saleIds = findSaleIds(context, target);
    if (!saleIds) return createRefusal("no-prize-to-sell");
    const { captorId, prizeId } = saleIds;
    return sellPrize(getPrizeShip(context, captorId), getPrizeShip(context, prizeId), agreedGold);
  },
});

export const soldRule: PrizeProcessRule<"sold"> = {
  stage: "job",
  rate: () => 0,
  onExpire: (context, process) => context.endProcesses(process),
  getStatus: ({ ship: { purse } }) => ({
    text: purse?.coppers
      ? createMessage("sold-with-purse", { sum: createMoneyValue(purse.coppers) })
      : createMessage("sold"),
    ...HOUSE,
  }),
};
