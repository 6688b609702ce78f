import * as v from "valibot";
import { type ActionFactory, createActionFactory } from "../../engine/action.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { Count, Positive } from "../../engine/process.ts";
import { type Crew, createCrew } from "../../engine/crew.ts";
import { createShipFields, shipFields } from "../../engine/ship.ts";
import { DESIGN } from "./design.ts";
import { VESSEL_IDS, type VesselId, VESSELS, type VesselType } from "./vessels.ts";

export const BOOK = "ragnarok";
export const FEET_PER_TABLE_INCH = 5;
export const SIDES = ["ravens", "wolves"] as const;
export type Side = (typeof SIDES)[number];
export const POWERS = [
  "becalmed",
  "light-winds",
  "moderate-winds",
  "changeable-winds",
  "heavy-winds",
  "storm-winds",
  "devastating-storm",
] as const;
export type Power = (typeof POWERS)[number];

/** Options for events that are visible to all players. */
export const OPEN = { open: true, logged: false } as const;
export const OUTCOME = { open: true, weight: "milestone" } as const;

const SideSchema = v.picklist(SIDES);
const Finite = v.pipe(v.number(), v.finite());
const Ids = v.array(v.string());

/** Every ship in a battle holds the same copy. */
const BattleSchema = v.strictObject({
  /** 0 until the first wind is settled. */
  turn: Count,
  /** The missile phase is not stored: it is what `movement` becomes once every ship has moved. */
  phase: v.picklist(["wind-direction", "wind-power", "movement", "melee", "over"]),
  /** The battle began with token positions, and requires them to continue. */
  measured: v.boolean(),
  /** The side that won Wind and Wave, and the bearing from its edge of the table to the other. */
  favoured: SideSchema,
  facing: Finite,
  /** The side that moves first, or whose turn it is to adjust the wind roll. */
  first: SideSchema,
  /** The sides that have finished with this phase. */
  done: v.array(SideSchema),
  /** The total of the wind roll that is being adjusted. */
  total: Finite,
  /** `null` in a battle without wind. */
  wind: v.nullable(v.strictObject({ from: Finite, power: v.picklist(POWERS) })),
  score: v.strictObject({ ravens: Count, wolves: Count }),
});
export type Battle = v.InferOutput<typeof BattleSchema>;

export const ShipSchema = v.strictObject({
  book: v.literal(BOOK),
  vessel: v.picklist(VESSEL_IDS),
  ...shipFields,
  hull: v.strictObject({ max: Positive, lost: Count }),
  oars: Count,
  shipDice: Count,
  mastUp: v.boolean(),
  sailLost: v.boolean(),
  rudderLost: v.boolean(),
  orders: v.strictObject({
    side: SideSchema,
    rank: Count,
    named: v.boolean(),
    ownDice: Count,
    steered: v.boolean(),
    offOars: Count,
    evades: v.boolean(),
  }),
  battle: v.nullable(BattleSchema),
  /** State that is reset every turn. */
  turn: v.strictObject({
    /** Inches moved forward, or `null` before the ship moves. */
    inches: v.nullable(Count),
    shipDiceSpent: Count,
    ownDiceSpent: Count,
    /** Bonus Dice reserved for the next Seafaring roll. */
    readied: Count,
    /** The ship won a contest that another ship began, and may turn one point. */
    mayBear: v.boolean(),
    /** Attempts against other ships, as `<attemptId> <shipId>`. */
    tried: Ids,
    /** Missile casualties, deferred until both sides have shot. */
    held: v.strictObject({ count: Count, steersman: v.boolean(), skipper: v.boolean() }),
  }),
  /** Inches moved forward in the previous turn. */
  way: Count,
  /** The ships within an inch, each with the turn on which it came into range. */
  near: v.array(v.strictObject({ id: v.string(), since: Count })),
  locked: Ids,
  surrendered: v.boolean(),
  /** The captor's id and the size of the prize crew, which stays on the captor's muster. */
  prize: v.nullable(v.strictObject({ of: v.string(), hands: Count })),
  /** The number of this ship's hands aboard prizes. */
  lent: Count,
  /** This book has no timed processes. */
  processes: v.pipe(v.array(v.never()), v.readonly()),
});

export type Ship = v.InferOutput<typeof ShipSchema>;
export type RagnarokContext = ShipContext<Ship>;
export type RagnarokView = ShipView<Ship>;

export const action: ActionFactory<Ship> = createActionFactory<Ship>();

/** The only accessor for a ship's stats: its catalog entry with its design applied. */
export function getVesselType(ship: Pick<Ship, "vessel" | "design">): VesselType {
  return DESIGN.applyDesign(VESSELS[ship.vessel], ship.design);
}

export function isRagnarokShip(context: ShipContext): context is RagnarokContext;
export function isRagnarokShip(context: ShipView): context is RagnarokView;
export function isRagnarokShip(context: ShipView): boolean {
  return context.ship.book === BOOK;
}

export function createTurnState(): Ship["turn"] {
  const held = { count: 0, steersman: false, skipper: false };
  return {
    inches: null,
    shipDiceSpent: 0,
    ownDiceSpent: 0,
    readied: 0,
    mayBear: false,
    tried: [],
    held,
  };
}

export function createInitialBattleState(): Pick<
  Ship,
  "turn" | "way" | "near" | "locked" | "surrendered" | "prize" | "lent"
> {
  return {
    turn: createTurnState(),
    way: 0,
    near: [],
    locked: [],
    surrendered: false,
    prize: null,
    lent: 0,
  };
}

/** The captain is the skipper, and any marines are the forecastlemen. */
export function createRagnarokCrew(ship: Pick<Ship, "vessel" | "design">): Crew {
  const { outline, sailors } = getVesselType(ship);
  return createCrew({ rowers: 2 * outline.oarsASide, sailors, captain: 1 });
}

export function createRagnarokShip(vessel: VesselId, hull: number | undefined): Ship {
  const { health, outline, shipDice } = VESSELS[vessel];
  return {
    book: BOOK,
    vessel,
    ...createShipFields(createRagnarokCrew({ vessel, design: null })),
    hull: { max: hull ?? health, lost: 0 },
    oars: 2 * outline.oarsASide,
    shipDice,
    mastUp: true,
    sailLost: false,
    rudderLost: false,
    orders: {
      side: "ravens",
      rank: 0,
      named: true,
      ownDice: 0,
      steered: true,
      offOars: 0,
      evades: true,
    },
    battle: null,
    ...createInitialBattleState(),
    processes: [],
  };
}

export function isSinking({ hull }: Ship): boolean {
  return hull.lost > hull.max;
}
