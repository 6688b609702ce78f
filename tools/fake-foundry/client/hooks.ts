import { createStrictProxy } from "./strict-proxy.ts";

type Handler = (...args: unknown[]) => unknown;

const FIRED =
  /^(init|setup|ready|userConnected|updateWorldTime|canvas(Ready|Pan|TearDown)|sightRefresh|getSceneControlButtons|getActorContextOptions|createCombatant|render(ActorDirectory|ActorSheetV2|ChatMessageHTML|TokenHUD)|(refresh|control|target|preMove)Token)$/;
const FIRED_FOR_DOCUMENTS =
  /^(preCreate|preUpdate|create|update|delete)(Actor|Scene|Note|Token|ChatMessage|Combat|RollTable|TableResult|JournalEntry(Page)?)$/;
const PACKAGE_HOOK_PATTERN = /^[\w-]+\./;

const handlers = new Map<string, Handler[]>();

function on(name: string, handler: Handler): Handler {
  if (!FIRED.test(name) && !FIRED_FOR_DOCUMENTS.test(name) && !PACKAGE_HOOK_PATTERN.test(name)) {
    throw new TypeError(`The fake Foundry never fires the hook ${name}`);
  }
  handlers.set(name, [...(handlers.get(name) ?? []), handler]);
  // Foundry returns a numeric id. The handler serves as one here.
  return handler;
}

function off(name: string, hookId: Handler): void {
  handlers.set(name, handlers.get(name)?.filter((handler) => handler !== hookId) ?? []);
}

function once(name: string, handler: Handler): void {
  const wrapped: Handler = (...args) => {
    off(name, wrapped);
    return handler(...args);
  };
  on(name, wrapped);
}

/** Calls every handler without awaiting it. Returns `false` if one of them vetoed. */
export function callHooks(name: string, ...args: unknown[]): boolean {
  let allowed = true;
  for (const handler of handlers.get(name) ?? []) {
    try {
      if (handler(...args) === false) allowed = false;
    } catch (error) {
      console.error(error);
    }
  }
  return allowed;
}

export const Hooks = createStrictProxy("Hooks", { on, off, once, callAll: callHooks });
