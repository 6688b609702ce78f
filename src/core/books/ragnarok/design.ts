import { type Designer, createDesigner } from "../../rules/common/design.ts";
import type { VesselType } from "./vessels.ts";

export const DESIGN: Designer<VesselType> = createDesigner(
  {
    closeInches: [1, 50, (type: VesselType) => type.speeds[0]],
    reachingInches: [1, 50, (type) => type.speeds[1]],
    runningInches: [1, 50, (type) => type.speeds[2]],
    seafaringTarget: [1, 30, (type) => type.seafaring],
    clashDamage: [0, 20, (type) => type.damage],
    defense: [1, 30, (type) => type.defense],
  },
  (type, getStat) => ({
    ...type,
    speeds: [getStat("closeInches"), getStat("reachingInches"), getStat("runningInches")] as const,
    seafaring: getStat("seafaringTarget"),
    damage: getStat("clashDamage"),
    defense: getStat("defense"),
  }),
);
