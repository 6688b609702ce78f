/** The trade sections of the ship sheet. Loaded lazily, so no book's layout includes them. */
import type { Line, Section } from "../../engine/layout.ts";
import { createMessage, createTermValue, type Value } from "../../engine/message.ts";
import type { ShipView } from "../../engine/context.ts";
import { createStat } from "../../engine/summary.ts";
import { getVoyageHooks } from "../voyage/book-hooks.ts";
import { type VoyageView, VOYAGE } from "../voyage/state.ts";
import { getOpenOffers, getPurchaseTerms } from "./buying.ts";
import { getDailyDues } from "./port-visits.ts";
import { COINS_TO_A_LOAD, isGoods, getHoldUsage } from "./hold.ts";
import { GOLD, getLedgerEntries, createMoneyValue } from "../accounts/purse.ts";
import { getProfit } from "./shares.ts";
import { type Lot, getPapers, getPortCall, TRADE_SKILLS } from "../accounts/state.ts";
import { getCrewTradeScore } from "./trader.ts";
import { hasModule } from "../../engine/rule-module.ts";

const ENTRIES_SHOWN = 12;

function formatLotAmount({ kind, count }: Lot): Line["cells"][number] {
  return kind === "travellers"
    ? createMessage("port.people", { count })
    : createMessage("port.loads", { count });
}

function formatLotTerms(lot: Lot): Line["cells"][number] {
  if (lot.kind === "travellers")
    return createMessage("port.fare", { sum: createMoneyValue(lot.coppers / lot.count) });
  return createMessage("port.carriage", {
    sum: createMoneyValue(2 * lot.coppers),
    miles: lot.miles,
  });
}

function createHoldLine(context: VoyageView, lot: Lot): Line {
  const inputs = { lot: lot.number };
  const steps: Line["steps"] = [];
  if (lot.bid !== null) {
    const label = createMessage("port.sell-for", { sum: createMoneyValue(lot.bid * lot.count) });
    steps.push({ action: "sell-cargo", inputs, label });
  }
  if (context.ship.inPort && lot.miles > 0) steps.push({ action: "deliver-cargo", inputs });
  const from = { origin: lot.origin, miles: lot.tenths / 10 };
  return {
    cells: [
      createTermValue(lot.kind),
      { action: "name-cargo", values: { cargoName: lot.name }, fixed: inputs },
      formatLotAmount(lot),
      isGoods(lot) ? createMoneyValue(lot.coppers) : formatLotTerms(lot),
      lot.tenths === 0
        ? lot.origin
        : createMessage(lot.origin ? "port.from" : "port.carried", from),
      isGoods(lot)
        ? { action: "mark-edible", values: { edible: lot.eaten !== null }, fixed: inputs }
        : "",
    ],
    steps: [...steps, { action: "drop-cargo", inputs, icon: "xmark" }],
  };
}

function createCargoSection(context: VoyageView): Section {
  const { capacity, free, cargo: _cargo, ...taken } = getHoldUsage(context);
  const toLoads = (coins: number): number => coins / COINS_TO_A_LOAD;
  const others = Object.entries(taken).filter(([, coins]) => coins > 0);
  const room = { count: toLoads(Math.abs(free)), capacity: toLoads(capacity) };
  return {
    group: "cargo-hold",
    lead: {
      id: "room",
      text: [createMessage(free < 0 ? "port.overladen" : "port.room", room)],
      urgent: free < 0,
    },
    table: {
      columns: ["cargo", "name", "amount", "cost", "from", "food"],
      lines: [
        ...context.ship.hold.map((lot) => createHoldLine(context, lot)),
        ...others.map(([what, coins]) => ({
          cells: [
            createTermValue(`extra-${what}`),
            "",
            createMessage("port.loads", { count: toLoads(coins) }),
            "",
            "",
            "",
          ],
        })),
      ],
    },
  };
}

function createPurseSections(context: VoyageView): Section[] {
  const { ship } = context;
  const profit = getProfit(context);
  const text = ship.purse
    ? [
        createMessage("port.in-purse", { sum: createMoneyValue(ship.purse.coppers) }),
        createMessage(profit < 0 ? "port.loss" : "port.profit", {
          sum: createMoneyValue(Math.abs(profit)),
        }),
      ]
    : [createMessage("port.no-purse")];
  const latest = getLedgerEntries(ship).slice(-ENTRIES_SHOWN).toReversed();
  const lines = latest.map(({ day, what, note, coppers, balance }) => ({
    cells: [day, createTermValue(what), note, createMoneyValue(coppers), createMoneyValue(balance)],
  }));
  return [
    { group: "purse", lead: { id: "purse", text } },
    {
      group: "ledger",
      table: { columns: ["day", "item", "note", "sum", "balance"], lines },
      tools: lines.length > 0 ? ["export-ledger"] : [],
    },
  ];
}

function createOfferLine(context: VoyageView, lot: Lot): Line {
  const inputs = { lot: lot.number };
  const deal = getPurchaseTerms(context, { ...inputs, loads: null, goldALoad: null });
  const cells = [createTermValue(lot.kind), formatLotAmount(lot)];
  if (!deal)
    return { cells: [...cells, formatLotTerms(lot)], steps: [{ action: "take-fare", inputs }] };
  const { count, coppersPerLoad } = deal;
  const label = createMessage("port.buy-for", {
    count,
    sum: createMoneyValue(count * coppersPerLoad),
  });
  return {
    cells: [...cells, createMessage("port.a-load", { sum: createMoneyValue(coppersPerLoad) })],
    steps: [{ action: "buy-cargo", inputs, label }],
  };
}

/** Also lists bids for the ship's own goods, so that a sale needs no other tab. */
function createMarketSection(context: VoyageView): Section {
  const bids = context.ship.hold.flatMap((lot): Line[] => {
    if (lot.bid === null) return [];
    const asked = {
      sum: createMoneyValue(lot.bid),
      cost: createMoneyValue(Math.round(lot.coppers / lot.count)),
    };
    const cells = [
      lot.name || createTermValue(lot.kind),
      formatLotAmount(lot),
      createMessage("port.bid", asked),
    ];
    return [{ cells, steps: createHoldLine(context, lot).steps?.slice(0, 1) }];
  });
  const offers = getOpenOffers(context).map((lot) => createOfferLine(context, lot));
  const coppers = context.ship.purse?.coppers;
  const count = Math.max(0, getHoldUsage(context).free / COINS_TO_A_LOAD);
  return {
    group: "market",
    aside: createMessage(coppers === undefined ? "port.free" : "port.means", {
      count,
      sum: createMoneyValue(coppers ?? 0),
    }),
    table: { columns: ["cargo", "amount", "terms"], lines: [...bids, ...offers] },
  };
}

function createShipyardSection(context: VoyageView): Section {
  const { askingGold } = getVoyageHooks(context).getRegister(context.ship);
  const { quote } = getPortCall(context.ship);
  const createBuySteps = (built: string): Line["steps"] => [
    { action: "buy-ship", inputs: { built } },
  ];
  const asNew: Value =
    askingGold === null ? createTermValue("not-for-sale") : createMoneyValue(askingGold * GOLD);
  const used = quote && {
    sum: createMoneyValue(quote.coppers),
    refit: createMoneyValue(quote.refit),
  };
  const lines: Line[] = [
    { cells: [createTermValue("new-ship"), asNew], steps: createBuySteps("new-ship") },
    {
      cells: [
        createTermValue("used-ship"),
        createMessage(used ? "port.used" : "port.unpriced", used ?? {}),
      ],
      steps: used ? createBuySteps("used-ship") : [{ action: "price-used", inputs: {} }],
    },
  ];
  const table = {
    columns: ["this-ship", "price"],
    lines: getPapers(context.ship).bought ? [] : lines,
  };
  return { group: "shipyard", table };
}

function createPortSections(context: VoyageView): Section[] {
  const { name: portName, size, nextName, nextSize, mooring, agent } = getPortCall(context.ship);
  const { charm } = getPapers(context.ship);
  const scores = Object.fromEntries(
    TRADE_SKILLS.map((skill) => [skill, getCrewTradeScore(context, skill)]),
  );
  const { inPort } = context.ship;
  const currentPortValues: Record<string, string> = inPort ? { portName, port: size } : {};
  const mooringText = createMessage(`port.${inPort ? mooring : "at-sea"}`, {
    sum: createMoneyValue(getDailyDues(context)),
  });
  return [
    {
      group: "harbour",
      aside: mooringText,
      fields: [{ action: "name-port", values: { ...currentPortValues, nextName, nextSize } }],
    },
    ...(inPort
      ? [createMarketSection(context), { group: "hiring" }, createShipyardSection(context)]
      : []),
    {
      group: "trader",
      fields: [{ action: "rate-trader", values: { ...scores, charm } }],
      facts: agent && inPort ? [createStat("agent", agent, "reconstructed")] : [],
      note: createMessage("port.scores"),
    },
  ];
}

/** Returns the trade sections of the Hold tab and the Port tab. */
export function createTradeLayout(context: ShipView): { hold: Section[]; port: Section[] } {
  if (!hasModule(context, VOYAGE)) return { hold: [], port: [] };
  return {
    hold: [createCargoSection(context), ...createPurseSections(context)],
    port: createPortSections(context),
  };
}
