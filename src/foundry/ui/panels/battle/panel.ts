/** The battle window: the turn, the phase, and the move controls of the active ship. */
import { findActorByUuid, type ModuleActor } from "../../../platform/actor-lookup.ts";
import { addSceneListener, notifySceneChanged } from "../../canvas/scene-listeners.ts";
import { showPlan } from "../../canvas/move-preview.ts";
import { type Panel, ScenePanel } from "../../canvas/scene-panel.ts";
import { dispatchCommand } from "../../../commands/dispatch.ts";
import { handleForecastClick } from "../../forecast/lazy.ts";
import { getTemplatePath } from "../../../platform/ids.ts";
import { getShipRevisionKey, runOnce, handleActionClick } from "../../common/action-click.ts";
import { localizeRefusal, showWarning } from "../../../platform/localization.ts";
import { buildBattleView, getBattleCombatants } from "./combatants.ts";
import { launchRivals } from "./example-battle.ts";
import {
  type MoveDraft,
  getMoveDraft,
  clearMoveDraft,
  setMoveInput,
  startMoveDraft,
} from "./move-draft.ts";

/** The ships whose sheets the panel has minimized. */
const minimizedShips = new Set<ModuleActor>();

/** Also updates the move preview on the canvas. */
function buildPanelView(): object {
  const all = getBattleCombatants();
  const helm = getMoveDraft(all);
  showPlan(helm?.plan);
  return { ...buildBattleView(all, helm?.actor), helm: helm?.view };
}

async function confirmMove(helm: MoveDraft): Promise<void> {
  const result = await dispatchCommand(helm.actor, helm.command);
  if (result.ok) clearMoveDraft(helm.actor);
  else showWarning(localizeRefusal(result.reason));
  notifySceneChanged();
}

class BattlePanel extends ScenePanel {
  static override DEFAULT_OPTIONS = {
    id: "bluewater-battle",
    classes: ["bluewater", "bluewater-panel", "bluewater-battle"],
    window: { title: "BLUEWATER.battle.title", resizable: true },
    position: { width: 380, height: "auto", left: 110, top: 90 },
    actions: {
      command(event: UIEvent, button: HTMLElement): void {
        const ship = findActorByUuid(button.dataset["subject"]);
        if (ship) void handleActionClick(ship, event, button, {});
      },
      forecast(event: UIEvent, button: HTMLElement): void {
        const ship = findActorByUuid(button.dataset["subject"]);
        if (ship) void handleForecastClick(ship, event, button);
      },
      confirm(event: UIEvent): void {
        const helm = getMoveDraft(getBattleCombatants());
        if (helm)
          void runOnce(event, `${getShipRevisionKey(helm.actor)} helm`, () => confirmMove(helm));
      },
      launchRivals(event: UIEvent): void {
        void runOnce(event, "rivals", launchRivals);
      },
      openSheet(_event: UIEvent, button: HTMLElement): void {
        void findActorByUuid(button.dataset["uuid"])?.sheet?.render(true);
      },
    },
  } as never;

  static PARTS = { battle: { template: getTemplatePath("scene/battle"), scrollable: [""] } };

  protected override view(): object {
    return buildPanelView();
  }

  protected override async _onFirstRender(
    ...args: Parameters<Panel["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("change", ({ target }) => {
      const { name, type, checked, value } = target as HTMLInputElement;
      setMoveInput(name, type === "checkbox" ? checked : value.trim());
      this.refresh();
    });
  }

  protected override _onClose(...args: Parameters<Panel["_onClose"]>): void {
    super._onClose(...args);
    startMoveDraft(undefined);
    showPlan(undefined);
    for (const { sheet } of minimizedShips) if (sheet?.rendered) void sheet.maximize();
    minimizedShips.clear();
  }
}

const panel = new BattlePanel();
addSceneListener(() => panel.refresh());

/** Minimizes `ship`'s sheet, which would cover the move preview. */
export async function openBattlePanel(ship?: ModuleActor, action?: string): Promise<void> {
  if (ship && action) startMoveDraft({ uuid: ship.uuid, action });
  if (ship?.sheet?.rendered) {
    minimizedShips.add(ship);
    void ship.sheet.minimize();
  }
  await panel.render(true);
}
