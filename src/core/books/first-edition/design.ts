import { type Designer, createDesigner } from "../../rules/common/design.ts";
import { getOfficersForHands } from "../../rules/voyage/officers.ts";
import type { Speeds, VesselType } from "./vessels.ts";

/** House: a raft of 10 by 10 feet seats four. */
const SQUARE_FEET_PER_RAFT_SEAT = 25;

function createSpeeds(normal: number, maximum: number, milesPerDay: number): Speeds {
  return { normal, maximum: normal && Math.max(normal, maximum), milesPerDay };
}

/** Scales the rowers and sailors of `type` to `complement`. The marines are unchanged. */
function scaleCrew(type: VesselType, complement: number): VesselType["crew"] {
  if (complement === type.complement) return type.crew;
  const { rowers = 0, sailors = 0, marines = 0 } = type.crew;
  const scaleCount = (count: number): number => Math.ceil((count * complement) / type.complement);
  const seamanCount = scaleCount(rowers + sailors);
  return {
    rowers: scaleCount(rowers),
    sailors: seamanCount - scaleCount(rowers),
    marines,
    captain: Math.max(type.crew.captain ?? 0, getOfficersForHands(seamanCount + marines).captain),
  };
}

export const DESIGN: Designer<VesselType> = createDesigner(
  {
    mastCount: [1, 9, (type: VesselType) => type.outline.masts],
    handsNeeded: [1, 5000, (type) => type.complement],
    sailInches: [1, 100, (type) => type.sail.normal],
    oarInches: [0, 100, (type) => type.oars.normal],
    sailMostInches: [1, 200, (type) => type.sail.maximum],
    oarMostInches: [0, 200, (type) => type.oars.maximum],
    sailMiles: [1, 1000, (type) => type.sail.milesPerDay],
    oarMiles: [0, 1000, (type) => type.oars.milesPerDay],
    capacityCoins: [100, 100_000_000, (type) => type.capacityCoins],
    costGold: [0, 10_000_000, (type) => type.costGold],
  },
  (type, getFigure) => {
    const { outline, oarsmen } = type;
    const { lengthFeet, beamFeet } = outline;
    const complement = getFigure("handsNeeded");
    // Keeps the vessel type's printed range if `feet` is within it.
    const getRange = (bounds: typeof outline.length, feet: number): typeof outline.length =>
      feet >= bounds[0] && feet <= bounds[1] ? bounds : [feet, feet];
    return {
      ...type,
      outline: {
        ...outline,
        masts: getFigure("mastCount"),
        length: getRange(outline.length, lengthFeet),
        beam: getRange(outline.beam, beamFeet),
      },
      complement,
      ...(outline.form === "raft" && {
        smallCraftSeats: Math.ceil((lengthFeet * beamFeet) / SQUARE_FEET_PER_RAFT_SEAT),
      }),
      crew: scaleCrew(type, complement),
      ...(oarsmen && {
        oarsmen: { ...oarsmen, needed: Math.ceil((oarsmen.needed * complement) / type.complement) },
      }),
      sail: createSpeeds(
        getFigure("sailInches"),
        getFigure("sailMostInches"),
        getFigure("sailMiles"),
      ),
      oars: createSpeeds(getFigure("oarInches"), getFigure("oarMostInches"), getFigure("oarMiles")),
      capacityCoins: getFigure("capacityCoins"),
      costGold: getFigure("costGold"),
    };
  },
);
