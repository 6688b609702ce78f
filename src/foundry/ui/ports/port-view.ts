/** The context and the controls of a port's sheet. */
import {
  getCurrentMarket,
  GOODS,
  type Market,
  MAX_PORT_GOODS,
  MAX_TEXT_LENGTH,
  type PortGoods,
  PORTS,
} from "../../../core/internal.ts";
import { readPort } from "../../documents/ports/fleet-ports.ts";
import {
  type PortDetails,
  type PortPage,
  readPortDetails,
} from "../../documents/ports/port-pages.ts";
import { formatValue, localize, localizeTerm, showWarning } from "../../platform/localization.ts";
import { buildTermOptions } from "./choices.ts";
import { canSeeShipRecord, isPortKnown } from "./port-knowledge.ts";

const GOODS_LISTS = ["exports", "wants"] as const;

let lastWrite: Promise<unknown> = Promise.resolve();

function formatGoods({ kind, name }: PortGoods): string {
  return name ? localize("ports.named-goods", { name, kind: { term: kind } }) : localizeTerm(kind);
}

function buildMarketView(market: Market): object {
  const prices = market.prices.filter(canSeeShipRecord).toReversed();
  const gmLines = [
    ...market.gluts.map(({ kind, perMille }) =>
      localize("ports.glut", { what: { term: kind }, percent: perMille / 10 }),
    ),
    ...market.stock
      .filter(({ count }) => count > 0)
      .map((entry) =>
        localize("ports.stock", {
          what: formatGoods(entry),
          count: entry.count,
          sum: { coppers: entry.coppersPerLoad },
        }),
      ),
  ];
  return {
    gmLines: game.user.isGM ? gmLines : [],
    prices: prices.map((price) => ({
      goods: formatGoods(price),
      price: localize(`ports.${price.side}`, { sum: { coppers: price.coppersPerLoad } }),
      ship: formatValue({ ship: price.ship }),
      age:
        price.day === market.day
          ? localize("ports.today")
          : localize("ports.days-ago", { count: market.day - price.day }),
    })),
    visits: market.visits
      .filter(canSeeShipRecord)
      .toReversed()
      .map(({ ship, count }) => localize("ports.visit", { ship: { ship }, count })),
  };
}

export function buildPortView(page: PortPage, isEditable: boolean): object {
  const port = readPort(page);
  if (!port) return { problem: localize("ports.unreadable-port") };
  const heading = { name: page.name, size: localizeTerm(port.size) };
  if (!isPortKnown(port.market)) return { ...heading, problem: localize("ports.unvisited") };
  return {
    ...heading,
    isEditable,
    maxLength: MAX_TEXT_LENGTH,
    sizes: buildTermOptions(PORTS, port.size),
    lists: GOODS_LISTS.map((list) => ({
      list,
      title: localize(`ports.${list}.title`),
      hint: localize(`ports.${list}.hint`),
      add: port[list].length < MAX_PORT_GOODS && localize(`ports.${list}.add`),
      rows: port[list].map((goods, index) => ({
        list,
        index,
        name: goods.name,
        text: formatGoods(goods),
        kinds: buildTermOptions(GOODS, goods.kind),
      })),
    })),
    ...buildMarketView(getCurrentMarket(port)),
    notes: game.user.isGM && { text: page.system.notes },
  };
}

function applyDetailsEdit(details: PortDetails, control: HTMLInputElement): PortDetails {
  const { value, dataset } = control;
  const list = GOODS_LISTS.find((id) => id === dataset["list"]);
  if (!list) return { ...details, size: PORTS.find((id) => id === value) ?? details.size };
  const goods = [...details[list]];
  const index = Number(dataset["index"]);
  const [field, entry] = [dataset["field"], goods[index]];
  if (field === "add" && goods.length < MAX_PORT_GOODS)
    goods.push({ kind: "consumer-goods", name: "" });
  if (field === "remove") goods.splice(index, 1);
  if (entry && field === "goods-name")
    goods[index] = { ...entry, name: value.trim().slice(0, MAX_TEXT_LENGTH) };
  if (entry && field === "kind")
    goods[index] = { ...entry, kind: GOODS.find((id) => id === value) ?? entry.kind };
  return { ...details, [list]: goods };
}

async function saveControl(page: PortPage, control: HTMLInputElement): Promise<unknown> {
  const { field } = control.dataset;
  if (field === "notes") return page.update({ system: { notes: control.value } });
  if (field === "name") {
    if (control.value.trim()) return page.update({ name: control.value.trim() });
    control.value = page.name;
    return showWarning(localize("ports.needs-name"));
  }
  const details = readPortDetails(page);
  const system = details && { details: JSON.stringify(applyDetailsEdit(details, control)) };
  return system && page.update({ system });
}

/** Edits are queued, so that each one applies to the result of the last. */
export function activatePortControls(page: PortPage, root: HTMLElement): void {
  for (const control of root.querySelectorAll<HTMLInputElement>("[data-field]")) {
    if ("listening" in control.dataset) continue;
    control.dataset["listening"] = "";
    control.addEventListener(control.tagName === "BUTTON" ? "click" : "change", (event) => {
      event.stopPropagation();
      lastWrite = lastWrite.then(() => saveControl(page, control)).catch(reportError);
    });
  }
}
