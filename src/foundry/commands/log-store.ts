/** Publishes the transaction log. A GM's last entry is stored, so that it outlives every client. */
import * as v from "valibot";
import { registerHiddenSetting } from "../platform/hidden-setting.ts";
import { MODULE } from "../platform/ids.ts";
import { emitPacket } from "./socket.ts";
import { type LogEntry, LogEntrySchema } from "./transaction/types.ts";

const SETTING_KEY = "transaction-log";
const StoredEntrySchema = v.pipe(v.string(), v.parseJson(), LogEntrySchema);

export function readStoredLogEntry(): LogEntry | undefined {
  const parsed = v.safeParse(StoredEntrySchema, game.settings.get(MODULE, SETTING_KEY));
  return parsed.success ? parsed.output : undefined;
}

export function registerLogSetting(onEntry: (entry: LogEntry) => void): void {
  registerHiddenSetting(SETTING_KEY, () => {
    const entry = readStoredLogEntry();
    if (entry) onEntry(entry);
  });
}

/** The log only serves recovery, so a transaction goes ahead if an entry cannot be stored. */
export async function appendLogEntry(entry: LogEntry): Promise<void> {
  if (!game.user.isGM) return emitPacket({ kind: "log", entry });
  await game.settings
    .set(MODULE, SETTING_KEY, JSON.stringify(entry))
    .catch((error: unknown) => console.error(error));
}
