/** Tracks the documents that one self-test run creates, and deletes only those. */
import type { ModuleActor } from "../platform/actor-lookup.ts";
import { readCard } from "../documents/cards/card-schema.ts";
import { dispatchRequest } from "../commands/dispatch.ts";
import type { Request } from "../commands/protocol.ts";
import { createTileData, getSeaBackgroundData } from "../platform/compatibility.ts";
import { getArtPath, MODULE } from "../platform/ids.ts";
import { localize, localizeRefusal } from "../platform/localization.ts";
import { assertCondition } from "./assertions.ts";

export const SCENE_PIXELS = 4000;
const TILE_BOUNDS = { x: 100, y: 100, width: 200, height: 800 };

export class TemporaryDocuments {
  /** A flag value that identifies this run's documents, even if their creation throws. */
  readonly #runId = foundry.utils.randomID();
  readonly #oldMessages = new Set(game.messages.map(({ id }) => id));
  readonly #cards = new Set<string | null>();

  // Each is set by one check, and read only by those that need that check.
  ship!: ModuleActor;
  crew!: ModuleActor;
  scene!: Scene.Implementation;
  token!: TokenDocument.Implementation;
  /** The scene that the user was viewing, once a check has viewed the temporary one. */
  previousScene: Scene.Implementation | undefined;
  /** The id of the card to undo, and the serialized ship state before its command. */
  damage!: { card: string; before: string };

  get #flags(): object {
    return { [MODULE]: { trial: this.#runId } };
  }

  /** Players have no permission on the actor, so its cards are whispered to the GMs. */
  async createActor(blueprint: object, options: { keepId?: boolean } = {}): Promise<ModuleActor> {
    const data = { ...blueprint, ownership: { default: 0 }, flags: this.#flags };
    const [actor] = await Actor.implementation.createDocuments([data as never], options);
    assertCondition(actor, "not-created");
    return actor;
  }

  async createScene(): Promise<Scene.Implementation> {
    const name = localize("trial.name.scene");
    const scene = await Scene.create({
      name,
      ownership: { default: 0 },
      padding: 0,
      tokenVision: false,
      ...getSeaBackgroundData(name),
      tiles: [createTileData(getArtPath("decks/first-edition/small-galley"), TILE_BOUNDS)],
      navigation: false,
      width: SCENE_PIXELS,
      height: SCENE_PIXELS,
      grid: { type: 1, size: 50, distance: 5, units: "ft" },
      flags: this.#flags,
    } as unknown as Scene.CreateData);
    assertCondition(scene, "not-created");
    return scene;
  }

  /** Dispatches a request and returns the id of its card. */
  async sendRequest(request: Request): Promise<string | null> {
    const result = await dispatchRequest(request);
    if (!result.ok) throw new Error(localizeRefusal(result.reason));
    this.#cards.add(result.card);
    return result.card;
  }

  /** The request names no scene, so the viewed scene does not affect it. */
  runCommand(
    command: { action: string; [input: string]: unknown },
    ship: ModuleActor = this.ship,
  ): Promise<string | null> {
    return this.sendRequest({ type: "command", subject: ship.uuid, command });
  }

  /** Matches by id or by flags, because either may have been lost when the card was created. */
  #findMessages(actors: readonly ModuleActor[]): ChatMessage.Implementation[] {
    return game.messages.filter((message) => {
      if (this.#oldMessages.has(message.id)) return false;
      const changes = readCard(message)?.changes ?? [];
      // The UUID of an unlinked token's actor ends with that of its base actor.
      const isTemporaryActor = ({ uuid }: { uuid: string }): boolean =>
        actors.some((actor) => uuid.endsWith(actor.uuid));
      return this.#cards.has(message.id) || (changes.length > 0 && changes.every(isTemporaryActor));
    });
  }

  /** One deletion that fails does not stop the rest. */
  async deleteAll(): Promise<void> {
    await Promise.allSettled([this.previousScene?.view()]);
    const actors = game.actors.filter(
      (candidate) => candidate.getFlag(MODULE, "trial") === this.#runId,
    );
    const scenes = game.scenes.filter(
      (candidate) => candidate.getFlag(MODULE, "trial") === this.#runId,
    );
    const messages = this.#findMessages(actors);
    const outcomes = [
      ...(await Promise.allSettled(
        [...messages, ...scenes].map(async (candidate) => candidate.delete()),
      )),
      ...(await Promise.allSettled(actors.map(async (candidate) => candidate.delete()))),
    ];
    const remainingNames = [
      ...actors.filter(({ id }) => game.actors.has(id ?? "")).map(({ name }) => name),
      ...scenes.filter(({ id }) => game.scenes.has(id ?? "")).map(({ name }) => name),
      ...messages
        .filter(({ id }) => game.messages.has(id ?? ""))
        .map(() => localize("trial.name.card")),
    ];
    const refusal = outcomes.find((outcome) => outcome.status === "rejected");
    assertCondition(remainingNames.length === 0, "left-behind", {
      left: [...new Set(remainingNames)].join("; "),
      why: refusal ? String(refusal.reason) : "",
    });
  }
}
