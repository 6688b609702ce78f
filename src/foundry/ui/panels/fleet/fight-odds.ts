/** "Can we take them?": the forecast of the whole fight for one ship, if it fights and if it flees. */
import { getAllegiance } from "../../../../core/internal.ts";
import type { Fleet } from "../../../../core/index.ts";
import { canObserveActor } from "../../../documents/actors/read-state.ts";
import { prepareFleet } from "../../../documents/fleet/prepare-fleet.ts";
import { getSelectedShipUuids } from "../../../documents/tokens/tokens.ts";
import { findActorByUuid } from "../../../platform/actor-lookup.ts";
import { localize } from "../../../platform/localization.ts";
import { formatProbability } from "../../forecast/format-probability.ts";
import { FightForecastRun } from "../../forecast/fight-run.ts";

const RUN_COUNT = 200;
const OUTCOMES = ["win", "escape", "taken", "sunk", "undecided"] as const;

function isObserved(uuid: string): boolean {
  return canObserveActor(game.user, findActorByUuid(uuid));
}

/** Returns the selected party ship, or else the first. There is none unless an enemy is afloat. */
export function findForecastShipUuid(fleet: Fleet): string | undefined {
  const afloat = Object.entries(fleet.ships).filter(([, ship]) => !ship.sunk);
  const { party = [], enemy } = Object.groupBy(afloat, ([, ship]) => getAllegiance(ship));
  const uuids = enemy ? party.map(([uuid]) => uuid).filter(isObserved) : [];
  const selectedUuids = getSelectedShipUuids();
  return uuids.find((uuid) => selectedUuids.has(uuid)) ?? uuids[0];
}

export class FightOdds {
  readonly #shipUuid: string;
  readonly #run: FightForecastRun;
  readonly #positionsKey: string;

  constructor(fleet: Fleet, shipUuid: string, onChange: () => void) {
    const observed = game.user.isGM ? undefined : Object.keys(fleet.ships).filter(isObserved);
    const options = { runs: RUN_COUNT, seed: 1, observed };
    this.#shipUuid = shipUuid;
    this.#positionsKey = JSON.stringify(fleet.positions);
    this.#run = new FightForecastRun(
      { fleet: prepareFleet(fleet), shipId: shipUuid, options },
      onChange,
    );
  }

  stop(): void {
    this.#run.stop();
  }

  /** The forecast is stale once any ship of `fleet` has moved. */
  buildView(fleet: Fleet | undefined): object {
    const { forecast, problem, isRunning } = this.#run;
    const runs = forecast?.runs ?? 0;
    const isStale = JSON.stringify(fleet?.positions) !== this.#positionsKey;
    const buildRow = (choice: "fight" | "flee"): object => ({
      label: localize(`fight-odds.${choice}`),
      cells: OUTCOMES.map((outcome) =>
        forecast ? formatProbability(Math.round(forecast[choice][outcome] * runs), runs) : "…",
      ),
    });
    return {
      title: localize("fight-odds.title", { ship: { ship: this.#shipUuid } }),
      problem,
      isRunning,
      columns: OUTCOMES.map((outcome) => localize(`fight-odds.outcome.${outcome}`)),
      rows: [buildRow("fight"), buildRow("flee")],
      note: localize(isStale ? "fight-odds.stale" : "fight-odds.basis", { runs }),
    };
  }
}
