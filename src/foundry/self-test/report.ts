/** Formats self-test results as rows for the window and as plain text for a bug report. */
import { MODULE } from "../platform/ids.ts";
import { localize } from "../platform/localization.ts";

export interface Finding {
  check: string;
  result: "pass" | "fail" | "skip";
  why?: string;
}

export interface Report {
  lines: (Finding & { label: string; mark: string })[];
  running: boolean;
  verdict: string;
  setting: string;
  text: string;
}

function formatVerdict(findings: readonly Finding[]): string {
  const { fail, skip } = Object.groupBy(findings, ({ result }) => result);
  if (fail) return localize("trial.failed", { count: fail.length });
  return skip ? localize("trial.incomplete", { count: skip.length }) : localize("trial.passed");
}

function formatVersions(): string {
  return localize("trial.setting", {
    bluewater: game.modules.get(MODULE)?.version ?? "",
    foundry: game.version,
    system: `${game.system.id} ${game.system.version}`,
  });
}

export function createSelfTestReport(findings: readonly Finding[], running: boolean): Report {
  const lines = findings.map((finding) => ({
    ...finding,
    label: localize(`trial.check.${finding.check}`),
    mark: localize(`trial.result.${finding.result}`),
  }));
  const [verdict, setting] = [
    running ? localize("trial.running") : formatVerdict(findings),
    formatVersions(),
  ];
  const listed = lines.map(({ mark, label, why }) => `- ${mark}: ${label}${why ? `. ${why}` : ""}`);
  const text = [`${localize("trial.title")}: ${verdict}`, setting, "", ...listed].join("\n");
  return { lines, running, verdict, setting, text };
}
