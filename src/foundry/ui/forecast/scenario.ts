/** One column of the forecast window: its form values and their latest forecast. */
import { type Fleet, summarize } from "../../../core/index.ts";
import type { Result } from "../../../core/internal.ts";
import { loadFleetOnViewedScene } from "../../documents/fleet/load-fleet.ts";
import { canObserveActor } from "../../documents/actors/read-state.ts";
import { findActorByUuid, type ModuleActor } from "../../platform/actor-lookup.ts";
import type { FormValues } from "../common/form.ts";
import { refreshCharacterStats } from "../../documents/characters/sync-stats.ts";
import { getVisibleStatusRows } from "../common/action-buttons.ts";
import { localizeRefusal } from "../../platform/localization.ts";
import type { ForecastQuery } from "./queries.ts";
import { ForecastRun } from "./worker-client.ts";

export function loadForecastFleet(ship: ModuleActor, target?: ModuleActor): Result<Fleet> {
  const read = loadFleetOnViewedScene(ship, target);
  return read.ok ? { ok: true, value: refreshCharacterStats(read.value) } : read;
}

/** Serializes the player-visible ship state, to detect a stale forecast. */
function serializeVisibleState(fleet: Fleet, ship: ModuleActor): string {
  const summary = summarize(fleet, ship.uuid);
  const { status, hull, hands, milesSailed, route, stores, wind } = summary;
  const rows = getVisibleStatusRows(summary).map(({ text, work }) => [text, work]);
  return JSON.stringify([status, hull, hands, milesSailed, route, stores, wind, rows]);
}

export class ForecastScenario {
  readonly answers: FormValues;
  running: ForecastRun | undefined;
  basis: string | undefined;
  /** Whether the ship has changed since the forecast was run. */
  stale = false;
  #refusal: string | undefined;
  #seen = "";

  constructor(answers: FormValues) {
    this.answers = { ...answers };
  }

  get problem(): string | undefined {
    return this.#refusal ?? this.running?.problem;
  }

  /**
   * Updates `stale` after the ship or its target changes, without revealing secret changes to a
   * player.
   */
  review(ship: ModuleActor): void {
    const read = loadForecastFleet(ship);
    this.stale =
      game.user.isGM || !read.ok || serializeVisibleState(read.value, ship) !== this.#seen;
  }

  /** Starts a forecast from the ship's current state. */
  run(
    ship: ModuleActor,
    question: ForecastQuery,
    dice: { runs: number; seed: number },
    onChange: () => void,
  ): void {
    this.running?.stop();
    this.running = undefined;
    this.stale = false;
    const read = loadForecastFleet(ship, question.target);
    const posed = read.ok ? question.pose(read.value, this.answers) : read;
    this.#refusal = posed.ok ? undefined : localizeRefusal(posed.reason);
    if (read.ok && posed.ok) {
      const fleet = read.value;
      const observed = game.user.isGM
        ? undefined
        : Object.keys(fleet.ships).filter((id) => canObserveActor(game.user, findActorByUuid(id)));
      const orders = posed.value.orders.map((order) => ({ ...order, ship: ship.uuid }));
      const until = question.kind === "voyage" ? "port" : "safe";
      this.basis = posed.value.basis;
      this.#seen = serializeVisibleState(fleet, ship);
      this.running = new ForecastRun(
        { fleet, orders, options: { ...dice, until, observed } },
        onChange,
      );
    }
    onChange();
  }
}
