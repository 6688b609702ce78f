/** The self-test ("sea trial"): runs the module's code paths on temporary documents in the world. */
import { localize } from "../platform/localization.ts";
import { ACTOR_CHECKS } from "./actors.ts";
import { CALENDAR_CHECK } from "./calendar.ts";
import { CANVAS_CHECKS } from "./canvas.ts";
import { CONFIGURATION_CHECK } from "./configuration.ts";
import { EMBEDDED_DOCUMENT_CHECKS } from "./embedded-documents.ts";
import type { Check } from "./check.ts";
import { FORECAST_CHECK } from "./forecast.ts";
import { COMMAND_CHECKS } from "./command-checks.ts";
import { PACK_CHECKS } from "./packs.ts";
import { type Finding, type Report, createSelfTestReport } from "./report.ts";
import { TemporaryDocuments } from "./temporary-documents.ts";
import { TOKEN_CHECKS } from "./token.ts";
import { WRITE_ORDER_CHECK } from "./write-order.ts";
import { PORT_CHECK } from "./port.ts";

/** Longer than a request's reply timeout, so that its more specific error is reported first. */
const CHECK_TIMEOUT_SECONDS = 20;

const CHECKS: readonly Check[] = [
  ...ACTOR_CHECKS,
  WRITE_ORDER_CHECK,
  ...COMMAND_CHECKS,
  FORECAST_CHECK,
  ...PACK_CHECKS,
  ...EMBEDDED_DOCUMENT_CHECKS,
  CONFIGURATION_CHECK,
  CALENDAR_CHECK,
  ...TOKEN_CHECKS,
  PORT_CHECK,
  ...CANVAS_CHECKS,
  { id: "clear-away", run: (documents) => documents.deleteAll() },
];

async function runWithTimeout(work: Promise<void>): Promise<void> {
  const { promise: timeout, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(
    () => reject(new Error(localize("trial.fault.late", { seconds: CHECK_TIMEOUT_SECONDS }))),
    1000 * CHECK_TIMEOUT_SECONDS,
  );
  await Promise.race([work, timeout]).finally(() => clearTimeout(timer));
}

/** Never throws, so that the final cleanup check always runs. */
async function runCheck(
  check: Check,
  documents: TemporaryDocuments,
  previousFindings: readonly Finding[],
): Promise<Finding> {
  try {
    const unmet = previousFindings.find(
      (finding) => finding.result !== "pass" && check.needs?.includes(finding.check),
    );
    const reason = unmet
      ? localize("trial.needs", { check: localize(`trial.check.${unmet.check}`) })
      : check.getSkipReason?.();
    if (reason) return { check: check.id, result: "skip", why: reason };
    await runWithTimeout(check.run(documents));
    return { check: check.id, result: "pass" };
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    return { check: check.id, result: "fail", why: reason };
  }
}

/** Calls `onReport` with a partial report before each check, and the full report at the end. */
export async function runSelfTest(onReport: (report: Report) => void): Promise<void> {
  const documents = new TemporaryDocuments();
  const findings: Finding[] = [];
  for (const check of CHECKS) {
    onReport(createSelfTestReport(findings, true));
    findings.push(await runCheck(check, documents, findings));
  }
  onReport(createSelfTestReport(findings, false));
}
