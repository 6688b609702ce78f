import { type Designer, createDesigner } from "../../rules/common/design.ts";
import type { VesselType } from "./vessel-type.ts";

export const DESIGN: Designer<VesselType> = createDesigner(
  {
    sailMove: [0, 100, (type: VesselType) => type.move.sail],
    oarMove: [0, 100, (type) => type.move.oars],
    bothMove: [0, 100, (type) => type.move.both],
    seaworthiness: [1, 20, (type) => type.seaworthiness],
    leastCrew: [1, 5000, (type) => type.crew.min],
    averageCrew: [1, 5000, (type) => type.crew.average],
    mostCrew: [1, 5000, (type) => type.crew.max],
    passengerRoom: [0, 5000, (type) => type.passengers],
    tons: [0, 10_000, (type) => type.tons],
    costGold: [0, 10_000_000, (type) => type.gold],
  },
  (type, getValue) => {
    const [sail, min] = [getValue("sailMove"), getValue("leastCrew")];
    // A design with no sail needs an oar speed of at least 1.
    const oars = Math.max(getValue("oarMove"), Number(sail === 0));
    const average = Math.max(min, getValue("averageCrew"));
    const masts = Math.max(type.outline.masts, Math.sign(sail));
    // The oars scale with the average crew, so that a full crew can man all of them.
    const oarsASide = Math.ceil((type.outline.oarsASide * average) / type.crew.average);
    return {
      ...type,
      outline: { ...type.outline, masts, oarsASide },
      move: { sail, oars, both: Math.max(sail, oars, getValue("bothMove")) },
      seaworthiness: getValue("seaworthiness"),
      crew: { min, average, max: Math.max(average, getValue("mostCrew")) },
      passengers: getValue("passengerRoom"),
      tons: getValue("tons"),
      gold: getValue("costGold"),
    };
  },
);
