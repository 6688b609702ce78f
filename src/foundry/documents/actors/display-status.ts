import type { Status, Summary } from "../../../core/index.ts";

/** The one status shown for a ship. Sinking takes precedence over surrender. */
export function getDisplayStatus({ status, surrendered }: Summary): Status | "surrendered" {
  return surrendered && (status === "afloat" || status === "disabled") ? "surrendered" : status;
}
