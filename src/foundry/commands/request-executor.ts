/** Plans a request on fresh state and commits it, again if another client's write came first. */
import type { Reply } from "./protocol.ts";
import { createFailure, type Result } from "../../core/internal.ts";
import type { TransactionManager } from "./transaction/transaction-manager.ts";
import type { Transaction } from "./transaction/types.ts";

/** Each conflict means that another client's command succeeded, so a retry makes progress. */
const MAX_ATTEMPTS = 8;

export type Plan = Result<{
  transaction: Transaction;
  /** Writes that must succeed before the commit, and that are harmless without it. */
  prepare?: () => Promise<void>;
}>;

export interface RequestExecution {
  requestId: string;
  isAssigned(): boolean;
  createTransactionId(): string;
  /** Whether the request's subject holds an invalid write, so that any plan would be wrong. */
  isSubjectDirty(): boolean;
  /** Must read the documents synchronously. */
  createPlan(transactionId: string): Plan;
  findCommittedResult(): Reply | undefined;
  createNotSavedResult(keys: readonly string[]): Reply;
}

/** Resolves to `undefined` if the sender has redirected the request to another client. */
export function executeRequest(
  manager: TransactionManager,
  execution: RequestExecution,
): Promise<Reply | undefined> {
  return manager.runExclusively(async () => {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt += 1) {
      await manager.recover();
      const earlierResult = execution.findCommittedResult();
      if (earlierResult || !execution.isAssigned()) return earlierResult;
      if (execution.isSubjectDirty()) return createFailure("half-saved");

      const transactionId = execution.createTransactionId();
      const plan = execution.createPlan(transactionId);
      if (!plan.ok) return plan;
      const { transaction, prepare } = plan.value;
      if (transaction.writes.length === 0) return { ok: true, card: null };
      if (prepare) await prepare();
      const outcome = await manager.commit(transactionId, execution.requestId, transaction);
      const result = execution.findCommittedResult();
      if (result) return result;
      if (outcome.status === "not-saved") return execution.createNotSavedResult(outcome.keys);
      if (outcome.status === "not-restored") return createFailure("half-saved");
      if (outcome.status === "unfinished") return createFailure("gm-to-finish");
    }
    return createFailure("write-conflict");
  });
}
