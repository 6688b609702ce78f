/** Creates, finds and deletes ports on a scene. A port's position is that of its map note. */
import { MODULE, PORT } from "../../platform/ids.ts";
import { localize } from "../../platform/localization.ts";
import type { Point } from "../tokens/token-geometry.ts";
import { isPortPage, listPortPages, type PortDetails, type PortPage } from "./port-pages.ts";

const OBSERVER = 2 as CONST.DOCUMENT_OWNERSHIP_LEVELS;
const PIN_ICON = "icons/svg/anchor.svg";

export interface PinnedPort extends Point {
  page: PortPage;
  noteId: string;
}

export interface NewPort {
  name: string;
  details: PortDetails;
  /** Without it, the port is not pinned. */
  position?: Point | undefined;
}

/** Returns the ports that are pinned on `scene`, by UUID. */
export function getPinnedPorts(scene: Scene.Implementation): Map<string, PinnedPort> {
  const pagesById = new Map(listPortPages().map((page) => [`${page.parent?.id} ${page.id}`, page]));
  return new Map(
    scene.notes.contents.flatMap(({ id, entryId, pageId, x, y }) => {
      const page = pagesById.get(`${entryId} ${pageId}`);
      return page ? [[page.uuid, { page, noteId: id ?? "", x, y }]] : [];
    }),
  );
}

/** Returns the nearest of `ports` within `maxPixels` of `point`. */
export function findNearestPort(
  ports: Iterable<PinnedPort>,
  point: Point,
  maxPixels: number,
): PinnedPort | undefined {
  let [nearest, minPixels] = [undefined as PinnedPort | undefined, maxPixels];
  for (const port of ports) {
    const pixels = Math.hypot(port.x - point.x, port.y - point.y);
    if (pixels <= minPixels) [nearest, minPixels] = [port, pixels];
  }
  return nearest;
}

/** The journal is found by a flag, so that it may be renamed or moved. */
async function ensurePortJournal(): Promise<JournalEntry.Implementation> {
  const journal =
    game.journal.find((entry) => entry.getFlag(MODULE, "ports") === true) ??
    (await JournalEntry.create({
      name: localize("ports.journal"),
      ownership: { default: OBSERVER },
      flags: { [MODULE]: { ports: true } },
    }));
  if (!journal) throw new Error("A hook vetoed the creation of the journal of ports");
  return journal;
}

export async function pinPorts(
  scene: Scene.Implementation,
  pins: readonly (Point & { page: PortPage })[],
): Promise<void> {
  const notes = pins.map(({ page, x, y }) => ({
    entryId: page.parent?.id,
    pageId: page.id,
    x: Math.round(x),
    y: Math.round(y),
    texture: { src: PIN_ICON },
  }));
  if (notes.length > 0) await scene.createEmbeddedDocuments("Note", notes);
}

/** Returns one element for each of `ports`, which is `undefined` if a hook vetoed that page. */
export async function createPorts(
  scene: Scene.Implementation | undefined,
  ports: readonly NewPort[],
): Promise<(PortPage | undefined)[]> {
  if (ports.length === 0) return [];
  const journal = await ensurePortJournal();
  const sources = ports.map(({ name, details }) => ({
    _id: foundry.utils.randomID(),
    // Foundry rejects a blank name.
    name: name.trim() || localize("ports.unnamed"),
    type: PORT,
    system: { details: JSON.stringify(details) },
  }));
  await journal.createEmbeddedDocuments("JournalEntryPage", sources as never[], { keepId: true });
  const { pages } = journal;
  const created = sources
    .map(({ _id }) => pages.get(_id))
    .map((page) => (isPortPage(page) ? page : undefined));
  const pins = created.flatMap((page, index) => {
    const position = ports[index]?.position;
    return page && position ? [{ page, ...position }] : [];
  });
  if (scene) await pinPorts(scene, pins);
  return created;
}

/** Deletes the page and its pins. Its lanes remain, and meet at a junction. */
export async function deletePort(page: PortPage): Promise<void> {
  await Promise.all(
    game.scenes.map(async (scene) => {
      const noteIds = scene.notes
        .filter(({ pageId }) => pageId === page.id)
        .map(({ id }) => id ?? "");
      if (noteIds.length > 0) await scene.deleteEmbeddedDocuments("Note", noteIds);
    }),
  );
  await page.parent?.deleteEmbeddedDocuments("JournalEntryPage", [page.id]);
}
