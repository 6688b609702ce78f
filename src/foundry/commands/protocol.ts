/** The requests that a client sends to the leader, and the packets of the module socket. */
import * as v from "valibot";
import { RefusalSchema } from "../../core/internal.ts";
import { ChatModeSchema } from "../platform/chat-mode.ts";
import { LogEntrySchema, DocumentId, NewTokenSchema } from "./transaction/types.ts";
import { CommandSchema } from "../documents/cards/command-schema.ts";

const Finite = v.pipe(v.number(), v.finite());
const RequestSchema = v.variant("type", [
  v.object({
    type: v.literal("command"),
    /** The UUID of the ship or crew that acts. */
    subject: v.string(),
    command: CommandSchema,
    /** The card whose button was pressed. It must still be the subject's latest. */
    card: v.optional(DocumentId),
    /** The scene that the user is viewing, whose tokens say where the ships are. */
    scene: v.optional(DocumentId),
    /** More ships for the fleet. Only a GM may name any. */
    company: v.optional(v.array(v.string())),
    /** The chat mode of the user who issued the command. */
    chatMode: v.optional(ChatModeSchema),
    /** The UUIDs of the actors that the sender created for this command. Undo deletes them. */
    newActors: v.optional(v.array(v.string())),
    /** The tokens to create if the command is accepted. Only a GM may name any. */
    newTokens: v.optional(v.array(NewTokenSchema)),
    /** By token UUID, the tokens to move if the command is accepted. Only a GM may name any. */
    tokenPoses: v.optional(
      v.record(v.string(), v.object({ x: Finite, y: Finite, rotation: Finite })),
    ),
  }),
  v.object({ type: v.literal("undo"), card: DocumentId }),
  v.object({
    type: v.literal("change-die"),
    card: DocumentId,
    index: v.number(),
    face: v.unknown(),
  }),
]);
export type Request = v.InferOutput<typeof RequestSchema>;
export type CommandRequest = Extract<Request, { type: "command" }>;

const ReplySchema = v.variant("ok", [
  v.object({ ok: v.literal(true), card: v.nullable(v.string()) }),
  v.object({ ok: v.literal(false), reason: RefusalSchema }),
]);
/** What the sender of a request gets back. The macro API returns it. */
export type Reply = v.InferOutput<typeof ReplySchema>;

export const PacketSchema = v.variant("kind", [
  /** A client has connected. Each GM client answers with an announcement. */
  v.object({ kind: v.literal("hello") }),
  v.object({ kind: v.literal("announcement"), clientId: v.string(), priority: v.number() }),
  v.object({
    kind: v.literal("request"),
    id: DocumentId,
    request: RequestSchema,
    /** The only client that may execute it. */
    executorId: v.string(),
    /** The earlier executor, which did not reply in time. */
    unresponsiveId: v.optional(v.string()),
  }),
  v.object({
    kind: v.literal("reply"),
    id: DocumentId,
    executorId: v.string(),
    result: ReplySchema,
  }),
  /** A player cannot write the setting that holds the transaction log. */
  v.object({ kind: v.literal("log"), entry: LogEntrySchema }),
]);
export type Packet = v.InferOutput<typeof PacketSchema>;
