/** Puts two longships on the scene, bow to bow and on different sides, for a GM who has none there. */
import { lookUpVessel } from "../../../../core/internal.ts";
import { createShipActorData } from "../../../documents/actors/actor-data.ts";
import { createActor } from "../../../documents/actors/create.ts";
import { getTokenRotation } from "../../../documents/tokens/token-geometry.ts";
import { getTokenSizeOnScene } from "../../canvas/scale.ts";
import { getTokenCorner, getViewedScene } from "../../../documents/tokens/tokens.ts";
import { ensureFeetPerGridSpace } from "../../common/scene-scale.ts";
import { submitCommand } from "../../common/action-click.ts";
import { getViewedLevelData } from "../../../platform/compatibility.ts";
import { localize, localizeTerm, showWarning } from "../../../platform/localization.ts";

/** Their bows are then about two moves apart. */
const CENTRE_OFFSET_FEET = 80;

const RIVALS = [
  { id: "ragnarok/snekkja", side: "ravens", south: 1, heading: 0 },
  { id: "ragnarok/karve", side: "wolves", south: -1, heading: 180 },
];

export async function launchRivals(): Promise<void> {
  const scene = getViewedScene();
  const feet = scene && (await ensureFeetPerGridSpace(scene, "feet"));
  if (!scene || !feet || canvas.scene !== scene) return;
  const { x = 0, y = 0, width = 0, height = 0 } = canvas.dimensions?.sceneRect ?? {};
  const offsetPixels = Math.min((CENTRE_OFFSET_FEET * scene.grid.size) / feet, height / 2);
  for (const { id, side, south, heading } of RIVALS) {
    const { vessel } = lookUpVessel(id);
    const ship = await createActor(createShipActorData(id, localizeTerm(vessel.id)));
    if (!ship) return;
    await submitCommand(ship, { action: "set-crew", side });
    const draft = await ship.getTokenDocument(getViewedLevelData(), { parent: scene });
    const size = getTokenSizeOnScene(scene, draft, vessel.outline);
    const centre = { x: x + width / 2, y: y + height / 2 + south * offsetPixels };
    draft.updateSource({
      ...size,
      ...getTokenCorner(centre, draft, size),
      rotation: getTokenRotation(heading),
    });
    const placed = await scene.createEmbeddedDocuments("Token", [draft.toObject()]);
    if (!placed?.length) showWarning(localize("stranger.not-placed", { name: ship.name }));
  }
}
