/** Opens a player's station panel when their character comes aboard or is prompted. */
import { addWindowTool } from "./scene-controls.ts";
import { findShipsCarryingUser, ownsCharacter } from "../documents/actors/characters.ts";
import { readShip } from "../documents/actors/read-state.ts";
import { isShip, type ModuleActor } from "../platform/actor-lookup.ts";
import { openStationPanel } from "./panels/lazy.ts";

interface StationKeys {
  /** One key for each of the user's characters on a ship. */
  characters: string[];
  /** One key for each open prompt to one of those characters. */
  prompts: string[];
}

let knownKeys = new Set<string>();
let isCheckScheduled = false;

function getStationKeys(ship: ModuleActor): StationKeys {
  const stored = readShip(ship);
  if (!stored.ok) return { characters: [], prompts: [] };
  const { party, personal, postPrompts } = stored.value;
  const { dueRolls, gale } = postPrompts;
  const promptedPosts: string[] = [...dueRolls, ...(gale?.isOpen ? ["captain"] : [])];
  const characters = party.filter(({ id }) => ownsCharacter(game.user, id));
  const prompts = characters.flatMap(({ number, posts }) => [
    ...posts.filter((post) => promptedPosts.includes(post)),
    ...personal.filter(({ kind, who }) => kind === "call" && who === number).map(({ id }) => id),
  ]);
  return {
    characters: characters.map(({ id }) => `${ship.uuid} ${id}`),
    prompts: prompts.map((prompt) => `${ship.uuid} ${stored.value.day} ${prompt}`),
  };
}

/** Opens the panel if one of the keys of `kinds` is new since the last call. */
function openPanelIfNeeded(kinds: readonly (keyof StationKeys)[]): void {
  if (game.user.isGM) return;
  const shipKeys = findShipsCarryingUser(game.user).map(getStationKeys);
  const hasNewKey = shipKeys.some((keys) =>
    kinds.some((kind) => keys[kind].some((key) => !knownKeys.has(key))),
  );
  knownKeys = new Set(shipKeys.flatMap(({ characters, prompts }) => [...characters, ...prompts]));
  if (hasNewKey) void openStationPanel();
}

export function watchStations(): void {
  Hooks.once("ready", () => openPanelIfNeeded(["prompts"]));
  Hooks.on("updateActor", (actor) => {
    if (!isShip(actor) || isCheckScheduled) return;
    // One transaction can update fifty ships.
    isCheckScheduled = true;
    queueMicrotask(() => {
      isCheckScheduled = false;
      openPanelIfNeeded(["characters", "prompts"]);
    });
  });
  addWindowTool("station", "compass", openStationPanel, () => !game.user.isGM);
}
