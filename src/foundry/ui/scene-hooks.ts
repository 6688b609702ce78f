/** Registers the module's canvas hooks. */
import { addWindowTool } from "./scene-controls.ts";
import { isShip, isShipOrCrew } from "../platform/actor-lookup.ts";
import { loadChunk } from "../platform/lazy-load.ts";
import { MODULE } from "../platform/ids.ts";
import { addSceneListener, notifySceneChanged } from "./canvas/scene-listeners.ts";
import { handleDropOnShip } from "./sheets/crew-drop.ts";
import { registerEffectsSetting } from "../documents/settings/effects-setting.ts";
import { showShotEffects } from "./canvas/effect-triggers.ts";
import { drawBadges, hasSceneExit, positionBadges } from "./canvas/token-badges.ts";
import { openBattlePanel, openFleetPanel } from "./panels/lazy.ts";
import { getHighlightedEngine, refreshSheetGeometry, watchSheet } from "./sheet-sync.ts";
import { drawRoute, drawRoutes } from "./canvas/route-line.ts";
import { scaleToScene } from "./canvas/scale.ts";
import {
  getViewedScene,
  getSelectedShipUuids,
  getShipTokensByUuid,
} from "../documents/tokens/tokens.ts";
import { warnOfDuplicateTokens } from "./common/duplicate-tokens.ts";
import { watchDeckMoves } from "./deck-hooks.ts";
import { closeObsoleteBoardingScenes } from "./prizes/lazy.ts";
import { showWind } from "./canvas/wind.ts";

/** Debounce interval: `sightRefresh` fires on every frame of a move. */
const SIGHT_DEBOUNCE_MS = 100;

let arcs: Promise<typeof import("./canvas/arcs.ts")> | undefined;

async function showArcs(): Promise<void> {
  const [selected, pointed] = [getSelectedShipUuids(), getHighlightedEngine()];
  if (selected.size > 0 || pointed) arcs ??= loadChunk(import("./canvas/arcs.ts"));
  (await arcs)?.drawArcs(selected, pointed);
}

function handleTokenChange({ actor }: { actor: unknown }): void {
  // A token whose actor has been deleted may have been a ship's.
  if (!actor || isShip(actor)) notifySceneChanged();
}

/** The compendium's battle scene has no ships, so open the panel that offers to create some. */
function offerBattle(): void {
  const scene = getViewedScene();
  const isEmptyBattleScene =
    scene?.getFlag(MODULE, "battle") && getShipTokensByUuid(scene).size === 0;
  if (isEmptyBattleScene && game.user.isGM) void openBattlePanel();
}

function watchTokens(): void {
  Hooks.on("preCreateToken", (token) => {
    scaleToScene(token);
    return !handleDropOnShip(token);
  });
  Hooks.on("createToken", (token, _options, userId) => {
    if (userId === game.user.id) warnOfDuplicateTokens(token.actor, token.parent);
  });
  // Foundry rotates a moved token, but rotation is the ship's heading and determines firing arcs.
  Hooks.on("preMoveToken", (token, movement) => {
    if (isShip(token.actor)) movement.autoRotate = false;
  });
  Hooks.on("refreshToken", positionBadges);
  Hooks.on("updateToken", ({ actor, object }) => {
    if (actor && object && hasSceneExit(actor)) drawBadges(object);
  });
  Hooks.on("deleteToken", ({ actor }) => void drawRoute(actor));
  for (const hook of ["createToken", "updateToken", "deleteToken", "controlToken"] as const) {
    Hooks.on(hook, handleTokenChange);
  }
  Hooks.on("targetToken", (user, token) => {
    if (user.isSelf) handleTokenChange(token);
  });
}

function redrawAllBadges(): void {
  for (const token of canvas.ready ? (canvas.tokens?.placeables ?? []) : []) drawBadges(token);
}

function watchEffects(): void {
  Hooks.once("init", () => registerEffectsSetting(redrawAllBadges));
  Hooks.on("bluewater.card", ({ card, events, undone }) => {
    if (card && !undone) void showShotEffects(card, events);
  });
}

export function watchScene(): void {
  watchEffects();
  for (const listener of [showWind, showArcs, refreshSheetGeometry]) addSceneListener(listener);
  Hooks.on("canvasReady", offerBattle);
  watchTokens();
  Hooks.once("ready", watchDeckMoves);
  Hooks.on("bluewater.card", ({ undone }) => {
    if (undone) void closeObsoleteBoardingScenes();
  });
  Hooks.on("canvasReady", drawRoutes);
  for (const hook of ["canvasReady", "canvasTearDown", "updateScene"] as const) {
    Hooks.on(hook, notifySceneChanged);
  }
  const handleSightChange = foundry.utils.debounce(notifySceneChanged, SIGHT_DEBOUNCE_MS);
  Hooks.on("sightRefresh", () => {
    if (!game.user.isGM) handleSightChange();
  });
  for (const hook of ["createActor", "updateActor", "deleteActor"] as const) {
    Hooks.on(hook, (actor: Actor.Implementation) => {
      if (isShipOrCrew(actor)) notifySceneChanged();
      void drawRoute(actor);
    });
  }
  Hooks.on("renderActorSheetV2", watchSheet);
  addWindowTool("fleet", "sailboat", openFleetPanel);
  addWindowTool("battle", "shield-halved", openBattlePanel);
}
