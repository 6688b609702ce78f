/** Checks that a port's page can be created, pinned, drawn, written by a command and deleted. */
import { createPresentPortInputs } from "../documents/ports/fleet-ports.ts";
import { isPortPage, parseMarket, type PortPage } from "../documents/ports/port-pages.ts";
import { deletePort, getPinnedPorts, pinPorts } from "../documents/ports/port-pins.ts";
import { PORT } from "../platform/ids.ts";
import { localize } from "../platform/localization.ts";
import { assertCondition, waitUntil } from "./assertions.ts";
import type { Check } from "./check.ts";

async function verifyPortSheet(page: PortPage): Promise<void> {
  const sheet = page.sheet as unknown as foundry.applications.api.ApplicationV2 | null;
  assertCondition(sheet, "no-sheet");
  try {
    await sheet.render(true);
    assertCondition(await waitUntil(() => sheet.rendered), "no-sheet");
    assertCondition(sheet.element.matches(".bluewater-ports:has(input)"), "empty-sheet");
  } finally {
    await sheet.close();
  }
}

export const PORT_CHECK: Check = {
  id: "port",
  needs: ["card", "token"],
  async run(documents) {
    const name = localize("ports.trial-name");
    const journal = await JournalEntry.create({ name });
    assertCondition(journal, "not-created");
    try {
      const data = { _id: foundry.utils.randomID(), name, type: PORT as never };
      await journal.createEmbeddedDocuments("JournalEntryPage", [data], { keepId: true });
      const page = journal.pages.get(data._id);
      assertCondition(isPortPage(page), "not-created");
      await pinPorts(documents.scene, [{ page, x: 100, y: 100 }]);
      assertCondition(getPinnedPorts(documents.scene).has(page.uuid), "port-not-pinned");
      await documents.runCommand({ action: "name-port", ...createPresentPortInputs(page) });
      await documents.runCommand({ action: "seek-merchants", force: true });
      assertCondition(parseMarket(page.system.market)?.stock.length, "market-not-saved");
      await verifyPortSheet(page);
      await deletePort(page);
      assertCondition(documents.scene.notes.size + journal.pages.size === 0, "port-not-deleted");
    } finally {
      await journal.delete();
    }
  },
};
