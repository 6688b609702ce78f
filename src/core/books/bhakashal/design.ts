import { type Designer, createDesigner } from "../../rules/common/design.ts";
import { getHandsPerPip, type VesselType } from "./vessels.ts";

export const DESIGN: Designer<VesselType> = createDesigner(
  {
    baseMph: [1, 50, (type: VesselType) => type.mph],
    armourClass: [-10, 10, (type) => type.armourClass],
    handsNeeded: [1, 1000, (type) => type.hands],
  },
  (type, getStat) => ({
    ...type,
    mph: getStat("baseMph"),
    armourClass: getStat("armourClass"),
    hands: getStat("handsNeeded"),
    ...(getStat("handsNeeded") !== type.hands && {
      handsToAPip: getHandsPerPip(getStat("handsNeeded")),
    }),
  }),
);
