/** View model of a turn-based battle. Each `LocalizableMessage` code is a full language key. */
import type { LocalizableMessage } from "./message.ts";
import type { Position } from "./position.ts";
import type { SuggestedCommand } from "./summary.ts";

/** A battle from one ship's perspective. All fields except `figures` and `steps` are public. */
export interface BattleView {
  /** `false` before it begins and once it is over. */
  running: boolean;
  title: LocalizableMessage;
  /** Each `id` is a term. */
  phases: { id: string; now: boolean }[];
  /** Who is waited for, and to do what. */
  prompt: LocalizableMessage;
  /** `bearing` is where it comes from, unless it is calm. */
  wind: { text: LocalizableMessage; bearing: number | undefined } | undefined;
  /** A term. */
  side: string;
  /** The battle is waiting for this ship's command. */
  awaited: boolean;
  figures: LocalizableMessage[];
  steps: SuggestedCommand[];
  /** Commands shared by the ship's side (`sideSteps`) or by the whole battle (`tableSteps`). */
  sideSteps: SuggestedCommand[];
  tableSteps: SuggestedCommand[];
}

/** The path that a command would produce, before any roll. */
export interface Preview {
  /** The commanded path, followed by the path on failure if a roll could change it. */
  tracks: { text: LocalizableMessage[]; path: Position[] }[];
  /** The speed on each heading. `share` is a fraction of the best speed. */
  rose: { bearing: number; text: LocalizableMessage; share: number }[];
  /** The engines that will bear, in range, from the end of the first track. */
  engines?: { number: number; target: string; feet: number }[];
}
