import DOMPurify from "dompurify";
import type { Data, Source } from "../protocol.ts";
import { Collection } from "./collection.ts";
import { BaseDocument, createAll } from "./document.ts";
import { assertKnownKeys } from "./strict-proxy.ts";
import { user } from "./users.ts";

const KEYS = ["_id", "author", "content", "speaker", "whisper", "blind", "rolls", "flags"];

export class ChatMessage extends BaseDocument {
  static readonly documentName = "ChatMessage";
  static readonly all = new Collection<ChatMessage>();
  static readonly implementation = ChatMessage;
  /** The chat log supplies it. */
  static render: (message: ChatMessage) => HTMLElement;

  static async create(
    data: Data,
    options?: { keepId?: boolean },
  ): Promise<ChatMessage | undefined> {
    return (await createAll(ChatMessage, [data], options))[0];
  }

  constructor(source: Source) {
    assertKnownKeys("a ChatMessage", source, KEYS);
    super({ author: user.id, content: "", whisper: [], rolls: [], flags: {}, ...source });
  }

  renderHTML(): Promise<HTMLElement> {
    return Promise.resolve(ChatMessage.render(this));
  }

  get content(): string {
    return DOMPurify.sanitize(String(this._source["content"]));
  }

  get whisper(): string[] {
    return this._source["whisper"] as string[];
  }

  get rolls(): unknown[] {
    return (this._source["rolls"] as string[]).map((roll): unknown => JSON.parse(roll));
  }

  get #isAuthor(): boolean {
    return this._source["author"] === user.id;
  }

  get isOwner(): boolean {
    return user.isGM || this.#isAuthor;
  }

  /** The author of a blind message cannot read it unless it is whispered to them. */
  get isContentVisible(): boolean {
    if (this.whisper.length === 0 || this.whisper.includes(user.id)) return true;
    return this.#isAuthor && this._source["blind"] !== true;
  }

  /** Everyone is shown that a whispered roll was made. */
  get visible(): boolean {
    return this.isContentVisible || this.#isAuthor || this.rolls.length > 0;
  }
}
