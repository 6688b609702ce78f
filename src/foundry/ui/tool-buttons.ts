import type { ModuleActor } from "../platform/actor-lookup.ts";
import { chaseStranger, openHelmTool, placeStranger, plotRoute } from "./canvas/lazy.ts";
import { openBattlePanel, openStationPanel } from "./panels/lazy.ts";
import { openBoardingScene, openTransferDialog } from "./prizes/lazy.ts";
import { putOverboard, takeToBoat } from "./sheets/lazy.ts";
import { loadChunk } from "../platform/lazy-load.ts";
import { registerTool, type ToolHandler } from "./common/tool-registry.ts";
import { linkTypedPorts, openSailTo } from "./ports/lazy.ts";

const loadExportChunk = (): Promise<typeof import("./export/export.ts")> =>
  loadChunk(import("./export/export.ts"));

async function catchUpShip(ship: ModuleActor): Promise<void> {
  await (await loadChunk(import("./common/catch-up.ts"))).catchUpShip(ship);
}

/** Handlers for buttons that are UI tools, not core actions. */
const TOOLS = new Map<string, ToolHandler>([
  ["export-ledger", async (ship) => (await loadExportChunk()).exportLedger(ship)],
  ["export-log", async (ship) => (await loadExportChunk()).exportLog(ship)],
  ["transfer", openTransferDialog],
  ["open-boarding-scene", openBoardingScene],
  ["catch-up", catchUpShip],
  ["set-helm", openHelmTool],
  [
    "scene-climate",
    async () => (await loadChunk(import("./canvas/scene-climate.ts"))).promptSceneClimate(),
  ],
  [
    "save-vessel-type",
    async (ship) =>
      (await loadChunk(import("./directory/save-vessel-type.ts"))).promptSaveVesselType(ship),
  ],
  ["plot-route", plotRoute],
  ["sail-to", openSailTo],
  ["link-ports", linkTypedPorts],
  ["place-stranger", placeStranger],
  ["chase-stranger", chaseStranger],
  ["battle-panel", openBattlePanel],
  ["open-station", openStationPanel],
  ["put-overboard", putOverboard],
  ["take-to-boat", takeToBoat],
]);

export function registerToolButtons(): void {
  for (const [id, handler] of TOOLS) registerTool(id, handler);
}
