import type { Actor } from "./actor.ts";
import { readPaths, gameSystem } from "./game-systems.ts";
import { getProperty } from "./utils.ts";

function evaluateTerm(term: string): number {
  const sides = /^1d(\d+)$/.exec(term.trim())?.[1];
  const { randomUniform } = (Reflect.get(globalThis, "CONFIG") as Config).Dice;
  return sides ? Math.ceil((1 - randomUniform()) * Number(sides)) : Number(term);
}

interface Config {
  Dice: { randomUniform: () => number };
}

/** What the game system's own button in the combat tracker rolls. */
export function rollSystemInitiative({ system }: Actor): number {
  readPaths(system, gameSystem.initiative);
  return gameSystem.formula
    .replaceAll(/@([\w.]+)/g, (_, path: string) =>
      String((getProperty(system, path) ?? 0) as number | string),
    )
    .split("+")
    .reduce((sum, term) => sum + evaluateTerm(term), 0);
}
