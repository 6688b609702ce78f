import {
  type Book,
  CONDITIONS,
  countFit,
  CREW_QUALITIES,
  HAND_ROLES,
  OFFICER_ROLES,
  ROLES,
  SKILLS,
} from "../../../core/internal.ts";
import type { Crew, Summary } from "../../../core/index.ts";
import { formatNumber, localize, localizeTerm } from "../../platform/localization.ts";

export function buildSelectOptions(ids: readonly string[], selected: unknown): object[] {
  return ids.map((id) => ({ value: id, label: localizeTerm(id), selected: id === selected }));
}

/** The muster for the Crew sheet and the Deck tab. With `book`, omits what that book does not use. */
export function buildMusterView(crew: Crew, editable: boolean, book?: Book): object {
  const hasAction = (action: string): boolean =>
    book?.actions.some(({ id }) => id === action) ?? true;
  const buildCell = (
    action: string,
    name: string,
    fixedInputs: Record<string, string>,
    count: number,
  ): object => {
    const terms = Object.values(fixedInputs);
    const labelParts = [
      ...terms.map(localizeTerm),
      ...(name === "count" ? [] : [localize(`input.${name}`)]),
    ];
    const key = [name, ...terms].join("-");
    const inputs = JSON.stringify(fixedInputs);
    return { key, action, name, inputs, count, label: labelParts.join(", "), locked: !editable };
  };
  return {
    locked: !editable,
    hands: localize("crew.hands", { count: countFit(crew, HAND_ROLES) }),
    qualities: hasAction("rate-crew") && buildSelectOptions(CREW_QUALITIES, crew.quality),
    roles: {
      headings: [localize("input.role"), ...CONDITIONS.map(localizeTerm)],
      rows: ROLES.map((role) => ({
        label: localizeTerm(role),
        cells: CONDITIONS.map((condition) =>
          buildCell("muster", "count", { role, condition }, crew.muster[role][condition]),
        ),
      })),
    },
    skills: hasAction("rate-skill") && {
      headings: ["skill", "people", "score"].map((name) => localize(`input.${name}`)),
      rows: [
        ...SKILLS.map((skill) => ({
          label: localizeTerm(skill),
          cells: (["people", "score"] as const).map((name) =>
            buildCell("rate-skill", name, { skill }, crew.skills[skill][name]),
          ),
        })),
        {
          label: localizeTerm("boating"),
          cells: [buildCell("rate-crew", "boaters", {}, crew.boaters)],
        },
      ],
    },
    officers: OFFICER_ROLES.map((role) => ({
      role,
      label: localizeTerm(role),
      inputs: JSON.stringify({ role }),
      name: crew.names[role],
    })),
  };
}

export function buildDutiesView({ duties }: Summary): object[] {
  return duties.map(({ duty, hands }) => ({
    label: localizeTerm(duty),
    hands: formatNumber(hands),
  }));
}
