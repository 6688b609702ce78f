/** Fills the example world with the module's own example and two characters aboard. */
import { Actor } from "./actor.ts";
import { createAll } from "./document.ts";
import { CHARACTER_TYPE } from "./game-systems.ts";
import { menus } from "./setting-menus.ts";
import { user } from "./users.ts";
import { createElement, getElementById } from "./utils.ts";
import { isExampleAddress } from "../protocol.ts";

interface MacroApi {
  run(actor: Actor, command: object): Promise<unknown>;
}

const CHARACTERS = [
  { name: "Astrid", ownerId: "player0000000001", post: "captain" },
  { name: "Bram", ownerId: "player0000000002", post: "navigator" },
];

function createCharacterData({
  name,
  ownerId,
}: (typeof CHARACTERS)[number]): Record<string, unknown> {
  const scores = ["str", "int", "wis", "dex", "con", "cha"].map(
    (id) => [id, { value: 12 }] as const,
  );
  const system = {
    hp: { value: 18, max: 18 },
    scores: Object.fromEntries(scores),
    saves: { death: { value: 12 }, breath: { value: 15 } },
    details: { level: 3 },
    thac0: { value: 19 },
    encumbrance: { variant: "detailed", value: 200 },
  };
  return {
    name,
    type: CHARACTER_TYPE,
    system,
    items: [],
    ownership: { default: 0, [ownerId]: 3 },
  };
}

export async function populateExampleWorld(): Promise<void> {
  if (!isExampleAddress(new URLSearchParams(location.search))) return;
  const hint =
    "Try this: open Fleet and press Round, and Black Gull attacks. For a quiet voyage, set its stance to Manual, then double-click Wayfarer and sail the route.";
  getElementById("board").append(createElement("p", { id: "example-hint" }, hint));
  const ExampleButton = menus.get("bluewater.create-example")?.type;
  if (!user.isGM || Actor.all.size > 0 || !ExampleButton) return;
  await new ExampleButton().render(true);
  const [ship] = Actor.all;
  if (!ship) return;
  const characters = await createAll(Actor, CHARACTERS.map(createCharacterData));
  const game = Reflect.get(globalThis, "game") as { modules: Map<string, { api: MacroApi }> };
  const api = game.modules.get("bluewater")?.api;
  await api?.run(ship, {
    action: "embark",
    characters: characters.map(({ uuid }) => ({ id: uuid })),
  });
  const { party } = (ship._source["system"] as { state: { party: { number: number }[] } }).state;
  for (const [index, { post }] of CHARACTERS.entries())
    await api?.run(ship, { action: "take-post", who: party[index]?.number, post });
}
