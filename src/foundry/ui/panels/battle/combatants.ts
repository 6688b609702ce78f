/** The scene's ships that use turn-based battles, with the data and actions available to this user. */
import {
  battleOf,
  type BattleView,
  type Fleet,
  type LocalizableMessage,
  type SuggestedCommand,
  summarize,
} from "../../../../core/index.ts";
import { loadFleetOnViewedScene } from "../../../documents/fleet/load-fleet.ts";
import { canObserveActor } from "../../../documents/actors/read-state.ts";
import type { ModuleActor } from "../../../platform/actor-lookup.ts";
import { getViewedScene, getShipTokensByUuid } from "../../../documents/tokens/tokens.ts";
import { type Button, type Buttons, createActionButtons } from "../../common/action-buttons.ts";
import { formatValue, localize, localizeTerm } from "../../../platform/localization.ts";

export interface Combatant {
  actor: ModuleActor;
  name: string;
  fleet: Fleet;
  battle: BattleView;
  buttons: Buttons;
}

export function localizeMessages(...phrases: LocalizableMessage[]): string {
  return phrases.map(({ code, values }) => localize(code, values)).join(" ");
}

/**
 * While a battle is running, returns only ships that are in one. Hidden ships sort last, because
 * the first ship issues battle-wide commands and so joins any battle that is started.
 */
export function getBattleCombatants(): Combatant[] {
  const tokens = [...getShipTokensByUuid(getViewedScene())].toSorted(
    ([, a], [, b]) => +a.hidden - +b.hidden,
  );
  // The ships of one battle are one fleet, which is read once.
  const fleets: Fleet[] = [];
  const loadFleet = (actor: ModuleActor): Fleet | undefined => {
    const known = fleets.find(({ ships }) => actor.uuid in ships);
    if (known) return known;
    const read = loadFleetOnViewedScene(actor);
    if (!read.ok) return undefined;
    fleets.push(read.value);
    return read.value;
  };
  const all = tokens.flatMap(([uuid, token]): Combatant[] => {
    const { actor } = token;
    const fleet = loadFleet(actor);
    const battle = fleet && battleOf(fleet, uuid);
    if (!fleet || !battle) return [];
    const name = actor.visible ? (actor.isToken ? token : actor).name : localize("fleet.unknown");
    return [
      {
        actor,
        name,
        fleet,
        battle,
        buttons: createActionButtons(actor, fleet, summarize(fleet, uuid)),
      },
    ];
  });
  const running = all.filter(({ battle }) => battle.running);
  return running.length > 0 ? running : all;
}

function buildStepButtons(
  { buttons, actor }: Combatant,
  steps: readonly SuggestedCommand[],
): (Button & { opensDialog: boolean; showsOdds: boolean })[] {
  return steps.flatMap(({ action, inputs }) => {
    const button = buttons.getButton(action, inputs);
    if (!button) return [];
    const { target } = inputs;
    const label = target
      ? localize("battle.step-at", {
          step: button.label,
          name: formatValue({ ship: String(target) }),
        })
      : button.label;
    const key = `${actor.uuid.replaceAll(".", "-")}-${button.key}`;
    const hasInlineInput = buttons.offer(action)?.inlineInput !== undefined;
    return [{ ...button, key, label, opensDialog: hasInlineInput, showsOdds: button.hasOdds }];
  });
}

function buildCombatantRow(combatant: Combatant, atTheHelm: boolean): object {
  const { actor, name, fleet, battle, buttons } = combatant;
  const { status, hull, vessel, notices } = summarize(fleet, actor.uuid);
  const steps = battle.steps.filter(
    ({ action }) => !atTheHelm || !buttons.offer(action)?.previewed,
  );
  const tags = new Set([
    ...(status === "afloat" ? [] : [status]),
    ...notices.map(({ kind }) => kind),
  ]);
  return {
    uuid: actor.uuid,
    name,
    known: actor.visible,
    awaited: battle.awaited,
    steps: buildStepButtons(combatant, steps),
    ...(canObserveActor(game.user, actor) && {
      hull: [localizeTerm(vessel), localize("sheet.hull-of", hull)]
        .filter((part) => part !== name)
        .join(" · "),
      figures: localizeMessages(...battle.figures),
      tags: [...tags].map(localizeTerm),
    }),
  };
}

export function buildBattleView(
  all: readonly Combatant[],
  atTheHelm: ModuleActor | undefined,
): object {
  const [first] = all;
  if (!getViewedScene()) return { empty: localize("scene.none") };
  if (!first) return { empty: localize("battle.empty"), mayLaunch: game.user.isGM };
  const { title, phases, prompt, wind } = first.battle;
  const findFirstButtons = (
    ships: readonly Combatant[],
    steps: "sideSteps" | "tableSteps",
  ): object[] =>
    ships
      .map((combatant) => buildStepButtons(combatant, combatant.battle[steps]))
      .find(({ length }) => length > 0) ?? [];
  const sides = [...Map.groupBy(all, ({ battle }) => battle.side)].toSorted(([a], [b]) =>
    a.localeCompare(b),
  );
  return {
    title: localizeMessages(title),
    phases: phases.map(({ id, now: isCurrent }) => ({ label: localizeTerm(id), now: isCurrent })),
    prompt: localizeMessages(prompt),
    wind: wind && {
      text: localizeMessages(wind.text),
      arrow: wind.bearing !== undefined && { bearing: wind.bearing },
    },
    sides: sides.map(([id, ships]) => ({
      id,
      name: localizeTerm(id),
      steps: findFirstButtons(ships, "sideSteps"),
      ships: ships.map((combatant) => buildCombatantRow(combatant, combatant.actor === atTheHelm)),
    })),
    steps: findFirstButtons(all, "tableSteps"),
  };
}
