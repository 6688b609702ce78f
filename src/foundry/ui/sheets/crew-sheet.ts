import type { Fleet } from "../../../core/index.ts";
import { loadChunk } from "../../platform/lazy-load.ts";
import { getTemplatePath } from "../../platform/ids.ts";
import { BaseSheet } from "./base-sheet.ts";

let views: typeof import("./crew-view.ts") | undefined;

export class CrewSheet extends BaseSheet {
  static override DEFAULT_OPTIONS = { position: { width: 500, height: 700 } } as never;

  static PARTS = { body: { template: getTemplatePath("crew/body"), scrollable: [""] } };

  protected override async view(fleet: Fleet): Promise<object> {
    views ??= await loadChunk(import("./crew-view.ts"));
    return views.buildCrewView(this.actor, fleet, this.isEditable);
  }
}
