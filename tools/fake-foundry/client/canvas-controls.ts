/** The mouse and keyboard on the scene. */
import type { Point } from "pixi.js-legacy";
import type { Data } from "../protocol.ts";
import { canvas, handlePan, getPlaceables, repaint, stage, VIEWED_LEVEL } from "./canvas.ts";
import { welcome } from "./connection.ts";
import { toPixels, snapToGrid } from "./grid.ts";
import { notifications } from "./notifications.ts";
import { configureToken } from "./token-config.ts";
import { Token } from "./token.ts";
import { tokenHud } from "./token-hud.ts";
import { user } from "./users.ts";
import { getElementById, handleActorDrops } from "./utils.ts";
import { ensureWorldActor } from "./uuid.ts";

const TURN_DEGREES = 15;
const board = getElementById("board");

function toScenePoint({ clientX, clientY }: MouseEvent): Point {
  const { left, top } = board.getBoundingClientRect();
  return stage.toLocal({ x: clientX - left, y: clientY - top });
}

function findTokenAt(event: MouseEvent): Token | undefined {
  const { x, y } = toScenePoint(event);
  return getPlaceables().findLast(
    (t) => t.visible && x >= t.x && x <= t.x + t.w && y >= t.y && y <= t.y + t.h,
  );
}

async function placeToken(uuid: string, event: DragEvent): Promise<void> {
  if (!user.isGM) return notifications.warn("Only a GM may place tokens.");
  const { x, y } = toScenePoint(event);
  const actor = await ensureWorldActor(uuid);
  if (!actor) return undefined;
  const prototype = { width: 1, height: 1, ...(actor._source["prototypeToken"] as Data) };
  const corner = {
    x: snapToGrid(x - toPixels(prototype.width, "x") / 2),
    y: snapToGrid(y - toPixels(prototype.height, "y") / 2),
  };
  const level = welcome.generation >= 14 && { level: VIEWED_LEVEL.id };
  const data = { ...prototype, ...corner, ...level, actorId: actor.id };
  await canvas.scene?.createEmbeddedDocuments("Token", [data]);
  return undefined;
}

export function controlCanvas(): void {
  let [held, dragged]: (Token | undefined)[] = [];
  handleActorDrops(board, placeToken);
  board.addEventListener("pointerdown", (event) => {
    const token = findTokenAt(event);
    void tokenHud.close();
    if (token && event.button === 2 && event.shiftKey) void tokenHud.bind(token);
    else if (event.button !== 0) token?.setTarget(!user.targets.has(token));
    else if (token) token.control({ releaseOthers: !event.shiftKey });
    else for (const controlledToken of Token.controlled) controlledToken.release();
    dragged = undefined;
    held = token?.controlled ? token : undefined;
    board.setPointerCapture(event.pointerId);
  });
  board.addEventListener("pointermove", ({ buttons, movementX, movementY, pointerId }) => {
    if (buttons !== 1 || !board.hasPointerCapture(pointerId)) return;
    const [moved, scale] = held ? [held, stage.scale.x] : [stage, 1];
    moved.position.set(moved.x + movementX / scale, moved.y + movementY / scale);
    dragged = held;
    (held ? repaint : handlePan)();
  });
  board.addEventListener("pointerup", () => {
    void dragged?.document.dragTo({ x: snapToGrid(dragged.x), y: snapToGrid(dragged.y) });
  });
  board.addEventListener(
    "dblclick",
    (event) => void findTokenAt(event)?.actor?.sheet?.render(true),
  );
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener("keydown", ({ key }) => {
    for (const { document } of user.isGM ? Token.controlled : []) {
      if (key === "Delete") void document.delete();
      if (key === "c") void configureToken(document);
      if (key === "h") void document.update({ hidden: !document.hidden });
    }
  });
  board.addEventListener("wheel", (event) => {
    event.preventDefault();
    const sign = Math.sign(event.deltaY || event.deltaX);
    const turned = event.shiftKey ? [...Token.controlled].at(-1)?.document : undefined;
    if (turned) {
      const rotation = (Number(turned._source["rotation"]) + sign * TURN_DEGREES + 360) % 360;
      void turned.update({ rotation });
      return;
    }
    const before = toScenePoint(event);
    stage.scale.set(stage.scale.x * 1.1 ** -sign);
    const after = toScenePoint(event);
    stage.x += (after.x - before.x) * stage.scale.x;
    stage.y += (after.y - before.y) * stage.scale.y;
    handlePan();
  });
}
