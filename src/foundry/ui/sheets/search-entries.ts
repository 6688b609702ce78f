/** The actions that the search box can find. */
import type { ActionDescriptor } from "../../../core/index.ts";
import { localize, localizeForBook } from "../../platform/localization.ts";
import type { Searchable } from "./search-ranking.ts";
import type { TabContext } from "./tab-context.ts";

export interface SearchEntry extends Searchable {
  action: string;
  /** The action's description or, if `isUnavailable`, the reason. */
  hint: string;
  inlineInput?: { name: string; label: string; value: unknown } | undefined;
  /**
   * `run` acts like the action's button, and `dialog` opens its dialog. `focus` moves the focus to
   * its control, for an action that needs the inputs of a row or a field.
   */
  mode: "run" | "dialog" | "focus";
}

const ROW_INPUT_KINDS: ReadonlySet<string> = new Set(["job", "rows", "plot"]);

function getEntryMode(descriptor: ActionDescriptor): SearchEntry["mode"] {
  const { group, isAttempt, ownedByCharacter, inputs } = descriptor;
  if (group || isAttempt || inputs.length === 0) return "run";
  return ownedByCharacter || inputs.some(({ kind }) => ROW_INPUT_KINDS.has(kind))
    ? "focus"
    : "dialog";
}

export function getActionKeywords(action: string): string {
  const key = `action.${action}.keywords`;
  return game.i18n.has(`BLUEWATER.${key}`) ? localize(key) : "";
}

export function buildSearchEntries(
  { buttons }: TabContext,
  quickIds: readonly string[],
  inlineValues: ReadonlyMap<string, string>,
): SearchEntry[] {
  return buttons.offers.map((offer) => {
    const { action, label, hint, refused, typed } = buttons.createGroupButton(offer, inlineValues);
    return {
      action,
      label,
      hint,
      description: localizeForBook(offer.book, `action.${action}.hint`),
      keywords: getActionKeywords(action),
      isQuick: quickIds.includes(action),
      isUnavailable: refused,
      inlineInput: typed,
      mode: getEntryMode(offer),
    };
  });
}
