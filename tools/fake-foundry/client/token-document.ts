import type { Data, Operation, Source } from "../protocol.ts";
import { Actor } from "./actor.ts";
import { Collection } from "./collection.ts";
import { welcome } from "./connection.ts";
import { BaseDocument } from "./document.ts";
import { toPixels } from "./grid.ts";
import { callHooks } from "./hooks.ts";
import { Scene, scene } from "./scene.ts";
import { createStrictProxy } from "./strict-proxy.ts";
import { getProperty, mergeSource } from "./utils.ts";

/** Foundry's defaults, which a ship must override. */
const DEFAULTS = {
  x: 0,
  y: 0,
  width: 1,
  height: 1,
  rotation: 0,
  hidden: false,
  actorLink: false,
  displayBars: 0,
  delta: {},
};

export class TokenDocument extends BaseDocument {
  static readonly documentName = "Token";
  static readonly all = new Collection<TokenDocument>();

  /** `null` for a draft that was given no scene. */
  parent: Scene | null;
  /** Its token on the canvas, while the scene is in view. */
  object: object | null = null;
  #ownActor: Actor | undefined;

  constructor(source: Source) {
    super({ ...DEFAULTS, ...source });
    this.parent = Scene.all.get(String(source["sceneId"])) ?? scene;
  }

  get uuid(): string {
    return `Scene.${(this.parent ?? scene).id}.Token.${this.id}`;
  }

  get actorId(): unknown {
    return this._source["actorId"];
  }

  get x(): number {
    return Number(this._source["x"]);
  }

  get y(): number {
    return Number(this._source["y"]);
  }

  get width(): number {
    return Number(this._source["width"]);
  }

  get height(): number {
    return Number(this._source["height"]);
  }

  get name(): string {
    return String(this._source["name"]);
  }

  get rotation(): number {
    return Number(this._source["rotation"]);
  }

  get hidden(): boolean {
    return this._source["hidden"] === true;
  }

  getCenterPoint(data: Data = {}): { x: number; y: number } {
    if (!this.parent) throw new TypeError("A token with no scene has no grid to be measured on");
    const read = (key: string): number => Number(data[key] ?? this._source[key]);
    // Only the first scene may have hexagons.
    const { size } = this.parent.grid as { size: number };
    const span = this.parent === scene ? toPixels : (spaces: number): number => spaces * size;
    return {
      x: read("x") + span(read("width"), "x") / 2,
      y: read("y") + span(read("height"), "y") / 2,
    };
  }

  /** Imitates a drag. As in Foundry, it rotates the token to the direction of movement unless a hook disables that. */
  async dragTo({ x, y }: { x: number; y: number }): Promise<void> {
    if (x === this.x && y === this.y) return;
    const movement = createStrictProxy("a token's movement", Object.seal({ autoRotate: true }));
    if (!callHooks("preMoveToken", this, movement, {})) return;
    const rotation = (Math.atan2(this.x - x, y - this.y) * (180 / Math.PI) + 360) % 360;
    await this.update({ x, y, ...(movement.autoRotate && { rotation }) });
  }

  getBarAttribute(bar: string): unknown {
    const path = getProperty(this._source, `${bar}.attribute`);
    return typeof path === "string" ? getProperty(this.actor?.system, path) : undefined;
  }

  get level(): unknown {
    if (welcome.generation < 14) throw new TypeError("A token has no level in v13");
    return this._source["level"] ?? "defaultLevel0000";
  }

  toObject(): Data {
    return structuredClone(this._source);
  }

  /** An unlinked token has an actor of its own: the world's, with the token's changes on top. */
  get actor(): Actor | null {
    const base = Actor.all.get(String(this._source["actorId"]));
    if (!base || this._source["actorLink"]) return base ?? null;
    this.#ownActor ??= new Actor(this.#withDelta(base), { token: this });
    return this.#ownActor;
  }

  #withDelta(base: Actor): Source {
    return mergeSource(base._source, this._source["delta"] as Data);
  }

  override _changed(action: Operation["action"], { delta }: Data, options: Data): void {
    const base = Actor.all.get(String(this._source["actorId"]));
    if (action !== "update" || !delta || !base || !this.#ownActor) return;
    this.#ownActor._source = this.#withDelta(base);
    this.#ownActor.updateSource({});
    this.#ownActor.render();
    callHooks("updateActor", this.#ownActor, delta, options);
  }
}
