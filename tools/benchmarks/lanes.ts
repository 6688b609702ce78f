/** Opens the ports window and "Sail to…" on an imported map. */
import type { Browser } from "@playwright/test";
import { type Cases, connectUser, createOpenWindowCase, getButton, runMacro } from "./clicks.ts";

const PORT_COUNT = 200;
const [PANEL, SAIL_TO] = ["#bluewater-ports", "#bluewater-sail-to"];

/** Returns an Azgaar export whose ports all lie on one sea route. */
function createMapText(): string {
  const burgs = Array.from({ length: PORT_COUNT }, (_, index) => {
    const [x, y] = [10 + 2 * index, 100 + 20 * (index % 2)];
    return { i: index + 1, name: `Port ${index + 1}`, x, y, cell: index, port: 1 };
  });
  const points = burgs.map(({ x, y, cell }) => [x, y, cell]);
  return JSON.stringify({
    info: { width: 480, height: 360 },
    settings: { distanceUnit: "mi", distanceScale: 1 },
    pack: { burgs, routes: [{ i: 0, group: "searoutes", points }] },
  });
}

export async function* generateLaneCases(browser: Browser, url: string): Cases {
  const gm = await connectUser(browser, url, "lanes", 0);
  const tool = getButton(gm, "#scene-controls", "Ports and lanes");
  await tool.click();
  const file = {
    name: "map.json",
    mimeType: "application/json",
    buffer: Buffer.from(createMapText()),
  };
  await gm.locator(`${PANEL} [type=file]`).setInputFiles(file);
  await getButton(gm, PANEL, "Import").click();
  await gm.locator("[data-lane]").first().waitFor();
  await getButton(gm, PANEL, "Close window").click();
  yield createOpenWindowCase("open the ports window", tool, PANEL);
  await runMacro(gm, "await ship.sheet.render(true);");
  yield createOpenWindowCase(
    "sheet: Sail to",
    getButton(gm, ".bluewater-sheet", "Sail to…"),
    SAIL_TO,
  );
  await gm.close();
}
