/** The summary of a naval combat, for sheets and macros. */
import type { Modifier } from "../../engine/events.ts";
import type { ShipView } from "../../engine/context.ts";
import { filterProcesses } from "../../engine/process.ts";
import {
  getBearingTo,
  getCrossingAngle,
  getRelativePose,
  getShipOutline,
} from "../common/geometry.ts";
import { getRangeFeet } from "./range.ts";
import { getLandSightMiles, getLookoutMiles } from "../voyage/crows-nest.ts";
import { getRangeBandId, getChaseFeet } from "./range-bands.ts";
import { getBoardingTerms, type BoardingTerms } from "./boarding.ts";
import { getChaseCourse } from "./chase.ts";
import { EVASION_PERCENT, getEvasionModifiers } from "./evasion.ts";
import { isWithinIdentifyingRange, SIGHTS_ON } from "./sighting.ts";
import { type Course, type ChaseView, CHASE } from "./state.ts";
import { countFighters } from "./surrender.ts";
import { findChaseShip, findShipLink } from "./ship-links.ts";
import { getOrderedPairs } from "../common/engagement.ts";
import { hasModule } from "../../engine/rule-module.ts";

/** Another ship, relative to this one. */
export interface Foe {
  id: string;
  /** There is a chase between them. */
  inChase: boolean;
  /** While this is false, only the GM may see this entry. */
  seen: boolean;
  feet: number | null;
  band: string | null;
  /**
   * From positions, in degrees: its bearing from this ship's bow, and the angle between the keels.
   */
  lie: { bearing: number; crossing: number } | null;
  /** The range according to the chase, which may differ from the token positions. */
  chaseFeet: number | null;
  /** At least one ship's course is not `holding`. */
  moving: boolean;
  course: Course;
  /** Its vessel id and engine count, once it is within identification range. */
  madeOut: { vessel: string; engines: number } | null;
  sunk: boolean;
  struck: boolean;
  grappled: boolean;
  ram: "ours" | "theirs" | null;
  /** The boarders who have crossed, each way. */
  across: { ours: number; theirs: number };
  boarding: BoardingTerms;
  /** In the ambient light, without the piloting bonus. */
  evasion: { base: number; modifiers: Modifier[]; percent: number };
  /** Only for users who can observe the other ship. */
  secrets: { seesUs: boolean; course: Course; fighters: number };
}

export interface FightSummary {
  struck: boolean;
  rowers: number;
  rowersFight: boolean;
  fighters: number;
  seaAnchors: number;
  lookout: { miles: number; landMiles: number; needs: number };
  foes: Foe[];
}

function summarizeFoe(context: ChaseView, other: ChaseView): Foe {
  const [feet, pose] = [getRangeFeet(context, other), getRelativePose(context, other)];
  const [ram, byChase] = [findShipLink(context, "rammed", other), getChaseFeet(context, other)];
  const modifiers = getEvasionModifiers(context, other);
  const sum = modifiers.reduce((total, { value }) => total + value, EVASION_PERCENT);
  const isIdentified = feet !== undefined && isWithinIdentifyingRange(context, feet);
  return {
    id: other.id,
    inChase: byChase !== undefined,
    seen: findShipLink(context, "chase", other)?.seen ?? true,
    feet: feet ?? null,
    band: feet === undefined ? null : getRangeBandId(feet),
    lie: pose ? { bearing: getBearingTo(pose.middle), crossing: getCrossingAngle(pose) } : null,
    chaseFeet: byChase ?? null,
    moving: getOrderedPairs(context, other).some(([a, b]) => getChaseCourse(a, b) !== "holding"),
    course: getChaseCourse(context, other),
    madeOut: isIdentified
      ? { vessel: other.ship.vessel, engines: other.book.summarize(other).engines.length }
      : null,
    sunk: other.ship.sunk,
    struck: other.ship.colours === "struck",
    grappled: findShipLink(context, "grappled", other) !== undefined,
    ram: ram ? (ram.hers ? "ours" : "theirs") : null,
    across: {
      ours: findShipLink(context, "boarding", other)?.across ?? 0,
      theirs: findShipLink(other, "boarding", context)?.across ?? 0,
    },
    boarding: getBoardingTerms(
      getShipOutline(context),
      getShipOutline(other),
      findShipLink(context, "boarding", other)?.higher,
    ),
    evasion: { base: EVASION_PERCENT, modifiers, percent: Math.min(100, Math.max(0, sum)) },
    secrets: {
      seesUs: findShipLink(other, "chase", context)?.seen ?? true,
      course: getChaseCourse(other, context),
      fighters: countFighters(other),
    },
  };
}

/** `foes` lists the ships in a chase or ram with this one, and the ids in `others`. */
export function summarizeFight(
  context: ShipView,
  others: readonly string[],
): FightSummary | undefined {
  if (!hasModule(context, CHASE)) return undefined;
  const { ship, crew } = context;
  const ties = [...filterProcesses(ship, "chase"), ...filterProcesses(ship, "rammed")];
  const ids = new Set([...others, ...ties.map(({ other }) => other)]);
  return {
    struck: ship.colours === "struck",
    rowers: crew.muster.rowers.fit,
    rowersFight: ship.rowersFight,
    fighters: countFighters(context),
    seaAnchors: filterProcesses(ship, "sea-anchor").length,
    lookout: {
      miles: getLookoutMiles(context),
      landMiles: getLandSightMiles(context),
      needs: SIGHTS_ON[crew.quality],
    },
    foes: [...ids]
      .flatMap((id) => findChaseShip(context, id) ?? [])
      .map((other) => summarizeFoe(context, other)),
  };
}
