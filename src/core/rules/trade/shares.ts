/** Distribution of profits and prizes. */
import type { Action } from "../../engine/action.ts";
import { defineBooleanInput } from "../../engine/inputs.ts";
import { type Refusal, createRefusal, createTermValue } from "../../engine/message.ts";
import { countAboard, type Crew, HAND_ROLES, OFFICER_ROLES } from "../../engine/crew.ts";
import {
  type AccountsShip,
  type AccountsContext,
  type AccountsView,
  defineAccountsAction,
} from "../accounts/state.ts";
import { getEarnedCoppers } from "../voyage/wages.ts";
import { GOLD_SUM_INPUT, checkHasPurse } from "./purse-actions.ts";
import {
  checkCanAfford,
  recordLedgerEntry,
  GOLD,
  convertToCoppers,
  createMoneyValue,
  payFromPurse,
} from "../accounts/purse.ts";

/** The percentage of the total for each officer, and for all the hands together. */
const PERCENT = { captain: 25, lieutenants: 5, mates: 1, hands: 5 } as const;
const MAX_PERCENT = 50;

interface Share {
  role: keyof typeof PERCENT;
  count: number;
  coppersPerPerson: number;
  /** The total for the role. */
  coppers: number;
}

/** Shares that total over 50% are scaled down to 50%. The rounding remainder goes to the owner. */
function calculateShares(crew: Crew, totalCoppers: number): Share[] {
  const claims = [...OFFICER_ROLES, "hands" as const].map((role) => {
    const count = countAboard(crew, role === "hands" ? HAND_ROLES : [role]);
    return { role, count, percent: PERCENT[role] * (role === "hands" ? Math.sign(count) : count) };
  });
  const claimed = claims.reduce((sum, { percent }) => sum + percent, 0);
  const parts = 100 * Math.max(1, claimed / MAX_PERCENT);
  return claims.flatMap(({ role, count, percent }) => {
    const coppersPerPerson = Math.floor((totalCoppers * percent) / Math.round(parts) / count);
    return count > 0 ? [{ role, count, coppersPerPerson, coppers: coppersPerPerson * count }] : [];
  });
}

/** Returns the profit in coppers since the last distribution, less unpaid wages and dues. */
export function getProfit({ ship: { purse }, crew }: AccountsView): number {
  if (!purse) return 0;
  return purse.profit - purse.dues - crew.terms.owedGold * GOLD - getEarnedCoppers(crew);
}

export function distributeShares(
  context: AccountsContext,
  totalCoppers: number,
  payOwner: boolean,
): Refusal | undefined {
  const shares = calculateShares(context.crew, totalCoppers);
  const ownerCoppers = shares.reduce((left, { coppers }) => left - coppers, totalCoppers);
  const refusal = checkCanAfford(context, payOwner ? totalCoppers : totalCoppers - ownerCoppers);
  if (refusal) return refusal;
  for (const { role, count, coppersPerPerson, coppers } of shares) {
    payFromPurse(
      context,
      `share-of-${role}`,
      coppers,
      role === "hands" ? "" : context.crew.names[role],
    );
    const values = {
      who: createTermValue(`share-of-${role}`),
      count,
      each: createMoneyValue(coppersPerPerson),
      sum: createMoneyValue(coppers),
    };
    context.emitEvent("share-paid", values);
  }
  const { purse } = context.ship;
  if (payOwner) payFromPurse(context, "share-of-owner", ownerCoppers);
  else if (purse) purse.profit -= ownerCoppers;
  context.emitEvent(payOwner || !purse ? "owner-paid" : "owner-leaves-share", {
    sum: createMoneyValue(ownerCoppers),
  });
  return undefined;
}

export const SHARING_ACTIONS: readonly Action<AccountsShip>[] = [
  defineAccountsAction({
    id: "pay-shares",
    group: "purse",
    allowedWhenSunk: true,
    inputs: { payOwner: defineBooleanInput(false) },
    isVisible: ({ ship }) => ship.purse !== null,
    checkPreconditions: (context) =>
      checkHasPurse(context) ?? (getProfit(context) === 0 ? createRefusal("no-profit") : undefined),
    resolve(context, { payOwner }) {
      const [{ purse }, profit] = [context.ship, getProfit(context)];
      context.emitEvent(profit > 0 ? "profit-shared" : "owner-bears-loss", {
        sum: createMoneyValue(Math.abs(profit)),
      });
      if (profit > 0) return distributeShares(context, profit, payOwner);
      if (purse) purse.profit -= profit;
      return undefined;
    },
  }),
  defineAccountsAction({
    id: "share-prize",
    group: "purse",
    gmOnly: true,
    opensDialog: true,
    allowedWhenSunk: true,
    inputs: { sum: GOLD_SUM_INPUT, payOwner: defineBooleanInput(false) },
    resolve(context, { sum, payOwner }) {
      const coppers = convertToCoppers(sum);
      recordLedgerEntry(context, "prize-money", coppers);
      context.emitEvent("prize-shared", { sum: createMoneyValue(coppers) });
      return distributeShares(context, coppers, payOwner);
    },
  }),
];
