import * as v from "valibot";
import { MODULE } from "../platform/ids.ts";
import { type Packet, PacketSchema } from "./protocol.ts";

const CHANNEL = `module.${MODULE}`;

export function emitPacket(packet: Packet): void {
  game.socket.emit(CHANNEL, packet);
}

/** `sender` is the user that the server names, never one that the packet claims. */
export function listenForPackets(
  listener: (packet: Packet, sender: User.Implementation) => void,
): void {
  game.socket.on(CHANNEL, (data: unknown, senderId: string) => {
    const sender = game.users.get(senderId);
    const parsed = v.safeParse(PacketSchema, data);
    if (parsed.success && sender) listener(parsed.output, sender);
  });
}
