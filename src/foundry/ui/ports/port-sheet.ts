/** The sheet of a port's page. Its controls have no `name`: each change is validated and saved on its own. */
import type { PortPage } from "../../documents/ports/port-pages.ts";
import { getTemplatePath, MODULE, PORT } from "../../platform/ids.ts";
import { loadTemplates } from "../../platform/templates.ts";
import { loadPortView } from "./lazy.ts";

/** The members of Foundry's page sheet that this file uses. */
declare class PageSheet {
  readonly id: string;
  readonly document: PortPage;
  readonly element: HTMLElement;
  readonly isView: boolean;
  _prepareContext(options: object): Promise<object>;
  _onRender(context: object, options: object): Promise<void>;
}

export function registerPortSheet(): void {
  const Base = foundry.applications.sheets.journal
    .JournalEntryPageHandlebarsSheet as unknown as typeof PageSheet;
  const parts = { content: { template: getTemplatePath("ports/port") } };

  class PortSheet extends Base {
    static DEFAULT_OPTIONS = { classes: ["bluewater", "bluewater-ports"] };
    static EDIT_PARTS = parts;
    static VIEW_PARTS = parts;

    override async _prepareContext(options: object): Promise<object> {
      const [context, { buildPortView }] = await Promise.all([
        super._prepareContext(options),
        loadPortView(),
        loadTemplates(),
      ]);
      const port = buildPortView(this.document, game.user.isGM && !this.isView);
      return Object.assign(context, { rootId: this.id, port });
    }

    override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      (await loadPortView()).activatePortControls(this.document, this.element);
    }
  }

  foundry.applications.apps.DocumentSheetConfig.registerSheet(
    JournalEntryPage,
    MODULE,
    PortSheet as never,
    {
      types: [PORT],
      makeDefault: true,
      label: "BLUEWATER.ports.port",
    },
  );
}
