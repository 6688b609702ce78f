/** Archives a ship's log in its journals. Pages are added and never rewritten: the GM may edit them. */
import type { LogEntry } from "../../../core/index.ts";
import { canObserveActor, readStamp } from "../actors/read-state.ts";
import { findActorByUuid, type ModuleActor } from "../../platform/actor-lookup.ts";
import { readCard } from "../cards/card-schema.ts";
import { MODULE } from "../../platform/ids.ts";
import { localize } from "../../platform/localization.ts";
import { getShipName } from "../../platform/ship-names.ts";
import { type Journal, ensureLogJournal } from "./journal.ts";
import { isLedgerEntry, type Page, renderLogPage } from "./log-page.ts";

export interface ArchiveMarker {
  card: string;
  digest: number;
  /** The ship's stamp before the command. If it is still current, the log was never cleared. */
  stampBefore?: string | null;
}

const PAGE_SPACING = 100_000;

/** Not `crypto.subtle`, which a world served over plain HTTP lacks. This is FNV-1a. */
function computeDigest({ content }: Page): number {
  let digest = 0x811c9dc5;
  for (const letter of content) digest = Math.imul(digest ^ letter.charCodeAt(0), 0x01000193);
  return digest;
}

/** A page with the same digest is a duplicate only if this command, or one that failed or was undone, wrote them. */
function findArchivedPage(
  journal: Journal,
  { card, digest, stampBefore }: ArchiveMarker,
): JournalEntryPage.Implementation | undefined {
  return journal.pages.find((page) => {
    const filed = page.getFlag(MODULE, "filed");
    if (filed?.digest !== digest) return false;
    if (typeof stampBefore === "string" && filed.stampBefore === stampBefore) return true;
    const message = game.messages.get(filed.card);
    return filed.card === card || (message !== undefined && readCard(message)?.undone === true);
  });
}

async function addPage(
  card: string,
  ship: ModuleActor,
  allEntries: readonly LogEntry[],
  secret: boolean,
): Promise<void> {
  const entries = allEntries.filter((entry) => secret || !entry.secret);
  if (entries.length === 0) return;
  const page = await renderLogPage(
    entries,
    getShipName(ship),
    secret ? [] : game.users.filter((user) => canObserveActor(user, ship)),
  );
  // When a die is changed, the ship already has this card's stamp.
  const stampBefore = readStamp(ship) === card ? null : readStamp(ship);
  const filed = { card, digest: computeDigest(page), stampBefore };
  // The ledger export reads this flag, so edits to the page text do not affect it.
  const ledger = entries.every(isLedgerEntry) && { ledger: JSON.stringify(entries) };
  const flags = { [MODULE]: { filed, ...ledger } };
  const journal = await ensureLogJournal(ship, secret);
  const existingPage = journal && findArchivedPage(journal, filed);
  if (existingPage) {
    // The page is now this command's, so that it does not also stand for a later one.
    await journal.updateEmbeddedDocuments("JournalEntryPage", [{ _id: existingPage.id, flags }]);
  } else if (journal) {
    const sort =
      Math.max(0, ...journal.pages.map((journalPage) => journalPage.sort)) + PAGE_SPACING;
    const text = { content: page.content };
    await journal.createEmbeddedDocuments("JournalEntryPage", [
      { name: page.name, type: "text", text, sort, flags },
    ]);
  }
  // Foundry may drop a write that a hook vetoes, and still resolve.
  if (!journal || !findArchivedPage(journal, filed))
    throw new Error(localize("journal.not-written"));
}

/** Throws unless every entry is in the journals, so that the log which held them is kept. */
export async function archiveLogs(
  card: string,
  filed: readonly { ship: string; entries: readonly LogEntry[] }[],
): Promise<void> {
  const writes = filed.flatMap(({ ship: uuid, entries }) =>
    [true, false].map(async (secret) => {
      const ship = findActorByUuid(uuid);
      // Ledger entries get separate pages. They are written in sequence, so that only one journal is created.
      for (const page of Map.groupBy(entries, isLedgerEntry).values()) {
        if (ship) await addPage(card, ship, page, secret);
      }
    }),
  );
  await Promise.all(writes);
}
