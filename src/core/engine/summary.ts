import type { Provenance } from "./events.ts";
import { type LocalizableMessage, createMessage, type Values } from "./message.ts";
import type { TacticsStateSummary } from "./tactics-state.ts";

export type Status = "afloat" | "disabled" | "sinking" | "sunk";

/** A command for this ship that the UI shows as a button. */
export interface SuggestedCommand {
  action: string;
  inputs: Record<string, number | string | boolean>;
}

/** A fire, leak, hole or open question, as its rule describes it. */
export interface ProcessStatus {
  /** The name of the character that it concerns. */
  about?: string | undefined;
  text: LocalizableMessage;
  provenance?: Provenance;
  /** Only the GM may know of it. */
  secret?: boolean;
  /** Whether its time left is shown, and to whom. */
  clock?: "public" | "secret";
  /** The process that takes the hands, when that is not the one described. */
  workedAt?: number | undefined;
  steps?: SuggestedCommand[];
}

/** A persistent condition with no timer or hands, such as hunger or wages owed. */
export interface Notice {
  kind: string;
  /** The name of the character that it concerns. */
  about?: string;
  text: LocalizableMessage;
  provenance: Provenance;
  steps: SuggestedCommand[];
  /** Also show `steps` on the ship's latest card, as for a process status. */
  onCard?: boolean;
}

/** A process status with the timer and work values common to all books. */
export interface ProcessStatusRow extends Notice {
  job: number;
  secret: boolean;
  clock: { seconds: number; running: boolean; secret: boolean } | null;
  work: { job: number; hands: number; needed: number; seconds: number | null } | null;
}

/** A speed multiplier or, if `cap` is set, a speed limit. */
export interface SpeedReason {
  label: string;
  share: number;
  cap: boolean;
  /** Display text, for a book whose speed adjustments are additive. */
  text?: LocalizableMessage;
  provenance: Provenance;
}

export interface Stat {
  label: string;
  text: LocalizableMessage;
  provenance: Provenance;
}

export function createStat(
  label: string,
  values: Values,
  provenance: Provenance = "printed",
): Stat {
  return { label, text: createMessage(label, values), provenance };
}

/** A point pool other than hull. Its `label` and each mark's `label` are term ids. */
export interface Gauge {
  label: string;
  value: number;
  max: number;
  marks: { label: string; value: number }[];
}

/** What a book says of one of its ships. It leaves out each optional part that it has no rule for. */
export interface BookSummary {
  status: Status;
  notices: Notice[];
  hull: { value: number; max: number };
  /** The hull values at which the book's thresholds fall. */
  hullMarks: Gauge["marks"];
  gauges?: Gauge[];
  burning: boolean;
  leaking: boolean;
  /** Down to the waterline, capsized or sunk. Visible to anyone who can see the ship. */
  awash: boolean;
  /** The fraction of speed left after damage and crew shortage, from 0 to 1. */
  speedFactor: number;
  speed: { text: LocalizableMessage; milesPerDay?: number; reasons: SpeedReason[] };
  /** The hands operating the ship, by duty. */
  stations: Record<string, number>;
  /** The present values of the inputs of the book's `fit-out` action. */
  fitting: Record<string, number | string>;
}

/** The parts of a `BookSummary` that a forecast reads after each run. */
export interface OutcomeSummary extends Pick<BookSummary, "status" | "hull" | "inPort"> {
  stores?: Pick<NonNullable<BookSummary["stores"]>, "days"> | undefined;
}

export interface Summary extends BookSummary {
  book: string;
  vessel: string;
  milesSailed: number;
  surrendered: boolean;
  tactics: TacticsStateSummary;
  /** Fit rowers, sailors and marines aboard. */
  hands: number;
  /** Those not fighting a fire, bailing or on another job. */
  handsFree: number;
  duties: { duty: string; hands: number }[];
  concerns: ProcessStatusRow[];
  /** A secret prompt is open, so players must not advance time past it. */
  awaitsGm: boolean;
  /** Some process is running, so that waiting would lead somewhere. */
  busy: boolean;
}
