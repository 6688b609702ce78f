/** Small pieces that several tabs are made of. */
import type { Fact } from "../../../core/internal.ts";
import { getProvenanceMark, localize, formatModifier } from "../../platform/localization.ts";

export function buildFactViews(facts: readonly Fact[]): object[] {
  return facts
    .filter(({ secret }) => game.user.isGM || !secret)
    .map(({ label, text, provenance, secret, modifiers = [] }) => ({
      id: label,
      label: localize(`particular.${label}.label`),
      text: [
        localize(`particular.${text.code}.text`, text.values),
        ...modifiers.map(formatModifier),
      ].join(" · "),
      mark: getProvenanceMark(provenance),
      secret,
    }));
}
