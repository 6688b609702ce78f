/** Book-specific sheet content. Each `LocalizableMessage` code is a full language key. */
import type { Modifier } from "./events.ts";
import type { LocalizableMessage, Value } from "./message.ts";
import type { Stat, SuggestedCommand } from "./summary.ts";

export interface Fact extends Stat {
  /** What has gone into its figure. */
  modifiers?: readonly Modifier[];
  secret?: boolean;
}

/** Inputs of an action, shown with their present values and changed in place. */
export interface Fields {
  action: string;
  values: SuggestedCommand["inputs"];
  /** Inputs that go with every change. */
  fixed?: SuggestedCommand["inputs"];
}

/** A row of a table, with its buttons at the end. */
export interface Line {
  cells: readonly (Value | LocalizableMessage | Fields)[];
  steps?: (SuggestedCommand & { label?: LocalizableMessage; icon?: string })[];
}

/** A heading and what is under it. One that has nothing for its reader is left out. */
export interface Section {
  /** It gives the heading, and the section has the buttons of the actions in this group. */
  group: string;
  aside?: LocalizableMessage;
  /** Sentences that go first. They are `urgent` if they are bad news. */
  lead?: { id: string; text: readonly LocalizableMessage[]; urgent?: boolean };
  fields?: readonly Fields[];
  facts?: readonly Fact[];
  /** Each column's heading is at `column.<id>`. With no lines it is left out. */
  table?: { columns: readonly string[]; lines: readonly Line[] };
  /** Buttons that are no action of the rules, for anyone who sees the section. */
  tools?: readonly string[];
  note?: LocalizableMessage;
  /** Only the GM sees any of it. */
  secret?: boolean;
}

export interface Layout {
  /** Always visible, beside hull and speed. */
  readings?: readonly Stat[];
  helm?: readonly Section[];
  deck?: readonly Section[];
  /** For a book without the shared rules of chases and boarding. */
  fight?: readonly Section[];
  hold?: readonly Section[];
  repairs?: readonly Section[];
  perils?: readonly Section[];
}

/** Sections that have nothing but their buttons. */
export function createButtonSections(...ids: readonly string[]): Section[] {
  return ids.map((group) => ({ group }));
}
