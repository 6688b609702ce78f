/** The status of a paused repair job. */
import { createMessage } from "../../engine/message.ts";
import type { ProcessStatus } from "../../engine/summary.ts";
import { getRepairBlocker } from "./hull-burn.ts";
import type { HullDamageView } from "./state.ts";

const PAUSE_MESSAGES = {
  "repairs-wait-for-safety": "paused-for-safety",
  "repairs-wait-for-battle": "paused-for-battle",
  "repairs-wait-for-weather": "paused-for-weather",
} as const;

/** Returns `status`, with its text replaced by the cause of the pause if there is one. */
export function explainPause(view: HullDamageView, status: ProcessStatus): ProcessStatus {
  const cause = getRepairBlocker(view);
  return cause ? { ...status, text: createMessage(PAUSE_MESSAGES[cause]) } : status;
}
