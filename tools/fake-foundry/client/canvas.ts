/** The scene: the sea, its grid and its tokens. */
import { Application, Container, Rectangle, Ticker } from "pixi.js-legacy";
import type { SceneSource } from "../protocol.ts";
import { Actor } from "./actor.ts";
import { welcome } from "./connection.ts";
import { changes } from "./document.ts";
import { callHooks } from "./hooks.ts";
import { drawSceneBackground } from "./scene-background.ts";
import { Scene, scene } from "./scene.ts";
import { assertKnownKeys, createStrictProxy } from "./strict-proxy.ts";
import { TokenDocument } from "./token-document.ts";
import { Token } from "./token.ts";
import { tokenHud } from "./token-hud.ts";
import { getElementById } from "./utils.ts";
import { createNoteLayer } from "./note-layer.ts";

const SCENE_DELAY_MS = 100;

const board = getElementById("board");
// The 2D renderer needs no graphics card, and drawing only on change leaves the processor idle.
const app = new Application<HTMLCanvasElement>({
  forceCanvas: true,
  autoStart: false,
  backgroundColor: 0x14303f,
  resizeTo: board,
});
const background = new Container();
const layer = new Container<Token>();
/** What a module draws on the token layer. */
const overlay = new Container();
let pending = false;
let soon: number | undefined;

/** Runs only while it has a listener, and the paint after each tick is delayed like any other. */
const frameTicker = new Ticker();
frameTicker.autoStart = true;
const ticker = createStrictProxy("canvas.app.ticker", {
  add(listener: () => void): void {
    if (frameTicker.count === 0) frameTicker.add(repaintSoon);
    frameTicker.add(listener);
  },
  remove(listener: () => void): void {
    frameTicker.remove(listener);
    if (frameTicker.count === 1) frameTicker.remove(repaintSoon);
  },
});

export const stage: Container = app.stage;

export function getPlaceables(): Token[] {
  return layer.children;
}

/** The viewed level of the scene on v14. The `level` query parameter overrides the default. */
export const VIEWED_LEVEL = createStrictProxy("canvas.level", {
  id: new URLSearchParams(location.search).get("level") ?? "defaultLevel0000",
  elevation: { base: 0 },
});

export const canvas = createStrictProxy("canvas", {
  ...(welcome.generation >= 14 && { level: VIEWED_LEVEL }),
  ready: false,
  scene: null as Scene | null,
  hud: createStrictProxy("canvas.hud", { token: tokenHud }),
  app: createStrictProxy("canvas.app", { view: app.view, ticker }),
  stage,
  animatePan(view: { x: number; y: number }): Promise<void> {
    assertKnownKeys("a view of the canvas", view, ["x", "y"]);
    const zoom = stage.scale.x;
    stage.position.set(
      board.clientWidth / 2 - view.x * zoom,
      board.clientHeight / 2 - view.y * zoom,
    );
    return Promise.resolve(handlePan());
  },
  dimensions: createStrictProxy("canvas.dimensions", {
    sceneRect: new Rectangle(),
  }),
  tokens: createStrictProxy("canvas.tokens", {
    get placeables(): Token[] {
      return getPlaceables();
    },
    get controlled(): Token[] {
      return [...Token.controlled];
    },
    addChild: <Child extends Container>(child: Child): Child => overlay.addChild(child),
    getChildByName: (name: string): unknown => overlay.getChildByName(name),
  }),
});

export function handlePan(): void {
  callHooks("canvasPan", canvas, {});
  repaint();
}

export function repaint(): void {
  if (pending) return;
  pending = true;
  requestAnimationFrame(() => {
    pending = false;
    app.render();
  });
}

/**
 * Foundry paints its scene on the GPU, at no cost to sheets and cards. The fake paints on the CPU,
 * so it delays the repaint until they have rendered.
 */
function repaintSoon(): void {
  soon ??= setTimeout(() => {
    soon = undefined;
    repaint();
  }, SCENE_DELAY_MS);
}

function destroyToken(token: Token): void {
  token.release();
  token.setTarget(false);
  token.document.object = null;
  token.destroy({ children: true });
}

function syncTokens(viewedScene: Scene): void {
  const drawn = new Set(getPlaceables().map(({ document }) => document));
  for (const token of getPlaceables().filter(({ document }) => !TokenDocument.all.has(document.id)))
    destroyToken(token);
  for (const document of TokenDocument.all) {
    if (document.parent === viewedScene && !drawn.has(document))
      layer.addChild(new Token(document));
  }
  for (const token of getPlaceables()) token.refresh();
  callHooks("sightRefresh", {});
  repaintSoon();
}

/** The first scene covers the board from its corner. Any other is centred, and fits the board. */
function resetView(viewedScene: Scene): void {
  const { width, height } = canvas.dimensions.sceneRect;
  const ratios = [board.clientWidth / width, board.clientHeight / height];
  stage.position.set(0, 0);
  stage.scale.set(viewedScene === scene ? Math.max(...ratios) : Math.min(...ratios));
  if (viewedScene !== scene) void canvas.animatePan({ x: width / 2, y: height / 2 });
}

function viewScene(viewedScene: Scene): void {
  if (canvas.scene === viewedScene) return;
  if (canvas.ready) tearDownCanvas();
  const source = viewedScene._source as SceneSource;
  board.append(app.view);
  background.addChild(drawSceneBackground(source, repaintSoon));
  canvas.dimensions.sceneRect = new Rectangle(0, 0, source.width, source.height);
  resetView(viewedScene);
  syncTokens(viewedScene);
  repaint();
  Object.assign(canvas, { ready: true, scene: viewedScene });
  callHooks("canvasReady", canvas);
  changes.dispatchEvent(new Event("view"));
}

export function drawCanvas(): void {
  Ticker.system.stop();
  Token.changed = repaintSoon;
  Actor.placeables = getPlaceables;
  Scene.onView = viewScene;
  stage.addChild(background, createNoteLayer(repaintSoon), layer, overlay);
  changes.addEventListener("Token", () => canvas.scene && syncTokens(canvas.scene));
  changes.addEventListener("Scene", () => {
    if (canvas.scene && !Scene.all.has(canvas.scene.id)) tearDownCanvas();
  });
  overlay.on("childAdded", repaintSoon).on("childRemoved", repaintSoon);
  viewScene(scene);
}

/** Imitates a user who views no scene. */
export function tearDownCanvas(): void {
  callHooks("canvasTearDown", canvas);
  Object.assign(canvas, { ready: false, scene: null });
  void tokenHud.close();
  for (const drawn of [...overlay.removeChildren(), ...background.removeChildren()])
    drawn.destroy({ children: true });
  for (const token of getPlaceables().toReversed()) destroyToken(token);
  app.view.remove();
  changes.dispatchEvent(new Event("view"));
}
