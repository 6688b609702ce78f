/** Redacts GM-only state from an observed ship, using the same flags that hide it on the sheet. */
import type { ShipContext } from "../engine/context.ts";
import { getAllProcesses } from "../engine/process.ts";
import { getProcessRule } from "../engine/process-rule.ts";

/** Removes the stance and secret processes, and resamples the hidden state of the others. */
export function redactSecrets(context: ShipContext): void {
  Object.assign(context.ship.tactics, { stance: "manual", target: null });
  for (const process of getAllProcesses(context.ship)) {
    const kind = getProcessRule(context, process);
    const status = kind.getStatus?.(context, process);
    if (status?.secret) context.endProcesses(process);
    else if (kind.resampleHiddenState) kind.resampleHiddenState(context, process);
    else if (status?.clock === "secret") {
      throw new TypeError(
        `Process kind "${process.kind}" has a hidden timer but does not define resampleHiddenState()`,
      );
    }
  }
}
