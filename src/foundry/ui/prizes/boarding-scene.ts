/** Creates and views a scene with the decks of grappled ships and their characters' tokens. */
import { getViewedSceneId } from "../../documents/tokens/positions.ts";
import { findAnyActorByUuid, type ModuleActor } from "../../platform/actor-lookup.ts";
import { createTileData, getSeaBackgroundData } from "../../platform/compatibility.ts";
import { MODULE } from "../../platform/ids.ts";
import { formatShipName, localize, showWarning } from "../../platform/localization.ts";
import { deleteObsoleteScenes, getSceneChecksum, isSceneUnmodified } from "./boarding-cleanup.ts";
import { type BoardingShip, getBoardingKey, listBoardingShips } from "./boarding-ships.ts";
import { type DeckLayout, layOutDecks, listDeckSquares, SQUARE_FEET } from "./deck-layout.ts";

const SQUARE_PIXELS = 100;
const OBSERVER_LEVEL = 2;

/** The previous call. Calls run in turn, so that two cannot both find no scene and create one. */
let pendingCall: Promise<unknown> = Promise.resolve();

function createDeckTileData(ship: BoardingShip, deck: DeckLayout["decks"][number]): object {
  return createTileData(ship.artPath, {
    x: deck.left * SQUARE_PIXELS,
    y: deck.top * SQUARE_PIXELS,
    width: deck.width * SQUARE_PIXELS,
    height: deck.length * SQUARE_PIXELS,
  });
}

function createScene(
  ships: readonly BoardingShip[],
  layout: DeckLayout,
): Promise<Scene.Implementation | undefined> {
  const publicNames = ships.map(({ uuid }) => formatShipName(uuid, game.users.contents));
  const name = localize("boarding-scene.name", { ships: publicNames.join(", ") });
  return Scene.create({
    name,
    navigation: true,
    ownership: { default: OBSERVER_LEVEL },
    width: layout.width * SQUARE_PIXELS,
    height: layout.height * SQUARE_PIXELS,
    padding: 0,
    tokenVision: false,
    ...getSeaBackgroundData(name),
    grid: { type: 1, size: SQUARE_PIXELS, distance: SQUARE_FEET, units: "ft" },
    tiles: ships.flatMap((ship, index) =>
      layout.decks[index] ? [createDeckTileData(ship, layout.decks[index])] : [],
    ),
    flags: { [MODULE]: { boarding: getBoardingKey(ships) } },
  } as unknown as Scene.CreateData);
}

/** Adds a token for each character who has none on `scene`, on a free square of their own deck. */
async function placeCharacters(
  scene: Scene.Implementation,
  ships: readonly BoardingShip[],
  layout: DeckLayout,
): Promise<void> {
  const [tokenData, missingNames]: [object[], string[]] = [[], []];
  const tokens = scene.tokens.filter(({ actorId }) => Boolean(actorId));
  for (const [index, deck] of layout.decks.entries()) {
    const freeSquares = listDeckSquares(deck)
      .map(({ x, y }) => ({ x: x * SQUARE_PIXELS, y: y * SQUARE_PIXELS }))
      .filter(({ x, y }) => !tokens.some((token) => token.x === x && token.y === y));
    for (const { id, name } of ships[index]?.characters ?? []) {
      const actor = findAnyActorByUuid(id);
      if (actor && tokens.some(({ actorId }) => actorId === actor.id)) continue;
      const square = freeSquares.shift();
      if (!actor || !square) missingNames.push(name);
      else tokenData.push((await actor.getTokenDocument(square, { parent: scene })).toObject());
    }
  }
  if (tokenData.length > 0) await scene.createEmbeddedDocuments("Token", tokenData);
  if (missingNames.length > 0)
    showWarning(localize("boarding-scene.not-placed", { names: missingNames.join(", ") }));
}

async function ensureBoardingScene(shipUuid: string): Promise<void> {
  const ships = listBoardingShips(shipUuid);
  if (ships.length === 0) return showWarning(localize("reason.nothing-to-board"));
  const [key, originId] = [getBoardingKey(ships), getViewedSceneId()];
  const layout = layOutDecks(ships.map(({ outline }) => outline));
  const existingScene = game.scenes.find((scene) => scene.getFlag(MODULE, "boarding") === key);
  const isUnmodified = !existingScene || isSceneUnmodified(existingScene);
  const scene = existingScene ?? (await createScene(ships, layout));
  if (!scene) return showWarning(localize("boarding-scene.not-created"));
  await placeCharacters(scene, ships, layout);
  const flags = {
    ...(isUnmodified && { boardingChecksum: getSceneChecksum(scene) }),
    ...(originId !== undefined && originId !== scene.id && { boardingOrigin: originId }),
  };
  await scene.update({ flags: { [MODULE]: flags } });
  await scene.view();
  return deleteObsoleteScenes();
}

/** Reuses the scene of an earlier click for the same ships. */
export function openBoardingScene({ uuid }: ModuleActor): Promise<void> {
  const call = Promise.allSettled([pendingCall]).then(() => ensureBoardingScene(uuid));
  pendingCall = call;
  return call;
}
