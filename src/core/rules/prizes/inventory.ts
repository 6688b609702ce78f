/** What a ship of any book has that can be moved to another. */
import type { ShipView } from "../../engine/context.ts";
import { hasModule } from "../../engine/rule-module.ts";
import { recordLedgerEntry } from "../accounts/purse.ts";
import { GOODS } from "../../engine/port-state.ts";
import { type Goods, type Lot } from "../accounts/state.ts";
import { GOLD_A_LOAD } from "../trade/tables.ts";
import { countPrisoners } from "./prisoners.ts";
import {
  BULK_KINDS,
  type BulkKind,
  getPrizeHooks,
  type PrizeContext,
  PRIZES,
  type PrizeView,
} from "./state.ts";

/** House: what one unit of each weight class becomes in a hold of lots. One unit is one load. */
export const GOODS_BY_BULK_KIND: Readonly<Record<BulkKind, Goods>> = {
  light: "comfort-goods",
  medium: "consumer-goods",
  heavy: "primitive-goods",
  supplies: "primitive-goods",
};

/** Either `lot` or `weight` identifies the cargo. */
export interface CargoEntry {
  lot: number | null;
  weight: BulkKind | null;
  kind: Lot["kind"];
  name: string;
  loads: number;
}

export interface Inventory {
  coppers: number;
  /** Whole rations. */
  food: number;
  water: number;
  /** Fit hands. */
  rowers: number;
  sailors: number;
  marines: number;
  prisoners: number;
  cargo: CargoEntry[];
  freeLoads: number;
}

function listCargo(view: PrizeView): CargoEntry[] {
  const bulkCargo = getPrizeHooks(view).getBulkCargo?.(view.ship);
  return [
    ...view.ship.hold.flatMap(({ number, kind, name, count }) =>
      kind === "travellers" ? [] : [{ lot: number, weight: null, kind, name, loads: count }],
    ),
    ...BULK_KINDS.flatMap((weight) => {
      const [kind, loads] = [GOODS_BY_BULK_KIND[weight], bulkCargo?.[weight] ?? 0];
      return loads > 0 ? [{ lot: null, weight, kind, name: "", loads }] : [];
    }),
  ];
}

export function getInventory(view: PrizeView): Inventory {
  const { ship, crew } = view;
  const hooks = getPrizeHooks(view);
  const rations = hooks.getRations(ship);
  const countHands = (role: keyof typeof crew.muster): number =>
    ship.abandoned ? 0 : crew.muster[role].fit;
  return {
    coppers: ship.purse?.coppers ?? 0,
    food: rations["sea-rations"] + rations["iron-rations"],
    water: rations.water,
    rowers: countHands("rowers"),
    sailors: countHands("sailors"),
    marines: countHands("marines"),
    prisoners: countPrisoners(ship),
    cargo: listCargo(view),
    freeLoads: Math.max(0, hooks.getFreeLoads(view, 0, 0)),
  };
}

export function findInventory(view: ShipView): Inventory | undefined {
  return hasModule(view, PRIZES) ? getInventory(view) : undefined;
}

/** Records income under `ledgerKind`. Opens a purse if the ship has none, so that no money is lost. */
export function depositCoppers(context: PrizeContext, ledgerKind: string, coppers: number): void {
  if (coppers === 0) return;
  context.ship.purse ??= { coppers: 0, profit: 0, dues: 0 };
  recordLedgerEntry(context, ledgerKind, coppers);
}

/** House: goods sold outside the market fetch half of their base price, and freight nothing. */
export function getResaleGold(cargo: readonly CargoEntry[]): number {
  return cargo.reduce((sum, { kind, loads }) => {
    const goods = GOODS.find((candidate) => candidate === kind);
    return sum + (goods ? (GOLD_A_LOAD[goods] * loads) / 2 : 0);
  }, 0);
}
