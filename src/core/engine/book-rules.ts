/**
 * The part of a book that takes a context. A context has a book, so these members augment the
 * interfaces of book.ts, as each feature's hooks do.
 */
import type { Action } from "./action.ts";
import type { BattleView } from "./battle-view.ts";
import type { ShipContext, ShipView } from "./context.ts";
import type { Layout } from "./layout.ts";
import type { ProcessRule } from "./process-rule.ts";
import type { ModuleKey } from "./rule-module.ts";
import type { ShipBase } from "./ship.ts";
import type { BookSummary, OutcomeSummary } from "./summary.ts";

export type { Book } from "./book.ts";

declare module "./book.ts" {
  interface DesignHooks<Ship extends ShipBase> {
    readonly actions: readonly Action<Ship>[];
  }

  interface BookHooks<Ship extends ShipBase> {
    /** Called on a ship's boat after `parent`, which may belong to another book, launches it. */
    onLaunchedAsBoat?(boat: ShipContext<Ship>, parent: ShipContext): void;
    /** Called after a change of design, with the outline before it. */
    onResize?(context: ShipContext<Ship>, previous: Outline): void;
    /** The wind force of the shared voyage rules, for a book that has no weather of its own. */
    getVoyageWindForce?(view: ShipView<Ship>): string | undefined;
  }

  interface Book<Ship extends ShipBase> {
    /** Read by `hasModule`. */
    readonly moduleKeys: ReadonlySet<ModuleKey>;
    readonly actions: readonly Action<Ship>[];
    readonly processes: Readonly<Record<string, ProcessRule>>;
    /** Randomizes a newly launched ship. A nonzero `hands` is the minimum hand count. */
    generateDetails?(context: ShipContext<Ship>, hands: number): void;
    /** Recomputes derived state after hand allocation. Must be idempotent. */
    updateDerivedState(context: ShipContext<Ship>): void;
    summarize(context: ShipView<Ship>): BookSummary;
    /** Must agree with `summarize`, which forecasts call if this is absent. */
    summarizeOutcome?(context: ShipView<Ship>): OutcomeSummary;
    layout(context: ShipView<Ship>): Layout;
    /** For a book that plays in turns. */
    battle?(context: ShipView<Ship>): BattleView;
  }
}
