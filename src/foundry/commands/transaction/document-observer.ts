/** Reports every document write that this client receives to the transaction manager. */
import * as v from "valibot";
import { isShipOrCrew } from "../../platform/actor-lookup.ts";
import { MODULE } from "../../platform/ids.ts";
import { createResourceKey, readResource, type ResourceKind } from "./resources.ts";
import type { RevisionTracker } from "./revision-tracker.ts";
import type { TransactionManager } from "./transaction-manager.ts";
import { type WriteTag, WriteTagSchema } from "./types.ts";
import { isPortPage } from "../../documents/ports/port-pages.ts";

/** Each document of one operation is reported with the same options, so they are parsed once. */
const parsedTags = new WeakMap<object, WriteTag | undefined>();

/** The tag is one string in the operation's options, because Foundry expands keys that have dots. */
export function createTagOptions(tag: WriteTag): object {
  return { [MODULE]: JSON.stringify(tag) };
}

const TagOptionsSchema = v.object({ [MODULE]: v.pipe(v.string(), v.parseJson(), WriteTagSchema) });

function getTag(options: object, key: string): WriteTag | undefined {
  if (!parsedTags.has(options)) {
    const parsed = v.safeParse(TagOptionsSchema, options);
    parsedTags.set(options, parsed.success ? parsed.output[MODULE] : undefined);
  }
  const tag = parsedTags.get(options);
  // One update can raise hooks for several resources, as it does for an unlinked token and its actor.
  return tag && key in (tag.kind === "transaction" ? tag.parents : tag.replaces) ? tag : undefined;
}

function getUnlinkedActors(baseActorIds: ReadonlySet<unknown>): Actor.Implementation[] {
  return game.scenes.contents
    .flatMap(({ tokens }) => tokens.filter(({ actorId }) => baseActorIds.has(actorId)))
    .flatMap(({ actor }) => (actor?.isToken ? [actor] : []));
}

export function observeDocuments(tracker: RevisionTracker, manager: TransactionManager): void {
  /** The ids of the ships and crews that have an unlinked token. */
  const baseActorIds = new Set<string | null>();

  function observeResource(kind: ResourceKind, id: string, options: object): void {
    const key = createResourceKey(kind, id);
    const snapshot = readResource(key);
    if (snapshot) manager.observeWrite(key, snapshot, getTag(options, key));
  }

  function trackActor(actor: Actor.Implementation | null): void {
    if (!isShipOrCrew(actor)) return;
    const key = createResourceKey("state", actor.uuid);
    const snapshot = readResource(key);
    if (snapshot && !tracker.isTracked(key)) tracker.track(key, snapshot);
    if (actor.isToken) baseActorIds.add(actor.id);
  }

  const actors = game.actors.filter(isShipOrCrew);
  for (const actor of [...actors, ...getUnlinkedActors(new Set(actors.map(({ id }) => id)))]) {
    trackActor(actor);
  }

  Hooks.on("createActor", trackActor);
  Hooks.on("createToken", ({ actor }) => trackActor(actor));
  Hooks.on("deleteActor", ({ uuid }) => tracker.untrack(createResourceKey("state", uuid)));
  Hooks.on("updateActor", (actor, _changes, options) => {
    observeResource(isShipOrCrew(actor) ? "state" : "hit-points", actor.uuid, options);
    // An unlinked token that no command has written still follows its base actor.
    if (actor.isToken || !baseActorIds.has(actor.id)) return;
    for (const { uuid } of getUnlinkedActors(new Set([actor.id]))) {
      if (readResource(createResourceKey("state", uuid))?.revision === "") {
        observeResource("state", uuid, {});
      }
    }
  });
  Hooks.on("updateToken", (token, changes, options) => {
    if ("actorLink" in changes || "actorId" in changes) trackActor(token.actor);
    observeResource("pose", token.uuid, options);
  });
  Hooks.on("updateJournalEntryPage", (page, _changes, options) => {
    if (isPortPage(page)) observeResource("market", page.uuid, options);
  });
  Hooks.on("updateChatMessage", ({ id }, _changes, options) => {
    observeResource("card", id ?? "", options);
  });
}
