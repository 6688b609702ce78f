import { cp, mkdtempDisposable, readdir, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { SYSTEMS } from "../src/foundry/game-systems/system-requirements.ts";
import {
  createCrewDocuments,
  type PackDocument,
  createSceneDocuments,
  createShipDocuments,
  createTableDocuments,
} from "./documents.ts";
import { localize } from "./localization.ts";
import { createMacroDocuments } from "./macros.ts";
import { createRulesJournal } from "./rules-journal.ts";

export interface PackEntry {
  name: string;
  label: string;
  path: string;
  type: "Actor" | "RollTable" | "Scene" | "JournalEntry" | "Macro";
  system?: string;
  ownership: Record<string, string>;
}

const OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

/** The CLI skips a bad document silently, so the pack is read back and counted. */
async function compileAndVerifyPack(
  documents: readonly PackDocument[],
  destination: string,
): Promise<void> {
  await using source = await mkdtempDisposable(join(tmpdir(), "bluewater-source-"));
  await using readBack = await mkdtempDisposable(join(tmpdir(), "bluewater-check-"));
  await Promise.all(
    documents.map((document) =>
      writeFile(join(source.path, `${document._id}.json`), JSON.stringify(document)),
    ),
  );
  await compilePack(source.path, destination);
  await extractPack(destination, readBack.path);
  const { length } = await readdir(readBack.path);
  if (length !== documents.length) {
    throw new Error(`${destination} holds ${length} of its ${documents.length} documents`);
  }
}

/** An Actor pack must name one game system, so each gets its own copy. */
async function compileActorPacks(
  root: string,
  kind: string,
  actors: PackDocument[],
): Promise<PackEntry[]> {
  const entries = Object.keys(SYSTEMS).map((system): PackEntry => ({
    name: `${kind}-${system}`,
    label: localize(`pack.${kind}`),
    path: `packs/${kind}-${system}`,
    type: "Actor",
    system,
    ownership: OWNERSHIP,
  }));
  const [first = "", ...rest] = entries.map(({ path }) => join(root, path));
  await compileAndVerifyPack(actors, first);
  await Promise.all(rest.map((path) => cp(first, path, { recursive: true })));
  return entries;
}

/** The compendiums that serve every game system. */
const SYSTEMLESS_PACKS = [
  ["tables", "RollTable", createTableDocuments],
  ["scenes", "Scene", createSceneDocuments],
  ["rules", "JournalEntry", createRulesJournal],
  ["macros", "Macro", createMacroDocuments],
] as const;

/** Compiles every compendium under `root`, and returns their entries for the manifest. */
export async function compilePacks(root: string): Promise<PackEntry[]> {
  const entries = [
    ...(await compileActorPacks(root, "ships", createShipDocuments())),
    ...(await compileActorPacks(root, "crews", createCrewDocuments())),
  ];
  for (const [name, type, documents] of SYSTEMLESS_PACKS) {
    const path = `packs/${name}`;
    await compileAndVerifyPack(documents(), join(root, path));
    entries.push({ name, label: localize(`pack.${name}`), path, type, ownership: OWNERSHIP });
  }
  return entries;
}
