import { type Action, createActionFactory } from "../../engine/action.ts";
import {
  defineChoiceInput,
  type InputSpecs,
  type InputValues,
  defineTextInput,
  defineIntegerInput,
} from "../../engine/inputs.ts";
import { quoteInput, type Refusal, createRefusal, createTermValue } from "../../engine/message.ts";
import {
  changeCrewCondition,
  type Condition,
  CONDITIONS,
  countAboard,
  type Crew,
  CREW_QUALITIES,
  OFFICER_ROLES,
  type Role,
  ROLES,
  SKILLS,
} from "../../engine/crew.ts";
import { getOwnProperty } from "../../engine/ship.ts";

export const MAX_IN_A_ROLE = 5000;

/** Returns how many more people `role` can have aboard before it reaches `MAX_IN_A_ROLE`. */
export function getRoleVacancyCount(crew: Crew, role: Role): number {
  return Math.max(0, MAX_IN_A_ROLE - countAboard(crew, [role]));
}

export function checkRoleLimit(crew: Crew, role: Role, addedCount: number): Refusal | undefined {
  const free = getRoleVacancyCount(crew, role);
  if (addedCount <= free) return undefined;
  return createRefusal("role-limit", { role: createTermValue(role), max: MAX_IN_A_ROLE, free });
}

/**
 * Setting `fit` adds or removes people. Any other `condition` moves them: a lower `count` makes them fit
 * again, and a higher one takes the fit first and then the rest of the living.
 */
function setMusterCount(
  crew: Crew,
  role: Role,
  condition: Condition,
  count: number,
): Refusal | void {
  const counts = crew.muster[role];
  if (condition === "fit") {
    counts.fit = count;
    return undefined;
  }
  const sources = CONDITIONS.filter((source) => source !== condition && source !== "dead");
  const max = sources.reduce((sum, source) => sum + counts[source], counts[condition]);
  if (count > max)
    return createRefusal("too-few-to-move", {
      role: createTermValue(role),
      condition: createTermValue(condition),
      max,
    });
  const free = Math.max(0, MAX_IN_A_ROLE - counts.fit);
  if (counts[condition] - count > free)
    return createRefusal("role-limit", { role: createTermValue(role), max: MAX_IN_A_ROLE, free });
  // A negative amount moves people back to the first source, which is `fit`.
  for (const source of sources)
    changeCrewCondition(
      crew,
      role,
      Math.min(counts[source], count - counts[condition]),
      source,
      condition,
    );
  return undefined;
}

/** An edit to a crew record. It also applies to a crew that has no ship. */
export interface CrewEdit<Specs extends InputSpecs = InputSpecs> {
  readonly id: string;
  readonly inputs: Specs;
  apply(crew: Crew, inputs: InputValues<Specs>): Refusal | void;
}

function defineCrewEdit<const Specs extends InputSpecs>(declared: CrewEdit<Specs>): CrewEdit {
  return declared;
}

export const CREW_EDITS: readonly CrewEdit[] = [
  defineCrewEdit({
    id: "muster",
    inputs: {
      role: defineChoiceInput(ROLES, "sailors"),
      condition: defineChoiceInput(CONDITIONS, "fit"),
      count: defineIntegerInput(0, MAX_IN_A_ROLE, null),
    },
    apply(crew, { role, condition, count }) {
      return count === null ? undefined : setMusterCount(crew, role, condition, count);
    },
  }),
  defineCrewEdit({
    id: "rate-crew",
    inputs: {
      quality: defineChoiceInput(CREW_QUALITIES, null),
      boaters: defineIntegerInput(0, MAX_IN_A_ROLE, null),
    },
    apply(crew, { quality, boaters }) {
      crew.quality = quality ?? crew.quality;
      crew.boaters = boaters ?? crew.boaters;
    },
  }),
  defineCrewEdit({
    id: "rate-skill",
    inputs: {
      skill: defineChoiceInput(SKILLS, "navigation"),
      people: defineIntegerInput(0, MAX_IN_A_ROLE, null),
      score: defineIntegerInput(0, 30, null),
    },
    apply({ skills }, { skill, people, score }) {
      const known = skills[skill];
      // A nonzero score implies at least one person with the skill.
      known.people = people ?? Math.max(known.people, score ? 1 : 0);
      known.score = score ?? known.score;
    },
  }),
  defineCrewEdit({
    id: "name-officers",
    inputs: { role: defineChoiceInput(OFFICER_ROLES, "captain"), name: defineTextInput(null) },
    apply(crew, { role, name }) {
      crew.names[role] = name ?? crew.names[role];
    },
  }),
];

const defineAction = createActionFactory();

const takeCrewAction = defineAction({
  id: "take-crew",
  allowedWhenSunk: true,
  inputs: { crew: defineTextInput(""), name: defineTextInput("") },
  resolve(context, { crew, name }) {
    if (!getOwnProperty(context.commandContext.fleet.crews, crew))
      return createRefusal("no-such-crew", { id: quoteInput(crew) });
    // A crew works one ship at a time.
    for (const { ship } of context.commandContext.getShips()) {
      if (ship.crewLink?.id === crew) ship.crewLink = null;
    }
    context.ship.crewLink = { id: crew, name };
    return undefined;
  },
});

const releaseCrewAction = defineAction({
  id: "release-crew",
  allowedWhenSunk: true,
  inputs: {},
  checkPreconditions: ({ ship }) => (ship.crewLink ? undefined : createRefusal("own-crew")),
  resolve(context) {
    context.ship.crewLink = null;
  },
});

export const MUSTER_ACTIONS: readonly Action[] = [
  ...CREW_EDITS.map((crewEdit) =>
    defineAction({
      id: crewEdit.id,
      allowedWhenSunk: true,
      inputs: crewEdit.inputs,
      resolve: (context, inputs) => crewEdit.apply(context.crew, inputs),
    }),
  ),
  takeCrewAction,
  releaseCrewAction,
];

/** For a book whose crews have no quality and no proficiencies. */
export const UNRATED_MUSTER_ACTIONS: readonly Action[] = MUSTER_ACTIONS.filter(
  ({ id }) => id !== "rate-crew" && id !== "rate-skill",
);
