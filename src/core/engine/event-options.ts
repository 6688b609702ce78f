import type { Provenance, Severity } from "./events.ts";
import type { RuleOption } from "./rule-options.ts";

export interface EventOptions {
  weight?: Severity;
  /** If this option is enabled, the severity is `alarm`; otherwise `weight` applies. */
  interrupt?: RuleOption<boolean>;
  provenance?: Provenance;
  secret?: boolean;
  /** Visible to all users, including those who do not observe the ship. */
  open?: boolean;
  /** The source book's id, if it differs from the ship's book. */
  book?: string | undefined;
  /** Whether to append the event to the log. Defaults to `true` unless it is routine. */
  logged?: boolean;
}

/** The commonest ways to mark a roll or an event. Spread them to combine them. */
export const HOUSE = { provenance: "house" } as const;
export const RECONSTRUCTED = { provenance: "reconstructed" } as const;
export const ALARM = { weight: "alarm" } as const;
export const UNLOGGED = { logged: false } as const;
