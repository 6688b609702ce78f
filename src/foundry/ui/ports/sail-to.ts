/** The "Sail to…" window: choose a port, accept the provisions, and sail. */
import type { Command } from "../../../core/index.ts";
import { dispatchCommand } from "../../commands/dispatch.ts";
import { getRevision } from "../../documents/actors/read-state.ts";
import { loadFleetOnViewedScene } from "../../documents/fleet/load-fleet.ts";
import { prepareFleet } from "../../documents/fleet/prepare-fleet.ts";
import { getPinnedPorts } from "../../documents/ports/port-pins.ts";
import { buildSceneChart } from "../../documents/ports/scene-chart.ts";
import { getViewedScene } from "../../documents/tokens/tokens.ts";
import { FEET_PER_MILE, getFeetPerGridSpace } from "../../documents/tokens/units.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { getTemplatePath } from "../../platform/ids.ts";
import {
  formatNumber,
  localize,
  localizeRefusal,
  showWarning,
} from "../../platform/localization.ts";
import { getViewedChart } from "../canvas/scene-geometry.ts";
import { addSceneListener } from "../canvas/scene-listeners.ts";
import { type Panel, ScenePanel } from "../canvas/scene-panel.ts";
import { runOnce } from "../common/action-click.ts";
import {
  type Destination,
  findOriginId,
  listDestinations,
  startForecasts,
} from "./destinations.ts";

function buildRowView({ id, name, miles, plan, forecastRun }: Destination): object {
  const row = { id, name, miles: formatNumber(miles) };
  if (typeof plan === "string") return { ...row, problem: plan };
  const forecast = forecastRun?.isRunning === false ? forecastRun.forecast : undefined;
  return {
    ...row,
    days: plan.days === null ? "–" : formatNumber(Math.ceil(plan.days)),
    chance: forecast
      ? localize("forecast.percent", {
          percent: Math.round((100 * forecast.arrived) / forecast.runs),
        })
      : forecastRun?.problem
        ? "–"
        : "…",
    chanceHint: forecast
      ? localize("ports.sail.chance-hint", { arrived: forecast.arrived, runs: forecast.runs })
      : forecastRun?.problem,
  };
}

/** Stops at the first refusal, and returns whether there was none. */
async function dispatchInOrder(ship: ModuleActor, commands: readonly Command[]): Promise<boolean> {
  for (const command of commands) {
    // oxlint-disable-next-line no-await-in-loop -- each command needs the result of the last
    const result = await dispatchCommand(ship, command);
    if (result.ok) continue;
    showWarning(localizeRefusal(result.reason));
    return false;
  }
  return true;
}

class SailToPanel extends ScenePanel {
  static override DEFAULT_OPTIONS = {
    id: "bluewater-sail-to",
    classes: ["bluewater", "bluewater-panel", "bluewater-ports"],
    window: { title: "BLUEWATER.action.sail-to.label" },
    position: { width: 520, height: "auto" },
    actions: {
      choosePort(this: SailToPanel, _event: UIEvent, button: HTMLElement): void {
        this.#chosenId = button.dataset["port"];
        this.refresh();
      },
      depart(this: SailToPanel, event: UIEvent, button: HTMLElement): void {
        void runOnce(event, "sail to", () => this.#depart(button.dataset["mode"]));
      },
    },
  } as never;

  static PARTS = { list: { template: getTemplatePath("ports/sail-to"), scrollable: [".lists"] } };

  #ship: ModuleActor | undefined;
  #fields = { from: "", filter: "" };
  #chosenId: string | undefined;
  #destinations: Destination[] = [];
  #heading: object = {};
  /** The inputs that `#destinations` was computed from. */
  #planKey = "";
  #isDeparting = false;

  async open(ship: ModuleActor): Promise<void> {
    [this.#ship, this.#chosenId, this.#planKey] = [ship, undefined, ""];
    this.#fields = { from: "", filter: "" };
    await this.render(true);
  }

  #setDestinations(destinations: Destination[]): void {
    for (const { forecastRun } of this.#destinations) forecastRun?.stop();
    this.#destinations = destinations;
  }

  #updatePlans(ship: ModuleActor, scene: Scene.Implementation): void {
    const chart = buildSceneChart(
      scene,
      (getFeetPerGridSpace(scene) ?? 0) / scene.grid.size / FEET_PER_MILE,
    );
    const planKey = JSON.stringify([getRevision(ship), this.#fields, chart]);
    if (planKey === this.#planKey || this.#isDeparting) return;
    this.#planKey = planKey;
    this.#setDestinations([]);
    const stored = loadFleetOnViewedScene(ship);
    if (!stored.ok) {
      this.#heading = { empty: localizeRefusal(stored.reason) };
      return;
    }
    const fleet = prepareFleet(stored.value);
    const { from, filter } = this.#fields;
    const fromId = from || (findOriginId(fleet, ship.uuid, scene) ?? "");
    const { destinations, omittedCount } = listDestinations(fleet, ship.uuid, chart, {
      fromId,
      filter,
    });
    this.#setDestinations(destinations);
    startForecasts(destinations, ship.uuid, () => this.refresh());
    this.#heading = {
      filter,
      from: localize("ports.sail.from", { ship: ship.name }),
      origins: chart.ports
        .map(({ id, name }) => ({ value: id, label: name, selected: id === fromId }))
        .toSorted((left, right) => left.label.localeCompare(right.label)),
      more: omittedCount > 0 && localize("ports.more", { count: omittedCount }),
    };
  }

  protected override view(): object {
    const scene = getViewedScene();
    if (!scene || !this.#ship) return { empty: localize("scene.none") };
    this.#updatePlans(this.#ship, scene);
    const chosen = this.#destinations.find(({ id }) => id === this.#chosenId);
    const plan = typeof chosen?.plan === "object" ? chosen.plan : undefined;
    return {
      ...this.#heading,
      rows: this.#destinations.map((row) =>
        Object.assign(buildRowView(row), { isChosen: row === chosen }),
      ),
      offer: plan && {
        provisions: plan.provisions?.text ?? localize("ports.sail.enough-stores"),
        canBuy: plan.provisions?.command !== undefined,
        problem: plan.sailProblem,
      },
    };
  }

  async #depart(mode: string | undefined): Promise<void> {
    const plan = this.#destinations.find(({ id }) => id === this.#chosenId)?.plan;
    if (typeof plan !== "object" || !this.#ship) return;
    const purchase = mode === "provision" ? plan.provisions?.command : undefined;
    const commands = [
      ...plan.layCommands,
      ...(purchase ? [purchase] : []),
      ...(mode === "lay" ? [] : [plan.sailCommand]),
    ];
    this.#isDeparting = true;
    try {
      if (await dispatchInOrder(this.#ship, commands)) await this.close();
    } finally {
      this.#isDeparting = false;
    }
    this.refresh();
  }

  protected override async _onFirstRender(
    ...parameters: Parameters<Panel["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...parameters);
    this.element.addEventListener("change", ({ target }) => {
      const { dataset, value } = target as HTMLInputElement;
      this.#fields = { ...this.#fields, [dataset["field"] ?? "filter"]: value };
      this.refresh();
    });
  }

  protected override _onClose(...parameters: Parameters<Panel["_onClose"]>): void {
    super._onClose(...parameters);
    this.#setDestinations([]);
    this.#ship = undefined;
  }
}

const panel = new SailToPanel();
addSceneListener(() => panel.refresh());

export async function openSailTo(ship: ModuleActor): Promise<void> {
  const scene = getViewedScene();
  if (scene && getPinnedPorts(scene).size === 0)
    return showWarning(localize("ports.sail.no-ports"));
  return (await getViewedChart(ship)) ? panel.open(ship) : undefined;
}
