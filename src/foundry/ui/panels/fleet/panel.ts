/** The window that lists the ships on the scene in view. */
import { UNITS } from "../../../../core/internal.ts";
import { addSceneListener } from "../../canvas/scene-listeners.ts";
import { type Panel, ScenePanel } from "../../canvas/scene-panel.ts";
import { getViewedScene, getShipTokensByUuid } from "../../../documents/tokens/tokens.ts";
import { getCustomGridScale, hasKnownUnits } from "../../../documents/tokens/units.ts";
import { promptForScale } from "../../common/scene-scale.ts";
import { getTemplatePath } from "../../../platform/ids.ts";
import { loadVisibleSceneFleet } from "../../../documents/fleet/load-fleet.ts";
import { isShipOrCrew } from "../../../platform/actor-lookup.ts";
import {
  getShipRevisionKey,
  handleActionClick,
  readElementCommand,
  runOnce,
  submitCommand,
} from "../../common/action-click.ts";
import { localize } from "../../../platform/localization.ts";
import { catchUpAllShips, groupShipsByLag } from "../../common/catch-up.ts";
import { advanceFleet } from "./advance.ts";
import { FightOdds, findForecastShipUuid } from "./fight-odds.ts";
import { buildFleetRows } from "./rows.ts";

/** Enough to fill the window. */
const FIRST_RENDER_ROW_COUNT = 14;

let fightOdds: FightOdds | undefined;

function buildTimeButtons(): object[] {
  const timeSteps = ["round", "turn"].map((unit) => ({
    key: unit,
    action: "advance",
    inputs: JSON.stringify({ seconds: UNITS.get(unit) }),
    label: localize(`time.${unit}`),
  }));
  return [
    ...timeSteps,
    { key: "wait", action: "wait", inputs: "{}", label: localize("action.wait.label") },
  ];
}

/** Only a scale that the GM had to give can be wrong, or missing. */
function buildScaleView(scene: Scene.Implementation): object | undefined {
  if (hasKnownUnits(scene)) return undefined;
  const customScale = getCustomGridScale(scene);
  const text = customScale
    ? localize("fleet.scale", {
        amount: String(customScale.count),
        length: localize(`length.${customScale.length}`),
      })
    : localize("fleet.no-scale", { units: scene.grid.units });
  return { text, missing: !customScale };
}

function getCatchUpView(): object | undefined {
  const count = [...groupShipsByLag().values()].flat().length;
  return count > 0 ? { text: localize("calendar.ships-behind", { count }) } : undefined;
}

function buildPanelView(maxRowCount: number): object {
  const scene = getViewedScene();
  const catchUp = game.user.isGM && getCatchUpView();
  if (!scene) return { empty: localize("scene.none"), catchUp };
  const fleet = loadVisibleSceneFleet();
  const rows = buildFleetRows(scene, fleet, maxRowCount);
  if (rows.length === 0) return { empty: localize("fleet.empty"), catchUp };
  const forGm = game.user.isGM && { time: buildTimeButtons(), scale: buildScaleView(scene) };
  return {
    rows,
    catchUp,
    count: localize("fleet.count", { count: getShipTokensByUuid(scene).size }),
    canForecast: fleet && findForecastShipUuid(fleet) !== undefined,
    fightOdds: fightOdds?.buildView(fleet),
    ...forGm,
  };
}

function findRowToken(button: HTMLElement): TokenDocument.Implementation | undefined {
  return getViewedScene()?.tokens.get(button.closest("tr")?.dataset["token"] ?? "");
}

function replaceFightOdds(next: FightOdds | undefined): void {
  fightOdds?.stop();
  fightOdds = next;
  panel.refresh();
}

/** Submits the allegiance, stance or target that the GM chose in `select`. */
async function submitRowField(select: HTMLSelectElement): Promise<void> {
  const actor = findRowToken(select)?.actor;
  if (!isShipOrCrew(actor)) return;
  const getFieldValue = (field: string): string | undefined =>
    select.closest("tr")?.querySelector<HTMLSelectElement>(`[data-field=${field}]`)?.value;
  const target = getFieldValue("target");
  await submitCommand(
    actor,
    select.dataset["field"] === "allegiance"
      ? { action: "set-allegiance", allegiance: select.value }
      : { action: "set-stance", stance: getFieldValue("stance"), ...(target && { target }) },
  );
  // After a refusal the view is unchanged, but `select` must show the stored value again.
  if (panel.rendered) await panel.render();
}

class FleetPanel extends ScenePanel {
  static override DEFAULT_OPTIONS = {
    id: "bluewater-fleet",
    classes: ["bluewater", "bluewater-panel", "bluewater-fleet"],
    window: { title: "BLUEWATER.fleet.title", resizable: true },
    position: { width: 560, height: "auto", left: 120, top: 100 },
    actions: {
      advance(event: UIEvent, button: HTMLElement): void {
        const { action, inputs } = readElementCommand(button);
        const fleet = [...getShipTokensByUuid(getViewedScene()).values()].map(({ actor }) =>
          getShipRevisionKey(actor),
        );
        void runOnce(event, `fleet ${fleet.join()}`, () => advanceFleet({ action, ...inputs }));
      },
      giveOrder(event: UIEvent, button: HTMLElement): void {
        const actor = findRowToken(button)?.actor;
        if (isShipOrCrew(actor)) void handleActionClick(actor, event, button, {});
      },
      openFightOdds(): void {
        const fleet = loadVisibleSceneFleet();
        const uuid = fleet && findForecastShipUuid(fleet);
        if (uuid) replaceFightOdds(new FightOdds(fleet, uuid, () => panel.refresh()));
      },
      closeFightOdds(): void {
        replaceFightOdds(undefined);
      },
      catchUp(event: UIEvent): void {
        void runOnce(event, "fleet catch-up", catchUpAllShips);
      },
      openSheet(_event: UIEvent, button: HTMLElement): void {
        void findRowToken(button)?.actor?.sheet?.render(true);
      },
      findToken(_event: UIEvent, button: HTMLElement): void {
        const token = findRowToken(button)?.object;
        if (!token?.isVisible) return;
        token.control({ releaseOthers: true });
        void canvas.animatePan(token.center);
      },
      setScale(): void {
        const scene = getViewedScene();
        if (scene) void promptForScale(scene, "feet");
      },
    },
  } as never;

  static PARTS = { list: { template: getTemplatePath("scene/fleet"), scrollable: [".ships"] } };

  protected override view(isFirstRender: boolean): object {
    return buildPanelView(isFirstRender ? FIRST_RENDER_ROW_COUNT : Infinity);
  }

  protected override async _onFirstRender(
    ...args: Parameters<Panel["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("change", ({ target }) => {
      if ((target as HTMLElement).matches("select[data-field]"))
        void submitRowField(target as HTMLSelectElement);
    });
  }

  protected override _onClose(...args: Parameters<Panel["_onClose"]>): void {
    super._onClose(...args);
    fightOdds?.stop();
    fightOdds = undefined;
  }
}

const panel = new FleetPanel();
addSceneListener(() => panel.refresh());

export async function openFleetPanel(): Promise<void> {
  await panel.render(true);
}
