/**
 * The hooks that gunnery needs from a book: `MissileTargetHooks` for a target, `GunneryHooks` for an attacker.
 */
import type { Formula } from "../../engine/dice.ts";
import type { Refusal } from "../../engine/message.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import type { EventOptions } from "../../engine/event-options.ts";
import type { Role } from "../../engine/crew.ts";
import type { ShipBase } from "../../engine/ship.ts";
import type { EngineType } from "./engine-type.ts";
import type { Engine } from "./state.ts";

/** A missile hit. The target's book derives the damage from `weapon` or from the other fields. */
export interface Hit {
  /** The engine's kind, or `flaming-arrows`. */
  weapon: string;
  /** Hull damage in first-edition points. `person` is the damage to a person. */
  hull: number;
  person: Formula;
  critical?: boolean;
  pitch?: boolean;
  /** The number of flaming arrows. */
  arrows?: number;
}

export interface MissileTargetHooks<Ship extends ShipBase = ShipBase> {
  /** Returns the ship's current speed in game inches. */
  getSpeedInches(context: ShipView<Ship>): number;
  /** Returns the roles that are exposed on deck. */
  rollExposedRoles(context: ShipContext<Ship>): readonly Role[];
  /** Damages one person in the roles `among`. Emits an event even if there is nobody to hit. */
  damageCrewMember(
    context: ShipContext<Ship>,
    among: readonly Role[],
    rollDamage: () => number,
  ): void;
  takeHit(context: ShipContext<Ship>, hit: Hit): void;
  /** Applies `hits.count` arrows to the hull, in a book where they can damage it. */
  takeArrowHits?(context: ShipContext<Ship>, hits: Formula, isFlaming: boolean): void;
  /** What a flaming arrow adds to its damage against the crew. */
  readonly flamingArrowBonus?: number;
  /** Applies a hardpoint engine's rigging damage, in a book that tracks rigging points. */
  damageRigging?(context: ShipContext<Ship>, points: number, options: EventOptions): void;
  hasTowers?(view: ShipView<Ship>): boolean;
  /** Called when the ship fires at another ship or is fired at. */
  joinBattle?(context: ShipContext<Ship>): void;
}

export interface GunneryHooks<Ship extends ShipBase = ShipBase> {
  /** The engine types that the book's ships may mount. */
  readonly engines: readonly EngineType[];
  /** Returns whether the ship is too damaged to operate engines. */
  isWreck(ship: Ship): boolean;
  canRepair(context: ShipView<Ship>): boolean;
  /** Returns a refusal if one more engine of `type` exceeds the vessel's limit. */
  checkMount?(view: ShipView<Ship>, type: EngineType): Refusal | undefined;
  /** Called after mounting, to warn if the vessel is not built for the engine. */
  onEngineMounted?(context: ShipContext<Ship>, type: EngineType): void;
}

export function getGunneryHooks({ book }: ShipView): GunneryHooks {
  if (!book.gunnery) throw new TypeError(`Book "${book.id}" does not define gunnery hooks`);
  return book.gunnery;
}

export function getEngineType(context: ShipView, { kind }: Pick<Engine, "kind">): EngineType {
  const type = getGunneryHooks(context).engines.find(({ id }) => id === kind);
  if (!type) throw new RangeError(`Book "${context.book.id}" has no engine type "${kind}"`);
  return type;
}

declare module "../../engine/book.ts" {
  interface BookHooks<Ship extends ShipBase> {
    readonly gunnery?: GunneryHooks<Ship>;
    /** Converts a missile hit from any book to damage. If absent, the GM is prompted. */
    readonly missileTarget?: MissileTargetHooks<Ship>;
  }
}
