/** What a new world holds: a stretch of sea and two ships from the module's own compendium. */
import type { Data, Pack, SceneSource, Source } from "../protocol.ts";
import { USERS, World } from "./world.ts";

export const SCENE: SceneSource = {
  _id: "openSea000000001",
  width: 4800,
  height: 3600,
  grid: { size: 50, distance: 5, units: "ft" },
  cells: "square",
  sight: null,
};

const SHIPS = [
  {
    _id: "seaWolf000000001",
    name: "Sea Wolf",
    from: "Large Galley",
    // The party's ship: one player is its owner and the other an observer.
    ownership: { default: 2, player0000000001: 3 },
    place: { x: 300, y: 350, rotation: 200 },
  },
  {
    _id: "halcyon000000001",
    name: "Halcyon",
    from: "Large Sailing Ship",
    ownership: { default: 0 },
    place: { x: 650, y: 2000, rotation: 150 },
  },
];

export function createSeededWorld(
  generation: number,
  packs: readonly Pack[],
  system: string,
  hasShips: boolean = true,
): World {
  const world = new World(generation);
  const [gm] = USERS;
  const entries = [{ _id: SCENE._id, active: true }];
  if (gm) world.write(gm, { action: "create", documentName: "Scene", entries });
  // pf2e refuses the module's actor types, so its world has no ships.
  if (system === "pf2e" || !hasShips) return world;
  const catalog = packs.flatMap(({ documents }) => documents);
  for (const { from, place, ...actorData } of SHIPS) {
    const original = catalog.find(({ name }) => name === from);
    if (!gm || !original) throw new Error(`The module's compendium has no ${from}`);
    const token: Source = {
      ...(original["prototypeToken"] as Data),
      ...place,
      _id: actorData._id,
      name: actorData.name,
      actorId: actorData._id,
    };
    world.write(gm, {
      action: "create",
      documentName: "Actor",
      entries: [{ ...original, ...actorData }],
    });
    world.write(gm, { action: "create", documentName: "Token", entries: [token] });
  }
  return world;
}
