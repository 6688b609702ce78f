import { CREW, MODULE, SHIP } from "../../platform/ids.ts";
import { CrewSheet } from "./crew-sheet.ts";
import { ShipSheet } from "./ship-sheet.ts";

export function registerSheets(): void {
  const { Actors } = foundry.documents.collections;
  Actors.registerSheet(MODULE, ShipSheet, {
    types: [SHIP],
    makeDefault: true,
    label: "BLUEWATER.sheet.ship",
  });
  Actors.registerSheet(MODULE, CrewSheet, {
    types: [CREW],
    makeDefault: true,
    label: "BLUEWATER.sheet.crew",
  });
}
