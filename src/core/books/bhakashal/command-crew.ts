/** The captain, command crew and caster, and the crew's loyalty to each. */
import type { Action } from "../../engine/action.ts";
import type { Modifier } from "../../engine/events.ts";
import { defineChoiceInput, defineTextInput, defineIntegerInput } from "../../engine/inputs.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import { createTermValue, type Values } from "../../engine/message.ts";
import { normalizeId } from "../../engine/parse-inputs.ts";
import { HOUSE } from "../../engine/event-options.ts";
import { countAboard, HAND_ROLES } from "../../engine/crew.ts";
import { findBestPostHolder } from "../../rules/characters/posts.ts";
import {
  action,
  defineSettingAction,
  type Ship,
  getVesselType,
  type BhakashalView,
} from "./state.ts";
import { CAPTAINS, TRADES } from "./tables.ts";

export const BONDS = [
  "crew-to-captain",
  "officers-to-captain",
  "crew-to-officers",
  "crew-to-caster",
] as const;
const SHORT_DAY_MODIFIER = -2;
const SAME_PEOPLE_BONUS = 5;

export function getCaptainLevel({ ship, crew }: BhakashalView): number {
  const byCrew =
    (getVesselType(ship).captain ?? 0) + Math.floor(countAboard(crew, HAND_ROLES) / 10);
  return (
    findBestPostHolder(ship, ["captain"], ({ level }) => level)?.value ??
    ship.command.captainLevel ??
    byCrew
  );
}

/** Returns magic item counts, rounded to match the captain and caster of the text's example. */
export function getMagicItemCounts(level: number): Values {
  return { permanent: Math.floor(level / 3), temporary: Math.ceil(level / 2) };
}

function isSamePeople(a: string, b: string): boolean {
  return a !== "" && normalizeId(a) === normalizeId(b);
}

/** The text gives the bonus to officers who match the crew, and its example to those who match the captain. */
export function getLoyaltyModifiers(
  { ship, crew }: BhakashalView,
  bond: (typeof BONDS)[number],
): Modifier[] {
  const { crewPeople, captainPeople, officersPeople } = ship.command;
  const { captainLoyalty, casterLoyalty } = ship.loyalty;
  const [experienceBonus, isAlike] = (
    {
      "crew-to-captain": [captainLoyalty, isSamePeople(crewPeople, captainPeople)],
      "officers-to-captain": [captainLoyalty, isSamePeople(officersPeople, captainPeople)],
      "crew-to-officers": [0, isSamePeople(crewPeople, officersPeople)],
      "crew-to-caster": [casterLoyalty, false],
    } as const
  )[bond];
  return createModifiers(
    ["past-experience", experienceBonus],
    ["own-people", isAlike && SAME_PEOPLE_BONUS],
    ["privation", SHORT_DAY_MODIFIER * crew.health.shortDays],
  );
}

/** The caster's bonus on reaction rolls with the crew. */
export function getCasterReactionBonus({ command }: Ship): number {
  const { casterPeople, crewPeople, captainPeople, officersPeople } = command;
  if (isSamePeople(casterPeople, crewPeople)) return 2 * SAME_PEOPLE_BONUS;
  return isSamePeople(casterPeople, captainPeople) && isSamePeople(casterPeople, officersPeople)
    ? SAME_PEOPLE_BONUS
    : 0;
}

const checkLoyaltyAction = action({
  id: "check-loyalty",
  group: "loyalty",
  gmOnly: true,
  inputs: { bond: defineChoiceInput(BONDS, "crew-to-captain") },
  resolve(context, { bond }) {
    const holds = context.rollChance("loyalty", context.ship.loyalty.baseLoyalty, {
      modifiers: getLoyaltyModifiers(context, bond),
      ...HOUSE,
    });
    context.emitEvent(
      holds ? "loyalty-holds" : "loyalty-fails",
      { bond: createTermValue(bond) },
      { secret: true },
    );
  },
});

const [NAME_INPUT, BONUS_INPUT, LEVEL_INPUT, PERCENT_INPUT] = [
  defineTextInput(null),
  defineIntegerInput(-10, 10, null),
  defineIntegerInput(0, 100, null),
  defineIntegerInput(-100, 100, null),
];

export const COMMAND_ACTIONS: readonly Action<Ship>[] = [
  checkLoyaltyAction,
  defineSettingAction("set-command", "command", {
    captainClass: defineChoiceInput(CAPTAINS, null),
    captainLevel: LEVEL_INPUT,
    pilotSkill: BONUS_INPUT,
    pilotWits: defineIntegerInput(0, 10, null),
    shipwright: BONUS_INPUT,
    crewPeople: NAME_INPUT,
    captainPeople: NAME_INPUT,
    officersPeople: NAME_INPUT,
    casterPeople: NAME_INPUT,
    casterClass: NAME_INPUT,
    casterLevel: LEVEL_INPUT,
  }),
  defineSettingAction(
    "set-trades",
    "trades",
    Object.fromEntries(TRADES.map((id) => [id, defineIntegerInput(0, 5000, null)])),
  ),
  {
    ...defineSettingAction("set-loyalty", "loyalty", {
      baseLoyalty: PERCENT_INPUT,
      captainLoyalty: PERCENT_INPUT,
      casterLoyalty: PERCENT_INPUT,
    }),
    gmOnly: true,
  },
];
