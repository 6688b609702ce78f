/** First-edition's ballista and catapults. The target's book applies their hull damage. */
import { createFormula, type Formula } from "../../engine/dice.ts";
import type { Modifier } from "../../engine/events.ts";
import { createModifiers } from "../../engine/modifiers.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { isOptionEnabled } from "../../engine/rule-options.ts";
import { getShipOutline } from "../common/geometry.ts";
import { EXPERIENCE, getPrivationPenalty } from "../voyage/proficiency-checks.ts";
import { CREW_EXPERIENCE } from "../voyage/options.ts";
import { getWeather } from "../voyage/shared-wind.ts";
import type { Force } from "../voyage/wind.ts";
import { woundInCover } from "./cover.ts";
import { type EngineType, isStanding, type Shot } from "./engine-type.ts";
import { getEngineType, type Hit } from "./book-hooks.ts";
import {
  deliverHit,
  applyEngineDamage,
  hasEngines,
  pickEngine,
  woundExposedPerson,
} from "./hit-resolution.ts";
import { ARMOUR_AGAINST, MAN_SIZED } from "./shooting.ts";
import { hasModule } from "../../engine/rule-module.ts";
import { VOYAGE } from "../voyage/state.ts";
import { getSceneSpeedInches } from "../common/scene-view.ts";

const FEET_TO_AN_INCH = 30;
const GALLEY_ARMOUR = 5;
export const OWN_PITCH_PERCENT = 5;
/** The text requires a save against poison but gives no number; this is an ordinary human's. */
const POISON_SAVE = 16;

const WIND: Readonly<Partial<Record<Force, number>>> = {
  calm: 1,
  "strong-breeze": -2,
  gale: -2,
  storm: -4,
  hurricane: -4,
};

function getPlatformModifiers(context: ShipView): Modifier[] {
  const force = hasModule(context, VOYAGE) ? getWeather(context.ship)?.force : undefined;
  const { crew } = context;
  return createModifiers(
    [force ?? "", force && WIND[force]],
    [crew.quality, isOptionEnabled(context, CREW_EXPERIENCE) && -EXPERIENCE[crew.quality]],
    ["privation", -getPrivationPenalty(crew)],
  );
}

function getTargetDefence({
  other,
  type,
  aim,
  earlier,
}: Shot): ReturnType<EngineType["getTargetDefense"]> {
  const { form, lengthFeet } = getShipOutline(other);
  const inches = getSceneSpeedInches(other) ?? other.book.missileTarget?.getSpeedInches(other);
  const isStill = inches === 0;
  const atHull = aim === "hull";
  const isGalley = form === "galley" || form === "longship";
  return {
    armourClass: atHull ? (isGalley ? GALLEY_ARMOUR : 0) : ARMOUR_AGAINST[type.missile],
    modifiers: createModifiers(
      ["target-still", isStill && 3],
      ["target-moving", inches !== undefined && inches >= 3 && inches <= 12 && -3],
      ["target-fast", inches !== undefined && inches > 12 && -5],
      ["medium-ship", atHull && lengthFeet >= 50 && lengthFeet < 100 && 2],
      ["large-ship", atHull && lengthFeet >= 100 && 4],
      ["man-sized", aim === "crew" && MAN_SIZED],
      ["ranging-in", isStill ? earlier > 0 && 4 : Math.min(3, earlier)],
    ),
  };
}

function hitEngine(other: ShipContext, hit: Hit): void {
  if (!hasEngines(other)) return other.emitEvent("no-engine-to-damage");
  const engine = pickEngine(other, other.ship.engines.filter(isStanding));
  const isDestroyed = engine && hit.hull >= (getEngineType(other, engine).defence ?? Infinity);
  return engine && applyEngineDamage(other, engine, isDestroyed ? "destroyed" : "damaged");
}

/** Assumes that one hand is within three feet of the pot's impact. */
function applyPitchSplash(other: ShipContext, damage: Formula): void {
  if (
    other.countFailures("poison-save", createFormula(1, 20), POISON_SAVE, { provenance: "house" }) >
    0
  ) {
    woundExposedPerson(other, damage);
  } else other.emitEvent("splash-dodged");
}

export interface Artillery extends EngineType {
  /** Hull damage per hit. */
  readonly hull: number;
}

type ArtilleryStats = Pick<
  Artillery,
  "id" | "hull" | "person" | "large" | "crew" | "arc" | "defence"
> &
  Partial<Artillery> & { inches: readonly [min: number, max: number] };

export function defineArtillery({ inches: [min, max], ...stats }: ArtilleryStats): Artillery {
  const { id: weapon, hull, person } = stats;
  return {
    missile: "stones",
    weightCoins: 20_000,
    rounds: [4, 4],
    aims: ["hull", "crew", "engines"],
    throwsPitch: true,
    criticalFrom: 20,
    getRangeBands: (pitch) => [
      {
        label: "in-range",
        fromFeet: min * FEET_TO_AN_INCH,
        toFeet: (max * FEET_TO_AN_INCH * (pitch ? 2 : 3)) / 3,
      },
    ],
    getAttackerModifiers: getPlatformModifiers,
    getTargetDefense: getTargetDefence,
    applyAttackResult(context, other, { aim, cover, pitch }, result) {
      const hit = { weapon, hull: pitch ? 0 : hull, person, pitch };
      if (result !== "miss") {
        if (cover) woundInCover(other, cover, person);
        else if (aim === "crew") woundExposedPerson(other, person);
        else if (pitch) applyPitchSplash(other, person);
        if (aim === "engines") hitEngine(other, hit);
        const critical = result === "critical";
        const points = aim === "hull" ? hit.hull : 0;
        if (aim === "hull" || pitch || critical)
          deliverHit(other, { ...hit, hull: points, critical });
      }
      if (!pitch) return;
      if (context.rollChance("catching-fire", OWN_PITCH_PERCENT)) {
        context.emitEvent("pitch-spills", {}, { weight: "alarm" });
        deliverHit(context, hit);
      } else context.emitEvent("no-fire", {}, { weight: "routine" });
    },
    ...stats,
  };
}

export const BALLISTA: Artillery = defineArtillery({
  id: "ballista",
  missile: "bolts",
  inches: [1, 32],
  person: createFormula(2, 6),
  large: createFormula(3, 6),
  hull: 0,
  crew: [2, 4],
  rounds: [4, 2],
  arc: 45,
  defence: 2,
  weightCoins: 6000,
  aims: ["crew", "hull", "engines"],
  throwsPitch: false,
});

export const LIGHT_CATAPULT: Artillery = defineArtillery({
  id: "light-catapult",
  inches: [15, 30],
  person: createFormula(2, 10),
  large: createFormula(3, 4),
  hull: 4,
  crew: [4, 6],
  arc: 30,
  defence: 4,
});

export const HEAVY_CATAPULT: Artillery = defineArtillery({
  id: "heavy-catapult",
  inches: [18, 36],
  person: createFormula(2, 12),
  large: createFormula(4, 4),
  hull: 6,
  crew: [6, 10],
  arc: 15,
  defence: 6,
  criticalFrom: 19,
});

export const ARTILLERY: readonly Artillery[] = [BALLISTA, LIGHT_CATAPULT, HEAVY_CATAPULT];
