/** The window in which a player sees their ship, answers prompts and acts at their posts. */
import { findShipsCarryingUser } from "../../../documents/actors/characters.ts";
import { findActorByUuid } from "../../../platform/actor-lookup.ts";
import { getTemplatePath } from "../../../platform/ids.ts";
import { addSceneListener } from "../../canvas/scene-listeners.ts";
import { ScenePanel } from "../../canvas/scene-panel.ts";
import { handleActionClick, readElementCommand, runOnce } from "../../common/action-click.ts";
import { GaleOdds } from "./gale-odds.ts";
import { DECLARE_SPELL, openSpellDialog } from "./spell-dialog.ts";
import { buildStationView } from "./view.ts";

class StationPanel extends ScenePanel {
  static override DEFAULT_OPTIONS = {
    id: "bluewater-station",
    classes: ["bluewater", "bluewater-panel", "bluewater-station"],
    window: { title: "BLUEWATER.station.title", resizable: true },
    position: { width: 320, height: "auto", left: 110, top: 70 },
    actions: {
      command(event: UIEvent, button: HTMLElement): void {
        const ship = findActorByUuid(button.dataset["subject"]);
        const { action, inputs } = readElementCommand(button);
        if (!ship) return;
        if (action === DECLARE_SPELL)
          void runOnce(event, DECLARE_SPELL, () => openSpellDialog(ship, inputs));
        else void handleActionClick(ship, event, button, {});
      },
      openSheet(_event: UIEvent, button: HTMLElement): void {
        void findActorByUuid(button.dataset["subject"])?.sheet?.render(true);
      },
    },
  } as never;

  static PARTS = { body: { template: getTemplatePath("scene/station"), scrollable: [".ships"] } };

  readonly #galeOdds = new GaleOdds(() => this.refresh());

  protected override view(): object {
    const ships = findShipsCarryingUser(game.user).map((ship) =>
      buildStationView(ship, this.#galeOdds),
    );
    this.#galeOdds.discardUnused();
    return { ships };
  }
}

const panel = new StationPanel();
addSceneListener(() => panel.refresh());

export async function openStationPanel(): Promise<void> {
  await panel.render(true);
}
