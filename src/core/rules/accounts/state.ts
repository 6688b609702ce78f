/** A ship's stored trade state. It is empty, and cheap to parse, until the ship trades. */
import { type ActionFactory, createActionFactory } from "../../engine/action.ts";
import * as v from "valibot";
import { Count, Positive, processFields, Signed } from "../../engine/process.ts";
import { hasModule, type ModuleKey } from "../../engine/rule-module.ts";
import type { ShipBase } from "../../engine/ship.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { GOODS, PORTS } from "../../engine/port-state.ts";

export type Goods = (typeof GOODS)[number];
export const TRADE_SKILLS = ["appraisal", "bargaining", "trading", "smuggling"] as const;
export type TradeSkill = (typeof TRADE_SKILLS)[number];

/** A lot in the hold or on offer. */
const LotSchema = v.strictObject({
  /** What an action's `lot` input calls it. */
  number: Count,
  kind: v.picklist([...GOODS, "freight", "charter", "travellers"]),
  name: v.string(),
  /** Loads or, for travellers, people. */
  count: Positive,
  /** The purchase cost of owned goods; otherwise, the advance payment. */
  coppers: Count,
  origin: v.string(),
  /** How far it has been carried, and how far it must be if it is carried for hire. */
  tenths: Count,
  miles: Count,
  /** The lot was bought in the current port. */
  local: v.boolean(),
  /** The days of food that the crew has eaten from it, or `null` if it is not food. */
  eaten: v.nullable(Count),
  /** What a buyer will give for a load this week. */
  bid: v.nullable(Count),
  /** The band of distance rolled for it, and the furthest that it has been checked for spoilage. */
  bands: v.nullable(v.strictObject({ rolled: Count, checked: Count })),
});
export type Lot = v.InferOutput<typeof LotSchema>;

/** The state of one port call. */
const CallSchema = v.strictObject({
  name: v.string(),
  size: v.picklist(PORTS),
  /** The next port of call. */
  nextName: v.string(),
  nextSize: v.picklist(PORTS),
  /** The keys of this port and the next in the fleet's `ports`, or `null` for one that is only a name. */
  id: v.optional(v.nullable(v.string()), null),
  nextId: v.optional(v.nullable(v.string()), null),
  mooring: v.picklist(["lying-free", "unentered", "at-anchor", "at-a-berth"]),
  /** The actions that have had their one try this week. */
  tried: v.array(v.string()),
  /** The weeks spent seeking merchants, the total merchants, and the number met. */
  weeks: Count,
  merchants: Count,
  met: Count,
  offers: v.array(LotSchema),
  agent: v.nullable(v.strictObject({ score: Signed, percent: Count })),
  /** The second-hand price of this vessel type, and its refit price. */
  quote: v.nullable(v.strictObject({ coppers: Count, refit: Count })),
});
export type Call = v.InferOutput<typeof CallSchema>;

const PapersSchema = v.strictObject({
  /** The trader's scores as typed, or 0 for the default, and the trader's reaction adjustment. */
  ...v.entriesFromList(TRADE_SKILLS, Count),
  /** The skills that were typed as 0, for which a captain gives no default score. */
  disabledSkills: v.optional(v.array(v.picklist(TRADE_SKILLS)), () => []),
  charm: Signed,
  bought: v.boolean(),
  /** The price of the outstanding refit. */
  refit: Count,
  /** The number of archived ledger entries. */
  filed: Count,
  /** The ship id under which each run of entry numbers was filed. A copy keeps its original's. */
  filedRanges: v.optional(
    v.array(v.strictObject({ ship: v.string(), first: Count, last: Count })),
    () => [],
  ),
});
export type Papers = v.InferOutput<typeof PapersSchema>;

export const portFields = {
  /** `profit` has not been shared yet. `dues` are debts ashore. */
  purse: v.nullable(v.strictObject({ coppers: Count, profit: Signed, dues: Count })),
  /** The ledger. As in the log, each entry is a JSON string. */
  accounts: v.array(v.string()),
  hold: v.array(LotSchema),
  /** Loads of repair materials in the hold. */
  repairLoads: v.optional(Count, 0),
  port: v.nullable(CallSchema),
  papers: v.nullable(PapersSchema),
};
export type PortFields = v.InferOutput<v.StrictObjectSchema<typeof portFields, undefined>>;

export const PortWorkSchema = v.strictObject({
  kind: v.literal("port-work"),
  ...processFields,
  task: v.picklist(["market-week", "customs", "stevedoring", "refitting", "tailoring"]),
  /** Whom it is for. */
  name: v.string(),
  /** For `stevedoring`: the seconds of work, done or not, and the hands that the rest is timed for. */
  schedule: v.optional(
    v.nullable(v.strictObject({ handCount: Positive, workSeconds: Count })),
    null,
  ),
});

export function createPortFields(): PortFields {
  return { purse: null, accounts: [], hold: [], repairLoads: 0, port: null, papers: null };
}

export type AccountsShip = ShipBase & PortFields;
export type AccountsContext = ShipContext<AccountsShip>;
export type AccountsView = ShipView<AccountsShip>;

export const ACCOUNTS: ModuleKey<AccountsShip> = { id: "accounts" };
export const defineAccountsAction: ActionFactory<AccountsShip> =
  createActionFactory<AccountsShip>();

export function createPortCall(name: string = "", size: Call["size"] = "minor-port"): Call {
  const market = { tried: [], weeks: 0, merchants: 0, met: 0, offers: [] };
  const next = { nextName: "", nextSize: "minor-port", id: null, nextId: null } as const;
  return { name, size, ...next, mooring: "lying-free", ...market, agent: null, quote: null };
}

function createPapers(): Papers {
  const skills = { appraisal: 0, bargaining: 0, trading: 0, smuggling: 0, charm: 0 };
  return { ...skills, disabledSkills: [], bought: false, refit: 0, filed: 0, filedRanges: [] };
}

/** Read-only: the default is not stored. Use `ensurePortCall` or `ensurePapers` to mutate. */
export function getPortCall(ship: PortFields): Readonly<Call> {
  return ship.port ?? createPortCall();
}

export function getPapers(ship: PortFields): Readonly<Papers> {
  return ship.papers ?? createPapers();
}

export function ensurePortCall(ship: PortFields): Call {
  return (ship.port ??= createPortCall());
}

export function ensurePapers(ship: PortFields): Papers {
  return (ship.papers ??= createPapers());
}

/** Steps up or down from a minor port. Reconstructed. */
export function getPortSizeSteps(ship: PortFields): number {
  return { anchorage: -2, "minor-port": 0, port: 1, "major-port": 2 }[getPortCall(ship).size];
}

export function addCargoDistance(context: ShipContext, tenths: number): void {
  if (hasModule(context, ACCOUNTS)) for (const lot of context.ship.hold) lot.tenths += tenths;
}

export function countPassengers(context: ShipView): number {
  let count = 0;
  if (hasModule(context, ACCOUNTS))
    for (const lot of context.ship.hold) if (lot.kind === "travellers") count += lot.count;
  return count;
}
