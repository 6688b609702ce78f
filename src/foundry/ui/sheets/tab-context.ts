import type { Fleet, Summary } from "../../../core/index.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import type { Buttons, GroupButton } from "../common/action-buttons.ts";

/** What each tab of a ship's sheet is drawn from. */
export interface TabContext {
  actor: ModuleActor;
  /** The ship, its engaged ships and its target, with their crews and positions. */
  fleet: Fleet;
  /** The one other ship that this user has targeted. */
  target: ModuleActor | undefined;
  summary: Summary;
  buttons: Buttons;
  inGroup: (group: string) => GroupButton[];
}
