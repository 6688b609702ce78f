/** A port of the GM's world. Unlike a ship's port call, it is shared by every ship that visits it. */
import * as v from "valibot";
import { MAX_TEXT_LENGTH } from "./inputs.ts";
import { Count, Signed } from "./process.ts";

export const PORTS = ["anchorage", "minor-port", "port", "major-port"] as const;
export const GOODS = [
  "primitive-goods",
  "consumer-goods",
  "comfort-goods",
  "fine-goods",
  "precious-goods",
] as const;
export const MAX_PORT_GOODS = 20;

/** A class of goods, which sets the price, and the GM's own name for them or "". */
const goodsFields = {
  kind: v.picklist(GOODS),
  name: v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH)),
};
export const PortGoodsSchema = v.pipe(
  v.array(v.strictObject(goodsFields)),
  v.maxLength(MAX_PORT_GOODS),
);
export type PortGoods = v.InferOutput<typeof PortGoodsSchema>[number];

/** The state that commands change. Each `day` is on the port's own clock. */
export const MarketSchema = v.strictObject({
  /** The day of the last dealing, and the host's `worldDay` at that time. */
  day: Count,
  worldDay: v.nullable(Signed),
  /** The goods of the merchants who last came, and the day on which they did. */
  stock: v.array(v.strictObject({ ...goodsFields, count: Count, coppersPerLoad: Count })),
  stockDay: v.nullable(Count),
  /** By class of goods, the reduction of the sale price as of `day`, in tenths of a percent. */
  gluts: v.array(v.strictObject({ kind: goodsFields.kind, perMille: Count })),
  /** The prices last quoted to each ship, oldest first. */
  prices: v.array(
    v.strictObject({
      ...goodsFields,
      ship: v.string(),
      side: v.picklist(["offer", "bid"]),
      coppersPerLoad: Count,
      day: Count,
    }),
  ),
  /** One for each ship, least recent first. `clock` pairs the port's day with the ship's log day. */
  visits: v.array(
    v.strictObject({
      ship: v.string(),
      count: Count,
      clock: v.nullable(v.strictObject({ day: Count, shipDay: Count })),
    }),
  ),
});
export type Market = v.InferOutput<typeof MarketSchema>;

export function createMarket(): Market {
  return { day: 0, worldDay: null, stock: [], stockDay: null, gluts: [], prices: [], visits: [] };
}

export const PortSchema = v.strictObject({
  name: v.string(),
  size: v.picklist(PORTS),
  exports: v.optional(PortGoodsSchema, () => []),
  wants: v.optional(PortGoodsSchema, () => []),
  /** The present day of the host's calendar, or `null` if it has none. */
  worldDay: v.optional(v.nullable(Signed), null),
  market: v.optional(MarketSchema, createMarket),
});
export type Port = v.InferOutput<typeof PortSchema>;
