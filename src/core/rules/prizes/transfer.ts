/** Moves cargo, stores, money and people between two ships. Nothing is created or lost. */
import type { Action } from "../../engine/action.ts";
import type { ShipView } from "../../engine/context.ts";
import { hasModule } from "../../engine/rule-module.ts";
import { HAND_ROLES } from "../../engine/crew.ts";
import { HOUSE } from "../../engine/event-options.ts";
import {
  defineBooleanInput,
  defineChoiceInput,
  defineDecimalInput,
  defineIntegerInput,
  defineRowsInput,
  type InputValues,
  SHIP_ID_INPUT,
} from "../../engine/inputs.ts";
import {
  createRefusal,
  createShipValue,
  createTermValue,
  type Refusal,
  type Value,
} from "../../engine/message.ts";
import { createMoneyValue, GOLD, recordLedgerEntry, convertToCoppers } from "../accounts/purse.ts";
import { checkCapacity } from "../characters/capacity.ts";
import { getOrderedPairs } from "../common/engagement.ts";
import { MAX_IN_A_ROLE } from "../common/muster.ts";
import { GRAPPLE_FEET } from "../naval-combat/range-bands.ts";
import { checkHasRoom } from "../voyage/store-loads.ts";
import { MAX_LOTS, removeFromLot, stowLot } from "../trade/hold.ts";
import { openMuster } from "./headcount.ts";
import { type CargoEntry, depositCoppers, getInventory } from "./inventory.ts";
import { imprisonPeople, removePrisoners } from "./prisoners.ts";
import { checkInReach, checkTargetShip, getPrizeShip, isDefenceless } from "./prize-checks.ts";
import {
  BULK_KINDS,
  definePrizeAction,
  getPrizeHooks,
  isPrizeOf,
  type PrizeContext,
  PRIZES,
  type PrizeShip,
  type PrizeView,
} from "./state.ts";

const PEOPLE_ITEMS = [...HAND_ROLES, "prisoners"] as const;
export const COUNTED_ITEMS = ["food", "water", ...PEOPLE_ITEMS] as const;

const RATIONS_INPUT = defineIntegerInput(0, 100_000_000, 0);
const PEOPLE_INPUT = defineIntegerInput(0, MAX_IN_A_ROLE, 0);
const INPUTS = {
  target: SHIP_ID_INPUT,
  direction: defineChoiceInput(["take", "give"], "take"),
  // One copper is 0.005 gp.
  gold: { ...defineDecimalInput(0, 100_000_000, 0), decimals: 3 },
  food: RATIONS_INPUT,
  water: RATIONS_INPUT,
  rowers: PEOPLE_INPUT,
  sailors: PEOPLE_INPUT,
  marines: PEOPLE_INPUT,
  prisoners: PEOPLE_INPUT,
  cargo: defineRowsInput(
    {
      lot: defineIntegerInput(0, 1_000_000_000, null),
      weight: defineChoiceInput(BULK_KINDS, null),
      loads: defineIntegerInput(0, 1_000_000, null),
    },
    MAX_LOTS + BULK_KINDS.length,
  ),
  willing: { ...defineBooleanInput(false), gmOnly: true },
};
type Inputs = InputValues<typeof INPUTS>;

/** Whether `view`'s ship may take from `other` without its consent. */
export function canTakeFrom(view: ShipView, other: ShipView): boolean {
  if (!hasModule(view, PRIZES) || !hasModule(other, PRIZES)) return false;
  return isPrizeOf(other, view) || isDefenceless(other);
}

export function getCargoName({ name, weight, kind }: CargoEntry): Value {
  return name || createTermValue(weight ? `${weight}-cargo` : kind);
}

function createShortageRefusal(
  source: PrizeView,
  input: string,
  values: Record<"what" | "requested" | "available", Value>,
): Refusal {
  return createRefusal("not-enough-aboard", {
    input: { input },
    ...createShipValue(source.id),
    ...values,
  });
}

/** Returns the requested cargo, with repeated rows merged. A row with no `loads` takes all of it. */
function selectCargo(source: PrizeView, rows: Inputs["cargo"]): CargoEntry[] | Refusal {
  const { cargo } = getInventory(source);
  const loadsByEntry = new Map<CargoEntry, number>();
  for (const { lot, weight, loads } of rows ?? []) {
    const entry = cargo.find((candidate) => candidate.lot === lot && candidate.weight === weight);
    if (!entry) return createRefusal("no-such-cargo", createShipValue(source.id));
    const requested = (loadsByEntry.get(entry) ?? 0) + (loads ?? entry.loads);
    if (requested > entry.loads) {
      const values = { what: getCargoName(entry), requested, available: entry.loads };
      return createShortageRefusal(source, "cargo", values);
    }
    if (requested > 0) loadsByEntry.set(entry, requested);
  }
  return [...loadsByEntry].map(([entry, loads]) => Object.assign(entry, { loads }));
}

/** Returns a refusal that cannot be forced, if the source lacks something or nothing would move. */
function checkAmounts(source: PrizeView, inputs: Inputs, loadCount: number): Refusal | undefined {
  const inventory = getInventory(source);
  if (convertToCoppers(inputs.gold) > inventory.coppers) {
    const values = { requested: inputs.gold, available: inventory.coppers / GOLD };
    return createShortageRefusal(source, "gold", { ...values, what: { input: "gold" } });
  }
  const input = COUNTED_ITEMS.find((item) => inputs[item] > inventory[item]);
  if (input) {
    const values = { what: { input }, requested: inputs[input], available: inventory[input] };
    return createShortageRefusal(source, input, values);
  }
  const isEmpty =
    loadCount + convertToCoppers(inputs.gold) === 0 &&
    COUNTED_ITEMS.every((item) => inputs[item] === 0);
  return isEmpty ? createRefusal("nothing-to-transfer") : undefined;
}

function checkTransfer(view: PrizeView, other: PrizeView, inputs: Inputs): Refusal | undefined {
  const isTaking = inputs.direction === "take";
  const [source, destination] = isTaking ? [other, view] : [view, other];
  const handCount = HAND_ROLES.reduce((sum, role) => sum + inputs[role], 0);
  // A surrendered crew can become prisoners, but joins its captor only if it is willing.
  const mayTake = handCount > 0 ? isPrizeOf(other, view) : canTakeFrom(view, other);
  if (isTaking && !inputs.willing && !mayTake)
    return createRefusal("transfer-refused", createShipValue(other.id));
  const cargo = selectCargo(source, inputs.cargo);
  if (!Array.isArray(cargo)) return cargo;
  const loadCount = cargo.reduce((sum, { loads }) => sum + loads, 0);
  const refusal = checkAmounts(source, inputs, loadCount);
  if (refusal) return refusal;
  if (handCount > 0 && destination.ship.abandoned)
    return createRefusal("destination-abandoned", createShipValue(destination.id));
  if (cargo.length > 0 && destination.ship.hold.length + cargo.length > MAX_LOTS)
    return createRefusal("too-many-cargoes", { ...createShipValue(destination.id), max: MAX_LOTS });
  const hooks = getPrizeHooks(destination);
  const freeLoads = hooks.getFreeLoads(destination, 0, 0);
  const storeLoads = freeLoads - hooks.getFreeLoads(destination, inputs.food, inputs.water);
  return (
    checkInReach(view, other, GRAPPLE_FEET) ??
    checkHasRoom(loadCount + storeLoads, Math.max(0, freeLoads)) ??
    checkCapacity(destination, handCount + inputs.prisoners, "deck-only")
  );
}

function moveCargo(source: PrizeContext, destination: PrizeContext, entry: CargoEntry): void {
  const { weight, kind, loads: count } = entry;
  const lot = source.ship.hold.find(({ number }) => number === entry.lot);
  if (lot) {
    const copy = { ...lot, bands: lot.bands && { ...lot.bands }, bid: null, count };
    stowLot(destination.ship, { ...copy, coppers: removeFromLot(source.ship.hold, lot, count) });
  }
  const sourceBulk = getPrizeHooks(source).getBulkCargo?.(source.ship);
  if (!weight || !sourceBulk) return;
  sourceBulk[weight] -= count;
  const destinationBulk = getPrizeHooks(destination).getBulkCargo?.(destination.ship);
  if (destinationBulk) destinationBulk[weight] += count;
  else stowLot(destination.ship, { kind, count });
}

/** Sea rations move before iron rations. */
function moveRations(source: PrizeContext, destination: PrizeContext, inputs: Inputs): void {
  const seaRations = getPrizeHooks(source).getRations(source.ship)["sea-rations"];
  for (const [kind, rationCount] of [
    ["sea-rations", Math.min(inputs.food, seaRations)],
    ["iron-rations", Math.max(0, inputs.food - seaRations)],
    ["water", inputs.water],
  ] as const) {
    getPrizeHooks(source).addRations(source.ship, kind, -rationCount);
    getPrizeHooks(destination).addRations(destination.ship, kind, rationCount);
  }
}

function resolveTransfer(context: PrizeContext, inputs: Inputs): Refusal | undefined {
  const other = getPrizeShip(context, inputs.target);
  const [source, destination] = inputs.direction === "take" ? [other, context] : [context, other];
  const cargo = selectCargo(source, inputs.cargo);
  if (!Array.isArray(cargo)) return cargo;
  // Money from a beaten ship is profit, and so counts towards the shares.
  const isPlunder = getOrderedPairs(context, other).some(
    ([first, second]) => isPrizeOf(first, second) || isDefenceless(first),
  );
  const coppers = convertToCoppers(inputs.gold);
  recordLedgerEntry(source, isPlunder ? "prize-money" : "drawn-out", -coppers);
  depositCoppers(destination, isPlunder ? "prize-money" : "paid-in", coppers);
  for (const entry of cargo) moveCargo(source, destination, entry);
  moveRations(source, destination, inputs);
  for (const role of HAND_ROLES.filter((handRole) => inputs[handRole] > 0)) {
    openMuster(source)[role].fit -= inputs[role];
    openMuster(destination)[role].fit += inputs[role];
  }
  imprisonPeople(destination, removePrisoners(source, inputs.prisoners));

  const kind = context === destination ? "transfer-received" : "transfer-sent";
  context.emitEvent(kind, createShipValue(other.id), HOUSE);
  if (coppers > 0) context.emitEvent("money-moved", { sum: createMoneyValue(coppers) }, HOUSE);
  for (const entry of cargo)
    context.emitEvent("cargo-moved", { what: getCargoName(entry), count: entry.loads }, HOUSE);
  if (inputs.food > 0) context.emitEvent("food-moved", { count: inputs.food }, HOUSE);
  if (inputs.water > 0) context.emitEvent("water-moved", { count: inputs.water }, HOUSE);
  for (const input of PEOPLE_ITEMS.filter((item) => inputs[item] > 0))
    context.emitEvent("people-moved", { what: { input }, amount: inputs[input] }, HOUSE);
  return undefined;
}

export const transferAction: Action<PrizeShip> = definePrizeAction({
  id: "transfer",
  allowedPosts: ["captain"],
  group: "boarding",
  opensDialog: true,
  includesEngagedShips: true,
  inputs: INPUTS,
  checkInputs: (view, inputs) =>
    checkTargetShip(view, inputs.target, (other) => checkTransfer(view, other, inputs)),
  resolve: resolveTransfer,
});
