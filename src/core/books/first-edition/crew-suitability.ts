/** A crew must be trained for its vessel class and its waters. The text gives no penalty. */
import type { Action } from "../../engine/action.ts";
import { defineChoiceInput } from "../../engine/inputs.ts";
import {
  createForceableRefusal,
  createMessage,
  type Refusal,
  createTermValue,
  type Values,
} from "../../engine/message.ts";
import type { Notice } from "../../engine/summary.ts";
import { CREW_VESSEL_CLASSES, CREW_WATERS } from "../../engine/crew.ts";
import { countHandsAboard } from "../../engine/hand-allocation.ts";
import { action, type Ship, getVesselType, type FirstEditionView } from "./state.ts";
import type { VesselType } from "./vessels.ts";

type VesselClass = (typeof CREW_VESSEL_CLASSES)[number];

const CLASS_BY_FORM: Readonly<Record<VesselType["outline"]["form"], VesselClass>> = {
  raft: "small-boats",
  boat: "small-boats",
  galley: "galleys",
  longship: "galleys",
  roundship: "sailing-vessels",
};

export function getVesselClass({ outline }: VesselType): VesselClass {
  return CLASS_BY_FORM[outline.form];
}

/** Returns the crew's `actual` and `required` training, for the vessel class and for the waters. */
function getMismatches(context: FirstEditionView): Values[] {
  const { ship, crew } = context;
  const { vesselClass, waters } = crew.training;
  const requiredClass = getVesselClass(getVesselType(ship));
  const requiredWaters = ship.water.salt ? "salt-waters" : "fresh-waters";
  const mismatches: Values[] = [];
  if (vesselClass !== "any-vessel" && vesselClass !== requiredClass)
    mismatches.push({
      actual: createTermValue(vesselClass),
      required: createTermValue(requiredClass),
    });
  if (waters !== "any-waters" && waters !== requiredWaters)
    mismatches.push({ actual: createTermValue(waters), required: createTermValue(requiredWaters) });
  return mismatches.length > 0 && countHandsAboard(context) === 0 ? [] : mismatches;
}

export function hasUnsuitedCrew(context: FirstEditionView): boolean {
  return getMismatches(context).length > 0;
}

export function checkCrewSuitability(context: FirstEditionView): Refusal | undefined {
  const [mismatch] = getMismatches(context);
  return mismatch && createForceableRefusal("unsuited-crew", mismatch);
}

export function getSuitabilityNotices(context: FirstEditionView): Notice[] {
  return getMismatches(context).map((mismatch) => ({
    kind: "unsuited-crew",
    text: createMessage("unsuited-crew", mismatch),
    provenance: "house",
    steps: [],
  }));
}

export const setCrewTrainingAction: Action<Ship> = action({
  id: "set-crew-training",
  group: "gm",
  gmOnly: true,
  opensDialog: true,
  inputs: {
    vesselClass: defineChoiceInput(CREW_VESSEL_CLASSES, null),
    crewWaters: defineChoiceInput(CREW_WATERS, null),
  },
  resolve(context, { vesselClass, crewWaters }) {
    const { training } = context.crew;
    training.vesselClass = vesselClass ?? training.vesselClass;
    training.waters = crewWaters ?? training.waters;
    context.emitEvent("crew-training-set", {
      vesselClass: createTermValue(training.vesselClass),
      waters: createTermValue(training.waters),
    });
  },
});
