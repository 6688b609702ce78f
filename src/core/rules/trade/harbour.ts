/** Entering a port: fees, the pilot, a berth and the customs. The values are reconstructed. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import { defineChoiceInput, defineBooleanInput, defineTextInput } from "../../engine/inputs.ts";
import { createRefusal } from "../../engine/message.ts";
import { HOUSE, RECONSTRUCTED } from "../../engine/event-options.ts";
import { HOUR } from "../../engine/time-units.ts";
import { pilotThroughHazard } from "../voyage/piloting.ts";
import { getVoyageHooks } from "../voyage/book-hooks.ts";
import {
  defineVoyageAction,
  type VoyageContext,
  type VoyageShip,
  type VoyageView,
} from "../voyage/state.ts";
import { getDailyDues, payDues } from "./port-visits.ts";
import { rollTradeCheck, getTradeScore } from "./dealing-actions.ts";
import { isGoods } from "./hold.ts";
import { checkCanAfford, chargePurse, GOLD, createMoneyValue } from "../accounts/purse.ts";
import { ensurePortCall, getPortCall } from "../accounts/state.ts";
import { GOLD_A_LOAD } from "./tables.ts";
import {
  checkNotTriedThisWeek,
  startPortWork,
  checkCanTrade,
  checkAshore,
  recordWeeklyAttempt,
} from "./port-tasks.ts";
import { PORTS } from "../../engine/port-state.ts";

const BERTH_PERCENT = 80;
const SMUGGLING_FINE_FACTOR = 10;

function isEntered(ship: VoyageShip): boolean {
  return getPortCall(ship).mooring.startsWith("at-");
}

function moorShip(context: VoyageContext, berth: boolean): void {
  const found = berth && context.rollChance("finding-a-berth", BERTH_PERCENT, RECONSTRUCTED);
  if (berth && !found) recordWeeklyAttempt(context, "seek-berth");
  ensurePortCall(context.ship).mooring = found ? "at-a-berth" : "at-anchor";
  const kind = found ? "takes-berth" : berth ? "no-berth" : "lies-in-roads";
  context.emitEvent(kind, { sum: createMoneyValue(getDailyDues(context)) }, RECONSTRUCTED);
}

/** Duty is charged on the base price of the ship's own goods. */
function clearCustoms(context: VoyageContext, smuggle: boolean): void {
  const worth = context.ship.hold
    .filter(isGoods)
    .reduce((sum, lot) => sum + (lot.local ? 0 : lot.count * GOLD_A_LOAD[lot.kind] * GOLD), 0);
  if (worth === 0) return;
  if (smuggle && rollTradeCheck(context, "smuggling").margin >= 0)
    return context.emitEvent("goods-smuggled", {}, RECONSTRUCTED);
  const percent = Math.max(0, context.roll("customs", createFormula(2, 10), RECONSTRUCTED));
  const seconds = HOUR * context.roll("hours-of-delay", createFormula(1, 6), RECONSTRUCTED);
  const coppers = (worth / 100) * percent * (smuggle ? SMUGGLING_FINE_FACTOR : 1);
  chargePurse(context, smuggle ? "smuggling-fine" : "customs", coppers);
  startPortWork(context, "customs", seconds);
  const values = { percent, sum: createMoneyValue(coppers), span: { seconds } };
  return context.emitEvent(smuggle ? "smuggler-caught" : "duty-levied", values, {
    ...RECONSTRUCTED,
    weight: smuggle ? "alarm" : "news",
  });
}

export const HARBOUR_ACTIONS: readonly Action<VoyageShip>[] = [
  defineVoyageAction({
    id: "name-port",
    gmOnly: true,
    inputs: {
      portName: defineTextInput(null),
      port: defineChoiceInput(PORTS, null),
      nextName: defineTextInput(null),
      nextSize: defineChoiceInput(PORTS, null),
      portId: defineTextInput(null),
      nextId: defineTextInput(null),
    },
    resolve({ ship }, rawInputs) {
      const call = ensurePortCall(ship);
      // Typing another name detaches the ship from its shared port.
      if ((rawInputs.portName ?? call.name) !== call.name) call.id = null;
      if ((rawInputs.nextName ?? call.nextName) !== call.nextName) call.nextId = null;
      call.id = (rawInputs.portId ?? call.id) || null;
      call.nextId = (rawInputs.nextId ?? call.nextId) || null;
      call.name = rawInputs.portName ?? call.name;
      call.size = rawInputs.port ?? call.size;
      call.nextName = rawInputs.nextName ?? call.nextName;
      call.nextSize = rawInputs.nextSize ?? call.nextSize;
    },
  }),
  defineVoyageAction({
    id: "enter-port",
    allowedPosts: ["trader"],
    group: "harbour",
    inputs: {
      takePilot: defineBooleanInput(true),
      takeBerth: defineBooleanInput(false),
      smuggle: defineBooleanInput(false),
    },
    // A ship need not enter its starting port. With no purse, entering is optional and only reports
    // the fees.
    isVisible: ({ ship }) =>
      ship.inPort && ship.lastRunTenths > 0 && !ship.purse
        ? !isEntered(ship)
        : getPortCall(ship).mooring === "unentered",
    checkPreconditions: (context) =>
      checkAshore(context) ??
      (isEntered(context.ship) ? createRefusal("already-entered") : undefined),
    checkInputs: (context, { smuggle }) =>
      smuggle && getTradeScore(context, "smuggling") === 0
        ? createRefusal("no-smuggler", { input: { input: "smuggle" } })
        : undefined,
    resolve(context, { takePilot, takeBerth, smuggle }) {
      const { ship } = context;
      if (getPortCall(ship).size === "anchorage") {
        ensurePortCall(ship).mooring = "at-anchor";
        return context.emitEvent("enters-anchorage", {}, HOUSE);
      }
      const fee = GOLD * context.roll("entry-fee", createFormula(1, 10, 10), RECONSTRUCTED);
      chargePurse(context, "entry-fee", fee);
      context.emitEvent("enters-port", { sum: createMoneyValue(fee) }, RECONSTRUCTED);
      if (takePilot) {
        const pilotage = GOLD * getVoyageHooks(context).getRegister(ship).hull;
        chargePurse(context, "pilotage", pilotage);
        context.emitEvent("pilot-taken", { sum: createMoneyValue(pilotage) }, RECONSTRUCTED);
      } else {
        context.emitEvent("no-pilot-taken", {}, HOUSE);
        pilotThroughHazard(context, { hazard: "minor-hazard", lighthouse: false });
      }
      moorShip(context, takeBerth);
      return clearCustoms(context, smuggle);
    },
  }),
  ...[true, false].map((berth) => {
    const from = berth ? "at-anchor" : "at-a-berth";
    const canChangeMooring = ({ ship }: VoyageView): boolean =>
      getPortCall(ship).mooring === from && (!berth || getPortCall(ship).size !== "anchorage");
    return defineVoyageAction({
      id: berth ? "seek-berth" : "leave-berth",
      allowedPosts: ["trader"],
      group: "harbour",
      inputs: {},
      isVisible: canChangeMooring,
      checkPreconditions: (context) =>
        canChangeMooring(context)
          ? (checkCanTrade(context) ??
            (berth ? checkNotTriedThisWeek(context, "seek-berth") : undefined))
          : createRefusal(berth ? "no-berth-to-seek" : "not-at-a-berth"),
      resolve: (context) => moorShip(context, berth),
    });
  }),
  defineVoyageAction({
    id: "pay-dues",
    allowedPosts: ["trader"],
    allowedWhenSunk: true,
    inputs: {},
    checkPreconditions: (context) =>
      context.ship.purse?.dues
        ? checkCanAfford(context, context.ship.purse.dues)
        : createRefusal("no-dues"),
    resolve: payDues,
  }),
];
