/** `game.modules.get("bluewater").api`, for macros and other modules. */
import * as v from "valibot";
import * as core from "../core/index.ts";
import { isShipOrCrew, type ModuleActor } from "./platform/actor-lookup.ts";
import { loadFleetForActor } from "./documents/fleet/load-fleet.ts";
import { placeStranger, plotRoute } from "./ui/canvas/lazy.ts";
import { openBattlePanel, openFleetPanel } from "./ui/panels/lazy.ts";
import { dispatchCommand } from "./commands/dispatch.ts";
import type { Reply } from "./commands/protocol.ts";
import { createFailure } from "../core/internal.ts";
import { CommandSchema } from "./documents/cards/command-schema.ts";
import { askForFigures } from "./ui/common/lazy.ts";
import { localizeRefusal, showWarning } from "./platform/localization.ts";

export type ApiResult = Reply & { message?: string };

async function sendCommand(actor: ModuleActor, command: unknown): Promise<Reply> {
  if (!isShipOrCrew(actor)) return createFailure("not-in-world");
  if (!v.is(CommandSchema, command)) return createFailure("not-a-command");
  // Convert actors to UUIDs, and non-finite numbers to strings because JSON would make them null.
  const entries = Object.entries(command).map(([name, value]): [string, unknown] => {
    if (value instanceof Actor) return [name, value.uuid];
    return [name, typeof value === "number" && !Number.isFinite(value) ? String(value) : value];
  });
  return dispatchCommand(actor, { ...Object.fromEntries(entries), action: command.action });
}

/** Runs `command` as a sheet button does, including the warning on refusal. */
async function run(actor: ModuleActor, command: core.Command): Promise<ApiResult> {
  const result = await sendCommand(actor, command);
  if (result.ok) return result;
  const message = localizeRefusal(result.reason);
  showWarning(message);
  return { ...result, message };
}

/** Returns a copy of `actor`'s state with its crew and the world's rules. Ids are UUIDs. */
function fleetOf(actor: ModuleActor): core.Fleet {
  const fleet = isShipOrCrew(actor) ? loadFleetForActor(actor) : createFailure("not-in-world");
  if (!fleet.ok) throw new TypeError(localizeRefusal(fleet.reason));
  return structuredClone(fleet.value);
}

export const api = {
  core,
  run,
  fleetOf,
  plotRoute,
  placeStranger,
  openFleetPanel,
  openBattlePanel,
  askForFigures,
};
