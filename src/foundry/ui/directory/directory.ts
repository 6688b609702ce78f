import { loadChunk } from "../../platform/lazy-load.ts";
import { isSystemUnsupported } from "../../game-systems/active-system.ts";
import { localize } from "../../platform/localization.ts";

function loadNewShipChunk(): Promise<typeof import("./new-ship.ts")> {
  return loadChunk(import("./new-ship.ts"));
}

async function openVesselTypes(): Promise<void> {
  await (await loadChunk(import("./vessel-types-window.ts"))).openVesselTypesWindow();
}

function createButton(handleClick: () => Promise<void>, label: string, glyph: string): HTMLElement {
  const button = document.createElement("button");
  button.type = "button";
  button.className = "bluewater-new-ship";
  const icon = document.createElement("i");
  icon.className = `fa-solid fa-${glyph}`;
  icon.ariaHidden = "true";
  button.append(icon, label);
  button.addEventListener("click", (event) => {
    if (event.detail < 2) void handleClick();
  });
  return button;
}

/** An actor compendium belongs to one game system. These buttons work in all of them. */
export function addDirectoryButton(directory: HTMLElement): void {
  if (isSystemUnsupported()) return;
  if (!game.user.can("ACTOR_CREATE") || directory.querySelector(".bluewater-new-ship")) return;
  // A separate row: Foundry's buttons and the game system's already fill `.header-actions`.
  const row = document.createElement("div");
  row.className = "bluewater-directory-actions";
  row.append(
    createButton(
      async () => (await loadNewShipChunk()).promptNewShip(),
      localize("directory.new-ship"),
      "sailboat",
    ),
    createButton(
      async () => (await loadNewShipChunk()).createRandomShip(),
      localize("directory.surprise"),
      "dice",
    ),
  );
  if (game.user.isGM)
    row.append(createButton(openVesselTypes, localize("vessel-types.title"), "table-list"));
  directory.querySelector(".header-actions")?.after(row);
}
