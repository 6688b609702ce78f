import { localizeTerm } from "../../platform/localization.ts";

/** Returns the options of a select whose values are term ids. */
export function buildTermOptions(ids: readonly string[], selectedId: string): object[] {
  return ids.map((id) => ({ value: id, label: localizeTerm(id), selected: id === selectedId }));
}

export function matchesFilter(text: string, filter: string): boolean {
  return text.toLowerCase().includes(filter.trim().toLowerCase());
}
