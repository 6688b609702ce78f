import type { ShipBase } from "./ship.ts";
import type { Preview } from "./battle-view.ts";
import type { InputSpecs, InputValues } from "./inputs.ts";
import type { Post } from "./character-state.ts";
import type { Refusal, Values } from "./message.ts";
import type { ShipContext, ShipView } from "./context.ts";

/** What a ship is doing. It selects the quick actions at the top of the sheet. */
export type Situation = "port" | "sea" | "fight" | "sinking";

/** A position among the quick actions. Slots 1 to 3 are the first row. */
export type QuickSlot = 1 | 2 | 3 | 4 | 5 | 6;

/** Where and how a user interface shows an action. */
export interface ActionLayout {
  /** The sheet section that shows the button. If absent, a row or field triggers the action. */
  readonly group?: string;
  /** The input that is typed beside its button. */
  readonly inlineInput?: string;
  /** The inputs have no useful defaults, so the button always opens the dialog. */
  readonly opensDialog?: boolean;
  /** The action's slot in each situation in which it is a quick action. */
  readonly quickSlots?: Readonly<Partial<Record<Situation, QuickSlot>>>;
  /** Of the available actions that share a slot, the highest priority is shown. The default is 0. */
  readonly quickPriority?: number;
  /** The action is rare or destructive, so its button is in a closed fold at the end of its tab. */
  readonly isRare?: boolean;
}

/** Who may run an action, besides the GM and the ship's owner. The adapter enforces it. */
export interface ActionPermissions {
  /** Denies the action to every player, including the ship's owner. */
  readonly gmOnly?: boolean;
  /** Authorized for the owner of the character in the `who` input, instead of the ship's owner. */
  readonly ownedByCharacter?: boolean;
  /** Also authorized for the owner of a character who holds one of these posts (house). */
  readonly allowedPosts?: readonly Post[];
}

/** Which ships, besides the acting one, the command's fleet must include. */
export interface ActionScope {
  /** Advances time, so the fleet must include the engaged ships. */
  readonly passesTime?: boolean;
  /** Modifies the engaged ships without advancing time, so the fleet must include them. */
  readonly includesEngagedShips?: boolean;
  /** The fleet must include every visible ship. */
  readonly includesVisibleShips?: boolean;
}

/** The events that a forecast counts as success for an action attempted against another ship. */
export interface ActionForecast {
  /** Event kinds emitted for the acting ship. */
  readonly successEvents: readonly string[];
  /** Event kinds emitted for another ship. */
  readonly targetSuccessEvents?: readonly string[];
  /** Restricts `successEvents` by their values, for a kind that reports both hits and misses. */
  isSuccess?(values: Values): boolean;
  /** Simulates without positions, for an action that defers its roll until the ship leaves the scene. */
  readonly ignoresPositions?: boolean;
}

export interface Action<Ship extends ShipBase = ShipBase, Specs extends InputSpecs = InputSpecs>
  extends ActionLayout, ActionPermissions, ActionScope {
  readonly id: string;
  readonly inputs: Specs;
  readonly forecast?: ActionForecast;
  /** The action remains available after the ship has sunk. */
  readonly allowedWhenSunk?: boolean;
  /** Whether to show the button; for example, `false` for a mast that can never be unstepped. */
  isVisible?(context: ShipView<Ship>): boolean;
  checkPreconditions?(context: ShipView<Ship>): Refusal | undefined;
  /** A refusal that depends on the inputs, such as a target out of range. */
  checkInputs?(context: ShipView<Ship>, inputs: InputValues<Specs>): Refusal | undefined;
  /** Returns the resulting path. An action that moves ships updates the fleet's `positions`. */
  preview?(context: ShipView<Ship>, inputs: InputValues<Specs>): Preview;
  /** Mutates the draft fleet. A refusal must be returned before any dice are rolled. */
  resolve(context: ShipContext<Ship>, inputs: InputValues<Specs>): Refusal | void;
}

export type ActionFactory<Ship extends ShipBase> = <const Specs extends InputSpecs>(
  action: Action<Ship, Specs>,
) => Action<Ship>;

/** Returns an identity function that infers the input types of actions for one ship type. */
export function createActionFactory<Ship extends ShipBase>(): ActionFactory<Ship> {
  return (action) => action;
}
