import { localize, showWarning } from "./localization.ts";

/**
 * Awaits a dynamic import and warns on failure, which occurs when the client is offline or the
 * module has been updated since the page was loaded.
 */
export async function loadChunk<Chunk>(loading: Promise<Chunk>): Promise<Chunk> {
  try {
    return await loading;
  } catch (error) {
    showWarning(localize("scene.not-loaded"));
    throw new Error("Part of Bluewater could not be loaded", { cause: error });
  }
}
