import type { Role } from "../../engine/crew.ts";
import { type FirstEditionContext, getVesselType } from "./state.ts";

export function getExposedRoles({ ship }: FirstEditionContext): readonly Role[] {
  return getVesselType(ship).coveredOars
    ? ["sailors", "marines"]
    : ["rowers", "sailors", "marines"];
}
