/** The sections that a book declares for a tab, as this user sees them. */
import type { Section } from "../../../core/internal.ts";
import type { LocalizableMessage } from "../../../core/index.ts";
import { localize, localizeForBook } from "../../platform/localization.ts";
import type { TabContext } from "./tab-context.ts";
import { buildCommandFields } from "./fields.ts";
import { buildFactViews } from "./shared-views.ts";
import { buildTableView, buildToolViews } from "./table-view.ts";
import { listUnlinkedPortNames } from "../../documents/ports/fleet-ports.ts";

function localizeOptional(text: LocalizableMessage | undefined): string {
  return text ? localize(text.code, text.values) : "";
}

export function buildSectionViews(
  tabContext: TabContext,
  sections: readonly Section[] = [],
): object[] {
  return sections.flatMap(({ group, aside, lead, note, secret, ...section }) => {
    if (secret && !game.user.isGM) return [];
    const fields = (section.fields ?? []).flatMap(({ action, values }) =>
      buildCommandFields(tabContext.buttons, action, values),
    );
    const [facts, buttons] = [buildFactViews(section.facts ?? []), tabContext.inGroup(group)];
    const linkButtons =
      group === "harbour" &&
      listUnlinkedPortNames(tabContext.fleet, tabContext.actor.uuid).length > 0
        ? tabContext.buttons.getToolButtons("link-ports")
        : [];
    const table = buildTableView(tabContext, section.table);
    if (!lead && !table && fields.length + facts.length + buttons.length === 0) return [];
    return {
      group,
      secret,
      title: localizeForBook(tabContext.summary.book, `group.${group}`),
      aside: localizeOptional(aside),
      lead: lead && { ...lead, text: lead.text.map(localizeOptional).join(" ") },
      fields,
      facts,
      table,
      tools: buildToolViews(section.tools),
      note: localizeOptional(note),
      buttons: [...buttons, ...linkButtons],
    };
  });
}
