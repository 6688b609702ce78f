/** Actions to open and close the purse and to record external income and expenses. */
import type { Action } from "../../engine/action.ts";
import {
  defineBooleanInput,
  type NumberInput,
  defineDecimalInput,
  defineTextInput,
} from "../../engine/inputs.ts";
import { createForceableRefusal, type Refusal, createRefusal } from "../../engine/message.ts";
import { type AccountsShip, type AccountsView, defineAccountsAction } from "../accounts/state.ts";
import { payDues } from "./port-visits.ts";
import {
  recordLedgerEntry,
  convertToCoppers,
  createMoneyValue,
  payFromPurse,
} from "../accounts/purse.ts";

export const GOLD_SUM_INPUT: NumberInput<number> = defineDecimalInput(0, 100_000_000, 1000);
const IN_PURSE = { group: "purse", allowedWhenSunk: true } as const;
const ENTRY_INPUTS = {
  sum: GOLD_SUM_INPUT,
  note: defineTextInput(""),
  trade: defineBooleanInput(false),
};

function hasPurse({ ship }: AccountsView): boolean {
  return ship.purse !== null;
}

export function checkHasPurse(context: AccountsView): Refusal | undefined {
  return hasPurse(context) ? undefined : createRefusal("no-purse");
}

function checkDebtIsCovered({ ship: { purse } }: AccountsView): Refusal | undefined {
  if (!purse || purse.dues <= purse.coppers) return undefined;
  return createForceableRefusal("purse-has-debt", { sum: createMoneyValue(purse.dues) });
}

const WITH_PURSE = {
  ...IN_PURSE,
  opensDialog: true,
  isVisible: hasPurse,
  checkPreconditions: checkHasPurse,
};

export const PURSE_ACTIONS: readonly Action<AccountsShip>[] = [
  defineAccountsAction({
    id: "open-purse",
    ...IN_PURSE,
    gmOnly: true,
    inlineInput: "sum",
    inputs: { sum: GOLD_SUM_INPUT },
    isVisible: (context) => !hasPurse(context),
    checkPreconditions: (context) =>
      hasPurse(context) ? createRefusal("purse-is-open") : undefined,
    resolve(context, { sum }) {
      context.ship.purse = { coppers: 0, profit: 0, dues: 0 };
      recordLedgerEntry(context, "paid-in", convertToCoppers(sum));
      context.emitEvent("purse-opened", { sum: createMoneyValue(convertToCoppers(sum)) });
    },
  }),
  defineAccountsAction({
    id: "pay-in",
    ...WITH_PURSE,
    gmOnly: true,
    inputs: ENTRY_INPUTS,
    resolve(context, { sum, note, trade }) {
      recordLedgerEntry(context, trade ? "other-income" : "paid-in", convertToCoppers(sum), note);
      context.emitEvent("paid-in", { sum: createMoneyValue(convertToCoppers(sum)), note });
    },
  }),
  defineAccountsAction({
    id: "draw-out",
    ...WITH_PURSE,
    inputs: ENTRY_INPUTS,
    resolve(context, { sum, note, trade }) {
      context.emitEvent("drawn-out", { sum: createMoneyValue(convertToCoppers(sum)), note });
      return payFromPurse(
        context,
        trade ? "other-expense" : "drawn-out",
        convertToCoppers(sum),
        note,
      );
    },
  }),
  defineAccountsAction({
    id: "close-purse",
    isRare: true,
    ...WITH_PURSE,
    group: "ledger",
    gmOnly: true,
    inputs: {},
    checkPreconditions: (context) => checkHasPurse(context) ?? checkDebtIsCovered(context),
    resolve(context) {
      payDues(context);
      const unpaidCoppers = context.ship.purse?.dues ?? 0;
      if (unpaidCoppers > 0)
        context.emitEvent("dues-written-off", { sum: createMoneyValue(unpaidCoppers) });
      const coppers = context.ship.purse?.coppers ?? 0;
      payFromPurse(context, "drawn-out", coppers);
      context.ship.purse = null;
      context.emitEvent("purse-closed", { sum: createMoneyValue(coppers) });
    },
  }),
];
