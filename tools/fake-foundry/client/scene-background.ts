/** Draws what lies under a scene's tokens: its colour, its tiles and its grid. */
import { Container, Graphics, Sprite } from "pixi.js-legacy";
import type { SceneSource } from "../protocol.ts";
import { welcome } from "./connection.ts";
import { drawHexagons } from "./grid.ts";
import { assertKnownKeys } from "./strict-proxy.ts";
import { getProperty } from "./utils.ts";

interface TileSource {
  x: number;
  y: number;
  width: number;
  height: number;
  texture: { src: string };
}

const [SEA_COLOUR, DEFAULT_COLOUR] = ["#2c6485", "#999999"];

/** A tile's position is its top left corner on v13, and its centre on v14. */
function createTileSprite(tile: TileSource, onLoad: () => void): Sprite {
  assertKnownKeys("a Tile", tile, ["x", "y", "width", "height", "texture", "locked"]);
  const { x, y, width, height, texture } = tile;
  const sprite = Object.assign(Sprite.from(texture.src), { x, y, width, height });
  sprite.anchor.set(welcome.generation >= 14 ? 0.5 : 0);
  if (!sprite.texture.valid) sprite.texture.once("update", onLoad);
  return sprite;
}

export function drawSceneBackground(source: SceneSource, onLoad: () => void): Container {
  const { width, height, grid } = source;
  const isFirstScene = source._id === welcome.scene._id;
  const cells = isFirstScene ? source.cells : "square";
  const colourPath = welcome.generation >= 14 ? "levels.0.background.color" : "backgroundColor";
  const colour = getProperty(source, colourPath) ?? (isFirstScene ? SEA_COLOUR : DEFAULT_COLOUR);
  const background = new Container();
  background.addChild(new Graphics().beginFill(colour as string).drawRect(0, 0, width, height));
  for (const tile of (source["tiles"] ?? []) as TileSource[])
    background.addChild(createTileSprite(tile, onLoad));
  const lines = background.addChild(new Graphics());
  if (isFirstScene) lines.lineStyle(2, 0xffffff, 0.09);
  else lines.lineStyle(grid.size / 30, 0x000000, 0.2);
  if (cells.startsWith("hex")) drawHexagons(lines);
  if (cells !== "square") return background;
  for (let x = 0; x <= width; x += grid.size) lines.moveTo(x, 0).lineTo(x, height);
  for (let y = 0; y <= height; y += grid.size) lines.moveTo(0, y).lineTo(width, y);
  return background;
}
