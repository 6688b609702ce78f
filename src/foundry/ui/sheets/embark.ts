/** Puts characters aboard a ship or overboard. */
import { type ModuleActor, isCharacter } from "../../platform/actor-lookup.ts";
import { dispatchCommand } from "../../commands/dispatch.ts";
import { promptUntilAccepted } from "../common/form.ts";
import { askForFigures } from "../common/character-stats-prompt.ts";
import { localize, localizeRefusal, showWarning } from "../../platform/localization.ts";

/** Stats that determine survival, so defaults must not be used for them. */
const REQUIRED_STATS = ["level", "str", "dex", "con", "deathSave", "armour", "load"] as const;

export async function embarkCharacters(
  ship: ModuleActor,
  actors: readonly Actor.Implementation[],
  overboard: boolean,
): Promise<void> {
  if (actors.some(({ pack }) => pack)) return showWarning(localize("party.import-first"));
  for (const actor of actors) if (!(await askForFigures(actor, REQUIRED_STATS))) return undefined;
  const characters = actors.map(({ uuid }) => ({ id: uuid }));
  const command = { action: "embark", characters, overboard };
  const result = await dispatchCommand(ship, command);
  if (result.ok) return undefined;
  const problem = localizeRefusal(result.reason);
  if (!result.reason.forceable || !game.user.isGM) return showWarning(problem);
  const form = {
    title: localize("action.embark.label"),
    confirm: localize("dialog.force"),
    problem,
    fields: [],
  };
  return promptUntilAccepted(form, () => dispatchCommand(ship, { ...command, force: true }));
}

export async function putOverboard(ship: ModuleActor): Promise<void> {
  const tokens = canvas.ready ? (canvas.tokens?.controlled ?? []) : [];
  const selected = new Set(
    tokens.flatMap(({ actor }) => (actor && isCharacter(actor) ? [actor] : [])),
  );
  return selected.size > 0
    ? embarkCharacters(ship, [...selected], true)
    : showWarning(localize("party.none-selected"));
}
