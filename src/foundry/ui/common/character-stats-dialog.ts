import { readTypedNumber } from "../../../core/internal.ts";
import { type FormValues, promptForm, type Field } from "./form.ts";
import { localize } from "../../platform/localization.ts";
import {
  ARMOURS,
  type StatName,
  type GameSystemStats,
  STAT_LIMITS,
  parseCharacterStats,
} from "../../game-systems/character-stats.ts";

function createStatField(name: StatName, value: unknown): Field {
  const field = { name, value, label: localize(`figure.${name}`) };
  if (name !== "armour") return field;
  return {
    ...field,
    options: ARMOURS.map((id) => ({ value: id, label: localize(`armour.${id}`) })),
  };
}

/** Prompts until every stat is valid, preserving input. Returns `undefined` if dismissed. */
export async function promptForStats(
  characterName: string,
  names: readonly StatName[],
  initialValues: FormValues,
  problem: string = "",
): Promise<GameSystemStats | undefined> {
  const answers = await promptForm({
    title: localize("figures.title", { name: characterName }),
    hint: localize("figures.hint"),
    confirm: localize("figures.remember"),
    problem,
    fields: names.map((name) => createStatField(name, initialValues[name])),
  });
  if (!answers) return undefined;
  const typed = { ...answers };
  for (const name of names) {
    if (name === "armour") continue;
    const [value, { min, max }] = [readTypedNumber(String(answers[name])), STAT_LIMITS[name]];
    if (typeof value !== "number" || !Number.isInteger(value) || value < min || value > max) {
      const figure = localize(`figure.${name}`);
      return promptForStats(
        characterName,
        names,
        answers,
        localize("figures.bad", { figure, least: min, most: max }),
      );
    }
    typed[name] = value;
  }
  return parseCharacterStats(typed);
}
