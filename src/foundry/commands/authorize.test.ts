import { describe, expect, test } from "vitest";
import {
  authorizeCommand,
  canActForCharacter,
  canUndoCommand,
  isActionOffered,
} from "./authorize.ts";

const gm = { id: "gm", isGm: true, ownsActor: () => false };
const createPlayer = (...ownedUuids) => ({
  id: "player",
  isGm: false,
  ownsActor: (uuid) => ownedUuids.includes(uuid),
});
const ann = { id: "ann", number: 1, posts: ["captain"], place: "on-deck", deleted: false };
const bob = { ...ann, id: "bob", number: 2, posts: [] };
const subject = { uuid: "ship", party: [ann, bob] };
const ownerAction = { inputs: [] };
const postAction = { inputs: [], allowedPosts: ["captain"] };
const otherPostAction = { inputs: [], allowedPosts: ["navigator"] };
const characterAction = { inputs: [], ownedByCharacter: true };
const gmAction = { inputs: [], gmOnly: true };

const authorize = (principal, descriptor, inputs = {}, overrides = {}) =>
  authorizeCommand(principal, {
    subject,
    descriptor,
    command: { action: "test", ...inputs },
    characterUuids: [],
    otherActorUuids: [],
    hasGmOnlyFields: false,
    ...overrides,
  });

describe("commands", () => {
  test.each([
    ["the ship's owner", "ship", ownerAction, undefined],
    ["the ship's owner, for an action with posts", "ship", postAction, undefined],
    ["a user who owns nothing", "", ownerAction, "not-owner"],
    ["the holder of an allowed post", "ann", postAction, undefined],
    ["the holder of another post", "ann", otherPostAction, "not-owner"],
    ["a post holder, for an action without posts", "ann", ownerAction, "not-owner"],
    ["a passenger", "bob", postAction, "not-owner"],
    ["the ship's owner, for a GM's action", "ship", gmAction, "gm-only"],
    ["a post holder, for a GM's action", "ann", { ...postAction, gmOnly: true }, "gm-only"],
  ])("buttons and commands agree for %s", (_title, ownedUuid, descriptor, expectedCode) => {
    const player = createPlayer(ownedUuid);
    expect(authorize(player, descriptor)?.code).toBe(expectedCode);
    expect(isActionOffered(player, subject, descriptor)).toBe(expectedCode === undefined);
  });

  test("a GM passes every check", () => {
    const overrides = { characterUuids: ["bob"], otherActorUuids: ["crew"], hasGmOnlyFields: true };
    expect(
      authorize(gm, { ...gmAction, ...characterAction }, { force: true }, overrides),
    ).toBeUndefined();
    expect(isActionOffered(gm, subject, gmAction)).toBe(true);
    expect(canActForCharacter(gm, [], characterAction, 1)).toBe(true);
  });

  test("an action without a descriptor requires ownership of the subject", () => {
    expect(authorize(createPlayer("ship"), undefined)).toBeUndefined();
    expect(authorize(createPlayer("ann"), undefined)).toMatchObject({
      code: "not-owner",
      values: { actor: { ship: "ship" } },
    });
  });

  test.each([{ place: "in-boat" }, { deleted: true }])("a post lapses with %o", (change) => {
    const overrides = { subject: { uuid: "ship", party: [{ ...ann, ...change }] } };
    expect(authorize(createPlayer("ann"), postAction, {}, overrides)?.code).toBe("not-owner");
  });

  test.each([
    [["ann"], 1, undefined],
    [["ann"], "1", undefined],
    [["ann"], 2, "not-your-character"],
    [["ann"], 9, "not-your-character"],
    [["ann"], "Ann", "not-your-character"],
    [["ann"], undefined, "not-your-character"],
    [["ann", "bob"], undefined, undefined],
    [["ship"], 1, "not-your-character"],
  ])("the owner of %j acting for character %j gets %s", (ownedUuids, who, expectedCode) => {
    expect(authorize(createPlayer(...ownedUuids), characterAction, { who })?.code).toBe(
      expectedCode,
    );
  });

  test("every character that a command names must be owned", () => {
    const overrides = { characterUuids: ["ann", "bob"] };
    expect(authorize(createPlayer("ship", "ann"), ownerAction, {}, overrides)?.code).toBe(
      "not-your-character",
    );
    expect(
      authorize(createPlayer("ship", "ann", "bob"), ownerAction, {}, overrides),
    ).toBeUndefined();
  });

  test.each(["ship", "ann"])("the owner of %s must also own the other actors", (ownedUuid) => {
    const overrides = { otherActorUuids: ["crew", "other"] };
    expect(authorize(createPlayer(ownedUuid, "crew"), postAction, {}, overrides)).toMatchObject({
      code: "not-owner",
      values: { actor: { ship: "other" } },
    });
    expect(
      authorize(createPlayer(ownedUuid, "crew", "other"), postAction, {}, overrides),
    ).toBeUndefined();
  });

  test.each([
    [{ force: true }, "gm-only"],
    [{ force: "true" }, "gm-only"],
    [{ force: false }, undefined],
    [{ bonus: 1 }, "gm-only"],
    [{ bonus: 0 }, undefined],
    [{ bonus: null }, undefined],
    [{ hands: 5 }, undefined],
  ])("an owner's inputs %j get %s", (inputs, expectedCode) => {
    const descriptor = {
      inputs: [
        { name: "bonus", default: 0, gmOnly: true },
        { name: "hands", default: 1 },
      ],
    };
    expect(authorize(createPlayer("ship"), descriptor, inputs)?.code).toBe(expectedCode);
  });

  test("a player cannot send a GM-only request field", () => {
    expect(authorize(createPlayer("ship"), ownerAction, {}, { hasGmOnlyFields: true })?.code).toBe(
      "gm-only",
    );
  });
});

describe("undo", () => {
  const access = {
    issuerId: "player",
    editedActorUuids: ["ship"],
    dieCount: 0,
    isMoveSuperseded: false,
  };

  test("a player may undo their own command", () => {
    expect(canUndoCommand(createPlayer("ship"), access)).toBe(true);
  });

  test.each([
    { issuerId: "other" },
    { editedActorUuids: ["ship", "other"] },
    { dieCount: 1 },
    { isMoveSuperseded: true },
  ])("only a GM may undo a command with %j", (change) => {
    expect(canUndoCommand(createPlayer("ship"), { ...access, ...change })).toBe(false);
    expect(canUndoCommand(gm, { ...access, ...change })).toBe(true);
  });
});
