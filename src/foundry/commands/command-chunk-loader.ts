import { loadChunk } from "../platform/lazy-load.ts";

type CommandChunk = typeof import("./command-chunk.ts");

/** One shared promise, so that callers resume in call order. */
let chunkPromise: Promise<CommandChunk> | undefined;

export function loadCommandChunk(): Promise<CommandChunk> {
  return (chunkPromise ??= loadChunk(import("./command-chunk.ts")));
}
