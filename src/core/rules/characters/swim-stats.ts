/** A character's swimming stats, derived from armour and load. */
import type { Person } from "../../engine/character-state.ts";

const DEFAULT_MOVE = 12;
const MAX_COINS = 200;
const LEATHER_COINS = 50;
const DIVING_INCHES = 2;
const SURFACING_INCHES = 2;

/**
 * Rows of [minimum Strength, weight allowance in coins (reconstructed), speed bonus in inches
 * (house)].
 */
const STRENGTH = [
  [19, 1000, 3],
  [18, 750, 2],
  [17, 500, 1],
  [16, 350, 1],
  [14, 200, 0],
  [12, 100, 0],
  [8, 0, 0],
  [6, -150, 0],
  [4, -250, 0],
] as const;
const WEAKEST = [0, -350, 0] as const;

export interface Swimmer {
  load: number;
  armour: Person["figures"]["armour"];
  /** The load, including armour, that determines the interval between drowning checks. */
  coins: number;
  /** The text names these without thresholds. House: they change at 50, 100 and 200 coins. */
  burden: "unencumbered" | "lightly-laden" | "moderately-laden" | "heavily-laden";
  swims: boolean;
  /** In inches a round. */
  speeds: Record<"surface" | "beneath" | "diving" | "surfacing" | "bottom", number>;
  /** Base endurance. `stamina` is its multiplier for the load. */
  enduranceTurns: number;
  stamina: number;
}

function getBurden(coins: number, armour: Swimmer["armour"]): Swimmer["burden"] {
  if (coins >= 200 || armour === "metal-armour") return "heavily-laden";
  if (coins >= 100 || armour === "magic-armour") return "moderately-laden";
  return coins >= 50 ? "lightly-laden" : "unencumbered";
}

export function getSwimStats({ own, figures, shed }: Person): Swimmer {
  const load = shed === "nothing" ? (own.load ?? figures.load) : 0;
  const armour = shed === "all" ? "no-armour" : (own.armour ?? figures.armour);
  const coins = load + (armour === "no-armour" ? 0 : LEATHER_COINS);
  const burden = getBurden(coins, armour);
  const [, allowance, inches] = STRENGTH.find(([min]) => figures.str >= min) ?? WEAKEST;
  const swims = armour !== "metal-armour" && load <= MAX_COINS + allowance / 10;
  const [bottom, unladen] = [(own.move ?? DEFAULT_MOVE) / 3, burden === "unencumbered" ? 2 : 1];
  const surface = !swims ? 0 : armour === "magic-armour" ? 1 : bottom * unladen + inches;
  const sinking = burden === "heavily-laden" ? 3 : burden === "moderately-laden" ? 2 : 1;
  return {
    load,
    armour,
    coins,
    burden,
    swims,
    speeds: {
      surface,
      beneath: Math.ceil((2 * surface) / 3),
      diving: DIVING_INCHES * sinking,
      surfacing: swims ? SURFACING_INCHES * unladen : 0,
      bottom,
    },
    enduranceTurns: figures.level + figures.con,
    stamina: burden === "heavily-laden" ? 0.5 : unladen,
  };
}

/** Returns the number of rounds for which `person` can hold their breath. */
export function getBreathRounds(person: Person, deepBreath: boolean, exerted: boolean): number {
  const strenuous = exerted || getSwimStats(person).burden === "heavily-laden";
  const halveRoundsIf = (rounds: number, halve: boolean): number =>
    halve ? Math.ceil(rounds / 2) : rounds;
  return Math.max(
    1,
    halveRoundsIf(halveRoundsIf(Math.floor(person.figures.con / 3), !deepBreath), strenuous),
  );
}
