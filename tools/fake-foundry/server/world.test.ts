import { expect, test } from "vitest";
import { expandPaths, REPLACE } from "../merge.ts";
import { USERS, World } from "./world.ts";

const [gm, owner, other] = USERS;

function createActorUpdater(generation) {
  const world = new World(generation);
  const actor = {
    _id: "a",
    ownership: { [owner._id]: 3 },
    system: { state: { x: 1, list: [1, 2] } },
  };
  world.write(gm, { action: "create", documentName: "Actor", entries: [actor] });
  return (user, ...changes) => {
    const entries = changes.map((change) => ({ _id: "a", ...expandPaths(change) }));
    world.write(user, { action: "update", documentName: "Actor", entries });
    return world.snapshot().Actor[0].system.state;
  };
}

test("objects merge, so an omitted key survives; arrays are written whole", () => {
  const update = createActorUpdater(13);
  expect(update(gm, { "system.state": { list: [3] } })).toEqual({ x: 1, list: [3] });
});

test("each version replaces an object with its own operator", () => {
  expect(createActorUpdater(13)(gm, { "system.==state": { y: 2 } })).toEqual({ y: 2 });
  expect(createActorUpdater(14)(gm, { "system.state": { [REPLACE]: { y: 2 } } })).toEqual({ y: 2 });
  expect(() => createActorUpdater(14)(gm, { "system.==state": {} })).toThrow(/deprecated/);
});

test("a player writes only what they own, and a refused batch writes nothing", () => {
  const update = createActorUpdater(14);
  expect(() => update(other, { "system.state.x": 2 })).toThrow(/lacks permission/);
  expect(() => update(owner, { "system.state.x": 2 }, { _id: "b" })).toThrow(/does not exist/);
  expect(update(owner, { name: "Renamed" }).x).toBe(1);
});
