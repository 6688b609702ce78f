/** Evading a pursuer. */
import type { Action } from "../../engine/action.ts";
import type { Modifier } from "../../engine/events.ts";
import {
  SHIP_ID_INPUT,
  defineChoiceInput,
  defineBooleanInput,
  defineIntegerInput,
} from "../../engine/inputs.ts";
import { collectModifiers, type Term } from "../../engine/modifiers.ts";
import { createShipValue, createRefusal } from "../../engine/message.ts";
import { ROUND } from "../../engine/time-units.ts";
import { getRangeFeet } from "./range.ts";
import { getBestExpert } from "../voyage/proficiency-checks.ts";
import { getCurrentLeg } from "../voyage/voyage-progress.ts";
import { rollPiloting } from "../voyage/piloting.ts";
import { CONDITION_RULES, isStorm } from "../voyage/wind.ts";
import { NORMAL_FEET } from "./range-bands.ts";
import { getChaseCourse, loseSight, setCourse } from "./chase.ts";
import { ensureChase } from "./sighting.ts";
import { defineChaseAction, type ChaseShip, type ChaseView, CHASE } from "./state.ts";
import {
  startCooldown,
  findShipLink,
  checkCooldown,
  createTargetCheck,
  createTargetResolver,
} from "./ship-links.ts";
import { getDayPhase } from "../voyage/seasons.ts";
import { areOnScene } from "./scene-range.ts";
import type { ShipContext } from "../../engine/context.ts";
import { VOYAGE } from "../voyage/state.ts";
import { checkCanSteer, getChaseSpeed, getSpeedLead } from "./chase-speed.ts";
import { emitChaseEvent, getChaseProvenance } from "./chase-provenance.ts";
import { getSightWeather, isFoggy } from "../voyage/visibility.ts";
import { hasModule } from "../../engine/rule-module.ts";

export const EVASION_PERCENT = 80;
const LIGHTS = ["daylight", "twilight", "moonlight", "starlight", "dark-night"] as const;
const WATERS = ["open-water", "coastal", "marsh"] as const;

interface Setting {
  light?: (typeof LIGHTS)[number] | null;
  cover?: (typeof WATERS)[number] | null;
  advantage?: number;
  piloted?: boolean;
}

const PERCENT = {
  daylight: -30,
  twilight: -10,
  moonlight: 0,
  starlight: 20,
  "dark-night": 50,
  "open-water": -50,
  coastal: 0,
  marsh: 10,
} as const;

/** Returns only the largest applicable weather modifier. */
function getWeatherTerm(view: ChaseView, byDay: boolean): Term {
  const { force, conditions = "clear" } = getSightWeather(view);
  if (isFoggy(view)) return ["fog", 50];
  if (isStorm(force)) return [force, 30];
  if (force === "gale") return [force, 20];
  return ["overcast", byDay && CONDITION_RULES[conditions].cloud === "overcast" && 10];
}

/** House: the calendar has no moon, so a night is moonlit unless it is overcast. */
function getAmbientLight(context: ChaseView): (typeof LIGHTS)[number] {
  const phase = getDayPhase(context, context.book.chase?.getHourOfDay(context.ship));
  if (phase !== "night") return phase;
  const { cloud } = CONDITION_RULES[getSightWeather(context).conditions ?? "clear"];
  return cloud === "overcast" ? "dark-night" : "moonlight";
}

export function getEvasionModifiers(
  context: ChaseView,
  pursuer: ChaseView,
  setting: Setting = {},
): Modifier[] {
  const { advantage, piloted } = setting;
  const light = setting.light ?? getAmbientLight(context);
  const cover =
    setting.cover ?? (getCurrentLeg(context.ship)?.waters === "coastal" ? "coastal" : "open-water");
  const lead = getSpeedLead(context, pursuer);
  const { value, max } = context.book.summarize(context).hull;
  const terms: Term[] = [
    ["faster", lead > 0 && 10],
    ["slower", lead < 0 && -20],
    ["weather-gauge", advantage],
    ["piloting", piloted && 10],
    [cover, PERCENT[cover]],
    [light, PERCENT[light]],
    getWeatherTerm(context, light === "daylight"),
    ["hull-damage", -Math.round(100 * (1 - value / max))],
  ];
  return collectModifiers(terms);
}

function rollEvasionPiloting(context: ShipContext): boolean {
  if (!hasModule(context, VOYAGE)) return context.book.chase?.rollPiloting(context) ?? false;
  return getBestExpert([context], "piloting").people > 0 && rollPiloting(context) <= 0;
}

export const evadeAction: Action<ChaseShip> = defineChaseAction({
  id: "evade",
  allowedPosts: ["captain", "pilot", "helmsman"],
  forecast: { successEvents: ["evasion-made", "not-followed"], ignoresPositions: true },
  group: "chase",
  inputs: {
    target: SHIP_ID_INPUT,
    light: defineChoiceInput(LIGHTS, null),
    cover: defineChoiceInput(WATERS, null),
    advantage: { ...defineIntegerInput(-25, 25, 0), gmOnly: true },
    pilotTries: defineBooleanInput(true),
  },
  checkInputs: createTargetCheck(CHASE, (context, other) =>
    getChaseCourse(context, other) === "escaping"
      ? createRefusal("on-that-course")
      : (checkCanSteer(context, other) ?? checkCooldown(context, "evade", other.id)),
  ),
  resolve: createTargetResolver(CHASE, (context, other, { pilotTries, ...setting }) => {
    const [chase, pursuit] = [ensureChase(context, other), ensureChase(other, context)];
    // On a scene the ship runs, and rolls when it reaches the edge.
    if (areOnScene(context, other)) {
      setCourse(context, other, "opening");
      return emitChaseEvent(context, "runs-from", createShipValue(other.id), { logged: false });
    }
    if (!pursuit.seen || getChaseSpeed(other) === 0 || other.ship.colours === "struck") {
      emitChaseEvent(context, "not-followed", createShipValue(other.id));
      return setCourse(context, other, "opening");
    }
    const piloted = pilotTries && rollEvasionPiloting(context);
    const modifiers = getEvasionModifiers(context, other, { ...setting, piloted });
    const evades = context.rollChance("evasion", EVASION_PERCENT, {
      modifiers,
      ...getChaseProvenance(context),
    });
    const percent = context.commandContext.throws.at(-1)?.total ?? 0;
    const isFar = (getRangeFeet(context, other) ?? 0) > NORMAL_FEET;
    if (evades && isFar && !chase.brokeAway) {
      emitChaseEvent(context, "evasion-made", { ...createShipValue(other.id), percent });
      chase.seen = true;
      return loseSight(context, other, true);
    }
    const failure = percent === 0 ? "evasion-hopeless" : "evasion-fails";
    const values = { ...createShipValue(other.id), percent };
    emitChaseEvent(context, evades ? "evasion-made" : failure, values, { weight: "milestone" });
    pursuit.course = "closing";
    setCourse(context, other, evades ? "escaping" : "opening");
    // One attempt is allowed per range band.
    const seconds = findShipLink(other, "range-change", context)?.remaining ?? ROUND;
    return evades ? undefined : startCooldown(context, "evade", seconds, other.id);
  }),
});
