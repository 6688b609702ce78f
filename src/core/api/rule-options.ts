/** Lists and validates rule options and table overrides. */
import { BOOKS, BUILT_IN_LIBRARY } from "../books/index.ts";
import { quoteInput, type Refusal, createRefusal } from "../engine/message.ts";
import type { RuleOption, Rules, TableOverride } from "../engine/rule-options.ts";
import { parseTableOverride } from "../engine/table-override.ts";
import type { BookLibrary } from "../engine/book-library.ts";

export function ruleOptions(): RuleOption[] {
  return [...new Set(BOOKS.flatMap(({ options }) => options))];
}

/** Validates a table override. `key` is `<book>/<table>`. */
export function checkTable(key: string, draft: TableOverride): Refusal | undefined {
  for (const book of BOOKS) {
    const table = book.tables.find(({ id }) => `${book.id}/${id}` === key);
    const read = table && parseTableOverride(table, draft);
    if (read) return read.ok ? undefined : read.reason;
  }
  return createRefusal("no-such-table", { id: quoteInput(key) });
}

export function checkOptions(
  { options = {} }: Rules,
  library: BookLibrary = BUILT_IN_LIBRARY,
): Refusal | undefined {
  for (const [id, value] of Object.entries(options)) {
    const option = library.options.get(id);
    if (!option) return createRefusal("no-such-option", { id: quoteInput(id) });
    const values: readonly unknown[] = option.choices ?? [true, false];
    if (values.includes(value)) continue;
    return createRefusal("not-an-option", {
      input: id,
      given: quoteInput(value),
      options: values.join(", "),
    });
  }
  return undefined;
}
