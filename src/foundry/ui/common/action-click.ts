/** Handles clicks on action buttons on sheets and cards. */
import { type Command, type ActionDescriptor, type Refusal, whyNot } from "../../../core/index.ts";
import { loadFleetOnViewedScene } from "../../documents/fleet/load-fleet.ts";
import { getRevision } from "../../documents/actors/read-state.ts";
import { findActorByUuid, type ModuleActor } from "../../platform/actor-lookup.ts";
import { ensureSceneScale, ensureFeetPerGridSpace } from "./scene-scale.ts";
import { getUserTarget } from "./target.ts";
import { getViewedScene } from "../../documents/tokens/tokens.ts";
import { dispatchCommand } from "../../commands/dispatch.ts";
import { findActionDescriptor } from "../../commands/action-descriptor.ts";
import type { FormValues } from "./form.ts";
import { loadChunk } from "../../platform/lazy-load.ts";
import { localize, localizeRefusal, showWarning } from "../../platform/localization.ts";
import { findTool } from "./tool-registry.ts";

const pendingKeys = new Set<string>();

/** Ignores double clicks, and repeated calls with the same `key` while one is pending. */
export async function runOnce(
  event: UIEvent,
  key: string,
  callback: () => Promise<void>,
): Promise<void> {
  if (event.detail > 1 || pendingKeys.has(key)) return;
  pendingKeys.add(key);
  try {
    await callback();
  } finally {
    pendingKeys.delete(key);
  }
}

/**
 * Returns a deduplication key that changes with `ship`'s revision, before time and token writes
 * finish.
 */
export function getShipRevisionKey(ship: ModuleActor): string {
  return `${ship.uuid} ${getRevision(ship)}`;
}

/** The command on an element: its `data-command` and `data-inputs`. */
export function readElementCommand({ dataset }: HTMLElement): {
  action: string;
  inputs: FormValues;
} {
  return {
    action: dataset["command"] ?? "",
    inputs: JSON.parse(dataset["inputs"] ?? "{}") as FormValues,
  };
}

/** Dispatches `command`, and shows a warning if it is refused. */
export async function submitCommand(
  actor: ModuleActor,
  command: FormValues & { action: string },
  card?: string,
): Promise<void> {
  const result = await dispatchCommand(actor, command, card);
  if (!result.ok) showWarning(localizeRefusal(result.reason));
}

/** Returns the ship named by the `target` input, or else the user's targeted ship. */
function findCommandTarget(
  ship: ModuleActor,
  descriptor: ActionDescriptor,
  rawInputs: FormValues,
): ModuleActor | undefined {
  const requested = descriptor.inputs.some(({ kind }) => kind === "ship");
  return requested ? (findActorByUuid(rawInputs["target"]) ?? getUserTarget(ship)) : undefined;
}

/** Returns the forceable refusal, if any, of a command that has a target or a cargo lot. */
function checkForceableRules(
  ship: ModuleActor,
  target: ModuleActor | undefined,
  command: Command,
): Refusal | undefined {
  const fleet = (target ?? "lot" in command) && loadFleetOnViewedScene(ship, target);
  const reason =
    fleet && fleet.ok ? whyNot(fleet.value, { ...command, ship: ship.uuid }) : undefined;
  return reason?.forceable ? reason : undefined;
}

/** A click submits immediately. A shift-click, the options button or a missing input opens the dialog. */
export function handleActionClick(
  ship: ModuleActor,
  event: UIEvent,
  button: HTMLElement,
  { card, typed }: { card?: string; typed?: FormValues },
): Promise<void> {
  const { action, inputs } = readElementCommand(button);
  return runOnce(
    event,
    `${getShipRevisionKey(ship)} ${action} ${button.dataset["inputs"]}`,
    async () => {
      const tool = findTool(action);
      if (tool) return tool(ship, undefined, inputs);
      const offered = findActionDescriptor(ship, action);
      if (!offered) return showWarning(localize("reason.not-in-world"));
      const target = findCommandTarget(ship, offered, inputs);
      if (target && !(await ensureSceneScale(ship, target))) return undefined;
      const scene = offered.includesVisibleShips && getViewedScene();
      if (scene && !(await ensureFeetPerGridSpace(scene, "feet"))) return undefined;
      const rawInputs: FormValues = { ...(target && { target: target.uuid }), ...inputs, ...typed };
      const refusal =
        offered.refusal ?? checkForceableRules(ship, target, { action, ...rawInputs });
      const descriptor = { ...offered, refusal };
      const isDialogRequested =
        "options" in button.dataset || Reflect.get(event, "shiftKey") === true;
      const canForce = descriptor.refusal?.forceable && game.user.isGM;
      if (descriptor.refusal && !(canForce && isDialogRequested)) {
        const why = localizeRefusal(descriptor.refusal);
        return showWarning(canForce ? localize("reason.force-hint", { why }) : why);
      }
      if (descriptor.previewed) return findTool("battle-panel")?.(ship, action);
      const hasMissingInput = descriptor.inputs.some(
        (input) => input.default === undefined && !rawInputs[input.name],
      );
      const hasOptions = canForce || descriptor.inputs.some(({ kind }) => kind !== "job");
      if (descriptor.opensDialog || hasMissingInput || (isDialogRequested && hasOptions)) {
        const { openActionDialog } = await loadChunk(import("./action-dialog.ts"));
        return openActionDialog(ship, descriptor, rawInputs, card);
      }
      return submitCommand(ship, { action, ...rawInputs }, card);
    },
  );
}
