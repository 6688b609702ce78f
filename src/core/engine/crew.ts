import * as v from "valibot";
import { Count, Signed } from "./process.ts";
import { FORMAT, FormatSchema } from "./format-version.ts";

/** The roles that make up the pool of hands. */
export const HAND_ROLES = ["rowers", "sailors", "marines"] as const;
export const OFFICER_ROLES = ["captain", "lieutenants", "mates"] as const;
export const ROLES = [...HAND_ROLES, ...OFFICER_ROLES] as const;
export type Role = (typeof ROLES)[number];

/** Only the fit work. The missing are in the water, fate unknown. */
export const CONDITIONS = ["fit", "wounded", "missing", "dead"] as const;
export type Condition = (typeof CONDITIONS)[number];

export const CREW_QUALITIES = ["landlubber", "green", "average", "trained", "crack"] as const;

/** The proficiencies that a voyage calls on. */
export const SKILLS = ["navigation", "piloting", "shipwright"] as const;
export type Skill = (typeof SKILLS)[number];

/** The sorts of crew that first-edition distinguishes. */
export const CREW_VESSEL_CLASSES = [
  "any-vessel",
  "small-boats",
  "galleys",
  "sailing-vessels",
] as const;
export const CREW_WATERS = ["any-waters", "salt-waters", "fresh-waters"] as const;
const UNRESTRICTED_TRAINING = { vesselClass: "any-vessel", waters: "any-waters" } as const;

const CurrentCrewSchema = v.strictObject({
  format: FormatSchema,
  quality: v.picklist(CREW_QUALITIES),
  muster: v.strictObject(
    v.entriesFromList(ROLES, v.strictObject(v.entriesFromList(CONDITIONS, Count))),
  ),
  names: v.strictObject(v.entriesFromList(OFFICER_ROLES, v.string())),
  /** How many aboard have each proficiency, and the best of their scores. */
  skills: v.strictObject(
    v.entriesFromList(SKILLS, v.strictObject({ people: Count, score: Count })),
  ),
  /** How many have Boating. */
  boaters: Count,
  training: v.optional(
    v.strictObject({
      vesselClass: v.picklist(CREW_VESSEL_CLASSES),
      waters: v.picklist(CREW_WATERS),
    }),
    UNRESTRICTED_TRAINING,
  ),
  health: v.strictObject({
    /** Consecutive days with no food at all, and with no water at all. */
    daysWithoutFood: v.optional(Count, 0),
    daysWithoutWater: v.optional(Count, 0),
    /** Days of short food or water, less the full days since. */
    shortDays: Count,
    /** Days without fresh food, and days with it towards the week that ends that count. */
    staleDays: Count,
    freshDays: Count,
    /** The hands aboard when scurvy broke out. */
    exposed: Count,
    /** Each week's cases, with the Strength and Constitution that they have lost. */
    scurvy: v.array(v.strictObject({ count: Count, lost: Count })),
  }),
  terms: v.strictObject({
    daysSinceLiberty: Count,
    daysAshore: Count,
    daysSincePayday: Count,
    /** By role, in copper-days (see `sea/wages.ts`), or `null` if no day has been recorded. */
    accruedWages: v.optional(v.nullable(v.strictObject(v.entriesFromList(ROLES, Count))), null),
    owedGold: Count,
    monthsOwed: Count,
    /** Hands who were taken by a press gang, and have not been paid since. */
    pressed: Count,
    /** Good omens, less bad ones, since their last liberty. */
    omens: Signed,
  }),
});
export type Crew = v.InferOutput<typeof CurrentCrewSchema>;

export function createCrewHealth(): Crew["health"] {
  return {
    daysWithoutFood: 0,
    daysWithoutWater: 0,
    shortDays: 0,
    staleDays: 0,
    freshDays: 0,
    exposed: 0,
    scurvy: [],
  };
}

/** The texts leave proficiencies to the characters aboard. These are house figures for officers. */
function createCrewDefaults(
  captained: boolean,
): Pick<Crew, "skills" | "boaters" | "health" | "terms"> {
  const createOfficerSkill = (score: number): Crew["skills"][Skill] =>
    captained ? { people: 1, score } : { people: 0, score: 0 };
  return {
    skills: {
      navigation: createOfficerSkill(14),
      piloting: { people: 1, score: captained ? 14 : 12 },
      shipwright: createOfficerSkill(12),
    },
    boaters: 1,
    health: createCrewHealth(),
    terms: {
      daysSinceLiberty: 0,
      daysAshore: 0,
      daysSincePayday: 0,
      accruedWages: null,
      owedGold: 0,
      monthsOwed: 0,
      pressed: 0,
      omens: 0,
    },
  };
}

const Format1 = v.looseObject({ format: v.literal(1) });
const Captained = v.object({
  muster: v.object({ captain: v.object({ fit: v.pipe(Count, v.minValue(1)) }) }),
});

function migrateCrew(stored: unknown): unknown {
  if (!v.is(Format1, stored)) return stored;
  return { ...stored, ...createCrewDefaults(v.is(Captained, stored)), format: 2 };
}

/** Reads a crew in any released format. */
export const CrewSchema = v.pipe(v.unknown(), v.transform(migrateCrew), CurrentCrewSchema);

export function createCrew(counts: Readonly<Partial<Record<Role, number>>>): Crew {
  const createRoleCounts = (role: Role): Record<Condition, number> => ({
    fit: counts[role] ?? 0,
    wounded: 0,
    missing: 0,
    dead: 0,
  });
  return {
    format: FORMAT,
    quality: "average",
    muster: {
      rowers: createRoleCounts("rowers"),
      sailors: createRoleCounts("sailors"),
      marines: createRoleCounts("marines"),
      captain: createRoleCounts("captain"),
      lieutenants: createRoleCounts("lieutenants"),
      mates: createRoleCounts("mates"),
    },
    names: { captain: "", lieutenants: "", mates: "" },
    training: { ...UNRESTRICTED_TRAINING },
    ...createCrewDefaults((counts.captain ?? 0) > 0),
  };
}

export function countFit(crew: Crew, roles: readonly Role[]): number {
  return roles.reduce((sum, role) => sum + getRoleMuster(crew, role).fit, 0);
}

/** The fit and the wounded. */
export function countRoleAboard({ fit, wounded }: Crew["muster"][Role]): number {
  return fit + wounded;
}

/** Reads named properties, because `muster[role]` with a varying key is several times slower. */
function getRoleMuster({ muster }: Crew, role: Role): Crew["muster"][Role] {
  if (role === "rowers") return muster.rowers;
  if (role === "sailors") return muster.sailors;
  if (role === "marines") return muster.marines;
  if (role === "captain") return muster.captain;
  return role === "lieutenants" ? muster.lieutenants : muster[role];
}

export function countAboard(crew: Crew, roles: readonly Role[]): number {
  return roles.reduce((sum, role) => sum + countRoleAboard(getRoleMuster(crew, role)), 0);
}

/** Kills up to `count` hands, each from the largest role, and returns the number killed. */
export function loseHands(crew: Crew, count: number): number {
  const lost = Math.min(count, countAboard(crew, HAND_ROLES));
  for (let left = lost; left > 0; left--) {
    const role = HAND_ROLES.reduce((a, b) =>
      countAboard(crew, [b]) > countAboard(crew, [a]) ? b : a,
    );
    changeCrewCondition(crew, role, 1, crew.muster[role].fit > 0 ? "fit" : "wounded", "dead");
  }
  return lost;
}

export function isOfficer(role: Role): boolean {
  return OFFICER_ROLES.some((officerRole) => officerRole === role);
}

/** Moves people of one role from one condition to another. */
export function changeCrewCondition(
  crew: Crew,
  role: Role,
  count: number,
  from: Condition,
  to: Condition,
): void {
  crew.muster[role][from] -= count;
  crew.muster[role][to] += count;
}
