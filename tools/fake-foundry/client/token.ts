import { Container, Graphics, Sprite } from "pixi.js-legacy";
import type { Actor } from "./actor.ts";
import { welcome } from "./connection.ts";
import { DEFAULT_PORTRAIT } from "./default-portrait.ts";
import { callHooks } from "./hooks.ts";
import { assertKnownKeys } from "./strict-proxy.ts";
import type { TokenDocument } from "./token-document.ts";
import { user } from "./users.ts";
import { getProperty } from "./utils.ts";

const ALWAYS_FOR_OWNER = 40;
const ALWAYS = 50;

function findSprites(parent: Container): Sprite[] {
  return parent.children.flatMap((child) => {
    if (child instanceof Sprite) return [child];
    return child instanceof Container ? findSprites(child) : [];
  });
}

/** A token on the canvas. As in Foundry its picture turns, and its frame and bars do not. */
export class Token extends Container {
  static changed: () => void = () => {};
  static readonly controlled = new Set<Token>();

  readonly document: TokenDocument;
  readonly #art: Sprite;
  readonly #awaited = new WeakSet();
  readonly #frame = new Graphics();
  /** What the first bar shows to this user, if anything. */
  bar: { value: number; max: number } | undefined;

  readonly renderFlags = {
    set: (flags: object): void => {
      assertKnownKeys("a token's render flags", flags, ["refreshBars"]);
      requestAnimationFrame(() => this.refresh());
    },
  };

  constructor(document: TokenDocument) {
    super();
    this.document = document;
    document.object = this;
    const picture = getProperty(document._source, "texture.src");
    this.#art = Sprite.from(typeof picture === "string" ? picture : DEFAULT_PORTRAIT);
    this.#art.anchor.set(0.5);
    this.addChild(this.#art, this.#frame);
  }

  get mesh(): Sprite {
    return this.#art;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get w(): number {
    return 2 * this.document.getCenterPoint({ x: 0 }).x;
  }

  get h(): number {
    return 2 * this.document.getCenterPoint({ y: 0 }).y;
  }

  get center(): { x: number; y: number } {
    return this.document.getCenterPoint();
  }

  get controlled(): boolean {
    return Token.controlled.has(this);
  }

  /** A player sees no hidden token, even their own, and none that is out of sight. */
  get isVisible(): boolean {
    if (user.isGM || this.document.hidden) return user.isGM;
    const { sight, grid } = welcome.scene;
    const { x, y } = this.center;
    const sees = ({ actor, center }: Token): boolean =>
      Math.hypot(center.x - x, center.y - y) <= (sight ?? 0) * grid.size &&
      actor?.testUserPermission(user, "OBSERVER") === true;
    return sight === null || (this.parent.children as Token[]).some(sees);
  }

  control({ releaseOthers = true }: { releaseOthers?: boolean } = {}): boolean {
    if (releaseOthers) for (const other of Token.controlled) if (other !== this) other.release();
    if (this.controlled || !this.actor?.isOwner || !this.isVisible) return this.controlled;
    Token.controlled.add(this);
    this.refresh();
    callHooks("controlToken", this, true);
    return true;
  }

  release(): void {
    if (!Token.controlled.delete(this)) return;
    this.refresh();
    callHooks("controlToken", this, false);
  }

  setTarget(targeted: boolean): void {
    if (user.targets.has(this) === targeted) return;
    user.targets[targeted ? "add" : "delete"](this);
    this.refresh();
    callHooks("targetToken", user, this, targeted);
  }

  refresh(): void {
    if (this.destroyed) return;
    const { w, h, document } = this;
    const { width, height } = this.#art.texture;
    this.position.set(document.x, document.y);
    this.#art.position.set(w / 2, h / 2);
    this.#art.scale.set(Math.min(w / width, h / height));
    this.#art.angle = document._source["lockRotation"] ? 0 : Number(document._source["rotation"]);
    this.#art.alpha = document.hidden ? 0.5 : 1;
    this.visible = this.isVisible;
    this.#frame.clear();
    if (this.controlled) this.#frame.lineStyle(6, 0xff9829).drawRect(0, 0, w, h);
    if (user.targets.has(this))
      this.#frame.lineStyle(10, 0xff4040).drawRect(-14, -14, w + 28, h + 28);
    this.#drawBar();
    callHooks("refreshToken", this, {});
    // Textures load asynchronously, including the module's.
    for (const { texture } of findSprites(this).filter((sprite) => !sprite.texture.valid)) {
      if (!this.#awaited.has(texture)) texture.once("update", () => this.refresh());
      this.#awaited.add(texture);
    }
    Token.changed();
  }

  #drawBar(): void {
    const { w, h, actor } = this;
    const { displayBars } = this.document._source;
    const shown = displayBars === ALWAYS || (displayBars === ALWAYS_FOR_OWNER && actor?.isOwner);
    const bar = shown ? this.document.getBarAttribute("bar1") : undefined;
    this.bar = bar as Token["bar"];
    if (!this.bar?.max) return;
    const barHeight = Math.min(32, h / 14);
    const share = this.bar.value / this.bar.max;
    this.#frame
      .lineStyle(barHeight / 10, 0)
      .beginFill(0, 0.5)
      .drawRect(0, h - barHeight, w, barHeight);
    this.#frame
      .beginFill([1 - share / 2, share, 0])
      .drawRect(0, h - barHeight, w * share, barHeight)
      .endFill();
  }
}
