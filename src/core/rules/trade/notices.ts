import { createMessage } from "../../engine/message.ts";
import type { Notice } from "../../engine/summary.ts";
import type { VoyageView } from "../voyage/state.ts";
import { createMoneyValue } from "../accounts/purse.ts";

/** Returns the trade notices for the sheet's Now section. */
export function getPortNotices({ ship }: VoyageView): Notice[] {
  const { purse, port, papers, inPort } = ship;
  const notices: Notice[] = [];
  const addNotice = (kind: string, action: string, coppers: number = 0): void => {
    const [text, steps] = [
      createMessage(kind, { sum: createMoneyValue(coppers) }),
      [{ action, inputs: {} }],
    ];
    notices.push({ kind, text, provenance: "reconstructed", steps, onCard: kind === "unentered" });
  };
  if (purse && inPort && port?.mooring === "unentered") addNotice("unentered", "enter-port");
  if (purse?.dues) addNotice("harbour-dues", "pay-dues", purse.dues);
  if (papers?.refit) addNotice("refit-due", "refit-used", papers.refit);
  return notices;
}
