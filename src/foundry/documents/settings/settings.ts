/** One entry in Foundry's own settings for each ruling and optional rule. */
import { ruleOptions } from "../../../core/index.ts";
import { MODULE } from "../../platform/ids.ts";

const WORLD_TIME = "move-world-time";

/** Foundry's types want every key declared, and the core's options are known only when it runs. */
interface Settings {
  register(scope: string, key: string, config: object): void;
  get(scope: string, key: string): string | boolean;
}

function getSettings(): Settings {
  return game.settings as unknown as Settings;
}

export function registerSettings(onChange: () => void): void {
  const worldTime = { id: WORLD_TIME, default: true, choices: undefined };
  for (const { id, default: initial, choices } of [worldTime, ...ruleOptions()]) {
    getSettings().register(MODULE, id, {
      name: `BLUEWATER.option.${id}.name`,
      hint: `BLUEWATER.option.${id}.hint`,
      scope: "world",
      config: true,
      type: choices ? String : Boolean,
      default: initial,
      ...(choices && {
        choices: Object.fromEntries(choices.map((choice) => [choice, `BLUEWATER.term.${choice}`])),
      }),
      onChange,
    });
  }
}

/** The options that differ from their defaults. A choice that no longer exists is ignored. */
export function getChangedOptions(): Record<string, string | boolean> {
  const changedOptions = ruleOptions().flatMap(({ id, default: initial, choices }) => {
    const value = getSettings().get(MODULE, id);
    const isValidChoice = choices?.includes(String(value)) ?? true;
    return isValidChoice && value !== initial ? [[id, value] as const] : [];
  });
  return Object.fromEntries(changedOptions);
}

export function isWorldTimeEnabled(): boolean {
  return getSettings().get(MODULE, WORLD_TIME) === true;
}
