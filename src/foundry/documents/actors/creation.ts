/** Corrects what Foundry and game systems do to a new ship or crew after its data model has run. */
import { MODULE } from "../../platform/ids.ts";
import { readStamp } from "./read-state.ts";
import { isShipOrCrew } from "../../platform/actor-lookup.ts";

/** The UUID of an entry in the module's compendiums or in their world copies. Captures its id. */
const CATALOG_ENTRY_UUID = new RegExp(
  String.raw`^Compendium\.(?:${MODULE}\.[\w-]+|world\.${MODULE}-(?:ships|crews))\.Actor\.(\w+)$`,
);

/** The portrait that the data model gave each new actor that was created without state. */
export const defaultPortraits = new WeakMap<object, string>();

/** An actor that has run a command, as in an adventure, is not a plain copy and keeps its id. */
function isCatalogImport(actor: Actor.Implementation, data: object): boolean {
  const sourceUuid = foundry.utils.getProperty(data, "_stats.compendiumSource");
  const [, entryId] = CATALOG_ENTRY_UUID.exec(String(sourceUuid)) ?? [];
  return entryId === actor.id && !actor.pack && !readStamp(actor);
}

/** Handles `preCreateActor`. It must run after the game system's handlers. */
export function correctNewActor(
  actor: Actor.Implementation,
  data: object,
  options: { keepId?: boolean | undefined },
): void {
  if (!isShipOrCrew(actor)) return;
  // Shadowdark unlinks the token of every new actor except a player character.
  const actorLink = foundry.utils.getProperty(data, "prototypeToken.actorLink") !== false;
  // DCC assigns its own portrait if `data` has no `img`.
  const img = !foundry.utils.getProperty(data, "img") && defaultPortraits.get(actor);
  actor.updateSource({ prototypeToken: { actorLink }, ...(img && { img }) });
  // v14 imports keep the entry's id, so a second import of it could replace the first ship.
  if (isCatalogImport(actor, data)) options.keepId = false;
}
