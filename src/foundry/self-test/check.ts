import type { TemporaryDocuments } from "./temporary-documents.ts";

/** One self-test check. It passes unless `run` throws. */
export interface Check {
  id: string;
  /** Ids of prerequisite checks. This check is skipped unless they passed. */
  needs?: readonly string[];
  /** Returns the reason to skip this check if it is unsafe in this world. */
  getSkipReason?(): string | undefined;
  run(documents: TemporaryDocuments): Promise<void>;
}
