/** The handlers of buttons that open a UI tool. Higher layers register them at startup. */
import type { ModuleActor } from "../../platform/actor-lookup.ts";

/** `action` is the id of the action that the tool starts with, if any. `inputs` are its button's. */
export type ToolHandler = (
  ship: ModuleActor,
  action?: string,
  inputs?: Record<string, unknown>,
) => Promise<void>;

const handlersById = new Map<string, ToolHandler>();

export function registerTool(id: string, handler: ToolHandler): void {
  handlersById.set(id, handler);
}

export function findTool(id: string): ToolHandler | undefined {
  return handlersById.get(id);
}
