/** The public battle view: the turn, the phase, and each ship's available commands. */
import type { Action } from "../../engine/action.ts";
import type { BattleView } from "../../engine/battle-view.ts";
import { type LocalizableMessage, createMessage, createTermValue } from "../../engine/message.ts";
import type { SuggestedCommand } from "../../engine/summary.ts";
import { isNear } from "./avert-and-lock.ts";
import { countOarsmen } from "./crew.ts";
import { countBonusDice, getSeafaringTarget } from "./seafaring.ts";
import {
  filterShipsAfloat,
  getActiveBattle,
  getOpposingSide,
  getBattlePhase,
  getBattleShips,
  getBattleSide,
  getSideToMove,
  hasPendingMove,
} from "./sides.ts";
import type { RagnarokView } from "./state.ts";
import { getAwaitedSides } from "./turns.ts";
import { isAdjustingWind, getWindDirectionValues } from "./wind-and-wave.ts";
import { getBattleWind } from "./wind.ts";

const [SETUP_PHASES, TURN_PHASES] = [
  ["wind-direction", "wind-power"],
  ["movement", "missiles", "melee"],
];

/** Until the first wind's power is rolled, it has only a direction. */
export function getWindView(context: RagnarokView): BattleView["wind"] {
  const wind = getBattleWind(context);
  if (!wind) return undefined;
  const values = {
    power: createTermValue(wind.power),
    ...getWindDirectionValues(context, wind.from),
  };
  if (getBattlePhase(context) === "wind-direction")
    return { text: createMessage("battle.wind-from", values), bearing: wind.from };
  const calm = wind.power === "becalmed";
  return {
    text: createMessage(calm ? "battle.calm" : "battle.wind", values),
    bearing: calm ? undefined : wind.from,
  };
}

function getPendingSides(context: RagnarokView): ReturnType<typeof getAwaitedSides> {
  const side = getSideToMove(context);
  return side ? [side] : getAwaitedSides(context);
}

export function getBattlePrompt(context: RagnarokView): LocalizableMessage {
  const { battle } = context.ship;
  if (!battle) return createMessage("battle.prompt.none");
  if (battle.phase === "over") return createMessage("battle.prompt.over", battle.score);
  const [side, second] = getPendingSides(context);
  const who = createTermValue(second || !side ? "both-sides" : side);
  return createMessage(`battle.prompt.${getBattlePhase(context)}`, { who, total: battle.total });
}

export function getBattleTitle({ ship: { battle } }: RagnarokView): LocalizableMessage {
  const stage = !battle
    ? "none"
    : battle.phase === "over"
      ? "over"
      : battle.turn
        ? "turn"
        : "set-up";
  return createMessage(`battle.stage.${stage}`, { turn: battle?.turn ?? 0 });
}

/** Returns a command for each action in `ids` that would not be refused. */
function getAvailableCommands(
  context: RagnarokView,
  ids: readonly string[],
  inputs: SuggestedCommand["inputs"] = {},
): SuggestedCommand[] {
  const isAllowed = (definition: Action): boolean =>
    (!context.ship.sunk || !!definition.allowedWhenSunk) &&
    definition.isVisible?.(context) !== false &&
    !definition.checkPreconditions?.(context) &&
    !("target" in inputs && definition.checkInputs?.(context, inputs));
  return ids.flatMap((action) =>
    context.book.actions.some((definition) => definition.id === action && isAllowed(definition))
      ? [{ action, inputs }]
      : [],
  );
}

function getSuggestedCommands(context: RagnarokView): SuggestedCommand[] {
  if (!getActiveBattle(context)) {
    const side = getOpposingSide(context.ship.orders.side);
    return getAvailableCommands(context, ["set-crew"], { side });
  }
  if (isAdjustingWind(context)) return getAvailableCommands(context, ["add-die", "subtract-die"]);
  const near = filterShipsAfloat(getBattleShips(context)).filter(
    (other) => other.id !== context.id && isNear(context, other),
  );
  const own =
    getBattlePhase(context) === "movement"
      ? ["move", "step-mast", "unstep-mast"]
      : ["take-casualties"];
  return [
    ...near.flatMap(({ id }) =>
      getAvailableCommands(context, ["ram", "avert", "lock", "cast-off", "take-ship"], {
        target: id,
      }),
    ),
    ...getAvailableCommands(context, [
      ...own,
      "bear-to-port",
      "bear-to-starboard",
      "new-skipper",
      "ready-die",
    ]),
  ];
}

export function createBattleView(context: RagnarokView): BattleView {
  const { ship } = context;
  const [running, phase, side] = [
    !!getActiveBattle(context),
    getBattlePhase(context),
    getBattleSide(ship),
  ];
  const stats = {
    target: getSeafaringTarget(context),
    way: ship.way,
    oarsmen: countOarsmen(context),
    dice: countBonusDice(context),
  };
  return {
    running,
    title: getBattleTitle(context),
    phases: (running ? (isAdjustingWind(context) ? SETUP_PHASES : TURN_PHASES) : []).map((id) => ({
      id,
      now: id === phase,
    })),
    prompt: getBattlePrompt(context),
    wind: getWindView(context),
    side,
    awaited:
      !ship.sunk &&
      getPendingSides(context).includes(side) &&
      (phase !== "movement" || hasPendingMove(context)),
    figures: ship.sunk ? [] : [createMessage("battle.figures", stats)],
    steps: getSuggestedCommands(context),
    sideSteps: getAvailableCommands(context, ["done"]),
    tableSteps: getAvailableCommands(context, ["begin-battle", "next-phase", "end-battle"]),
  };
}
