/** Creates the example: a party's ship with a voyage ready, a pirate, and a scene if none is suitable. */
import { launch } from "../../../core/index.ts";
import { lookUpVessel } from "../../../core/internal.ts";
import { dispatchCommand } from "../../commands/dispatch.ts";
import { createShipActorData } from "../../documents/actors/actor-data.ts";
import { createActor } from "../../documents/actors/create.ts";
import { getTokenRotation } from "../../documents/tokens/token-geometry.ts";
import { getTokenCorner, getViewedScene } from "../../documents/tokens/tokens.ts";
import { getCombatFeetPerPixel } from "../../documents/tokens/units.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { getSeaBackgroundData, getViewedLevelData } from "../../platform/compatibility.ts";
import { MODULE } from "../../platform/ids.ts";
import { localize, localizeRefusal, showWarning } from "../../platform/localization.ts";
import { getTokenSizeOnScene } from "../canvas/scale.ts";
import { findExampleActors, findExampleScenes } from "./remove-example.ts";

const MIN_SCENE_FEET = 900;
const SCENE_PIXELS = 4800;
/** Each ship's distance from the scene's centre. The range is beyond a catapult's minimum. */
const CENTRE_OFFSET_FEET = 300;

const PARTY_SHIP = {
  catalogId: "first-edition/large-galley",
  nameKey: "example.party-ship",
  ownership: { default: 2 },
  side: -1,
  heading: 90,
  tactics: { allegiance: "party", stance: "manual" },
};
const PIRATE_SHIP = {
  catalogId: "first-edition/small-galley",
  nameKey: "example.pirate-ship",
  ownership: { default: 0 },
  side: 1,
  heading: 270,
  tactics: { allegiance: "enemy", stance: "board" },
};
type ExampleShip = typeof PARTY_SHIP;

/** A new ship's stores are enough for this route. */
const ROUTE_LEGS = [
  { miles: 60, waters: "coastal" },
  { miles: 180, waters: "open-sea" },
  { miles: 40, waters: "coastal" },
];

/** Returns the viewed scene if it is at combat scale and large enough, and otherwise views a new one. */
async function ensureExampleScene(): Promise<Scene.Implementation | undefined> {
  const viewedScene = getViewedScene();
  const widthFeet =
    (getCombatFeetPerPixel(viewedScene) ?? 0) * (canvas.dimensions?.sceneRect.width ?? 0);
  if (widthFeet >= MIN_SCENE_FEET) return viewedScene;
  const scene = await Scene.create({
    name: localize("example.scene"),
    width: SCENE_PIXELS,
    height: SCENE_PIXELS,
    padding: 0,
    tokenVision: false,
    ...getSeaBackgroundData(localize("example.scene")),
    grid: { type: 1, size: 50, distance: 10, units: "ft" },
  } as Scene.CreateData);
  await scene?.setFlag(MODULE, "example", scene.id);
  await scene?.view();
  return scene;
}

async function createExampleShip(
  scene: Scene.Implementation,
  { catalogId, nameKey, ownership, side, heading, tactics }: ExampleShip,
  target: string | null = null,
): Promise<ModuleActor | undefined> {
  const name = localize(nameKey);
  const fleet = launch(undefined, catalogId, { id: "new" });
  for (const state of Object.values(fleet.ships)) Object.assign(state.tactics, tactics, { target });
  const ship = await createActor({ ...createShipActorData(catalogId, name, fleet), ownership });
  if (!ship) return undefined;
  await ship.update({ flags: { [MODULE]: { example: ship.id ?? "" } } });
  const isViewed = getViewedScene() === scene;
  const {
    x = 0,
    y = 0,
    width = SCENE_PIXELS,
    height = SCENE_PIXELS,
  } = (isViewed && canvas.dimensions?.sceneRect) || {};
  const offsetPixels = (side * CENTRE_OFFSET_FEET) / (getCombatFeetPerPixel(scene) ?? 1);
  const centre = { x: x + width / 2 + offsetPixels, y: y + height / 2 };
  const draft = await ship.getTokenDocument(isViewed ? getViewedLevelData() : {}, {
    parent: scene,
  });
  const size = getTokenSizeOnScene(scene, draft, lookUpVessel(catalogId).vessel.outline);
  draft.updateSource({
    ...size,
    ...getTokenCorner(centre, draft, size),
    rotation: getTokenRotation(heading),
  });
  const tokens = await scene.createEmbeddedDocuments("Token", [draft.toObject()]);
  if (!tokens?.length) showWarning(localize("stranger.not-placed", { name }));
  return ship;
}

export async function createExample(): Promise<void> {
  if (findExampleActors().length > 0) return showWarning(localize("example.already-exists"));
  const scene = findExampleScenes()[0] ?? (await ensureExampleScene());
  if (!scene) return showWarning(localize("example.no-scene"));
  const partyShip = await createExampleShip(scene, PARTY_SHIP);
  // The target keeps the pirate from attacking the GM's own ships on the same scene.
  if (!partyShip || !(await createExampleShip(scene, PIRATE_SHIP, partyShip.uuid)))
    return undefined;
  const result = await dispatchCommand(partyShip, { action: "lay-route", legs: ROUTE_LEGS });
  if (!result.ok) return showWarning(localizeRefusal(result.reason));
  ui.notifications.info(localize("example.created", { name: localize(PARTY_SHIP.nameKey) }));
  return undefined;
}
