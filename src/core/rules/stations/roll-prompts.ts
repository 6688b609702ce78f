/**
 * Prompts for the navigator's, pilot's and lookout's checks. The scheduler defers the check until
 * the prompt is answered, so the dice and their order are the same as without a prompt.
 */
import type { Action } from "../../engine/action.ts";
import type { ShipContext, ShipView } from "../../engine/context.ts";
import { HOUSE, UNLOGGED } from "../../engine/event-options.ts";
import { defineChoiceInput } from "../../engine/inputs.ts";
import { createMessage, createRefusal, createTermValue } from "../../engine/message.ts";
import { ROLL_POSTS, type RollPost } from "../../engine/post-prompt-state.ts";
import { findProcess, hasProcess, type Process } from "../../engine/process.ts";
import { hasModule } from "../../engine/rule-module.ts";
import { fireDeferredTimers } from "../../engine/scheduler.ts";
import type { ShipBase } from "../../engine/ship.ts";
import type { Notice } from "../../engine/summary.ts";
import { isNonPlayerShip } from "../../engine/tactics-state.ts";
import {
  createCharacterStep,
  defineCharacterAction,
  emitCharacterEvent,
  getPostHolders,
} from "../characters/character-queries.ts";
import { isCheckDueAtDayEnd, isCheckDueAtLegEnd } from "../voyage/navigation.ts";
import { getHazardStartTenths, getLegStartTenths } from "../voyage/route.ts";
import { VOYAGE, type VoyageContext } from "../voyage/state.ts";
import { getFlagship } from "../voyage/voyage-progress.ts";
import { isStorm } from "../voyage/wind.ts";

/** The minimum days between two prompts to one post. Checks in between are automatic. House. */
const PROMPT_INTERVAL_DAYS: Readonly<Record<RollPost, number>> = {
  navigator: 5,
  pilot: 4,
  lookout: 7,
};

/** The code of the event and of the notice that request each post's roll. */
const ROLL_DUE_CODES = {
  navigator: "navigator-roll-due",
  pilot: "pilot-roll-due",
  lookout: "lookout-roll-due",
} as const;

function getPostsDueAtMark(context: VoyageContext): RollPost[] {
  const { legs } = context.ship.route;
  const voyage = findProcess(context.ship, "voyage");
  const leg = voyage && legs[voyage.leg];
  if (!voyage || !leg) return [];
  const offsetTenths = voyage.markTenths - getLegStartTenths(legs, voyage.leg);
  const posts: RollPost[] = [];
  const endsOpenSeaLeg = leg.waters === "open-sea" && offsetTenths === leg.tenths;
  if (endsOpenSeaLeg && isCheckDueAtLegEnd(context, voyage.markTenths)) posts.push("navigator");
  if (leg.hazard !== "none" && offsetTenths > getHazardStartTenths(leg)) posts.push("pilot");
  return posts;
}

/** The next wind is not yet rolled. If it is another storm, the answer makes no check. */
function isPositionFixDue(context: VoyageContext): boolean {
  const { ship } = context;
  const isSailing = hasProcess(ship, "voyage") && getFlagship(context) === context;
  return isSailing && isStorm(findProcess(ship, "weather")?.force);
}

/** Returns the posts that make a check when a process of `kind` expires. */
function getDuePosts(context: VoyageContext, { kind }: Process): RollPost[] {
  if (kind === "voyage") return getPostsDueAtMark(context);
  if (kind === "weather") return isPositionFixDue(context) ? ["navigator"] : [];
  if (kind === "day") return isCheckDueAtDayEnd(context) ? ["navigator"] : [];
  return kind === "lookout" && getFlagship(context) === context ? ["lookout"] : [];
}

function canPromptPost(ship: ShipBase, post: RollPost): boolean {
  const lastDay = ship.postPrompts.lastPromptDays[post];
  const isIntervalOver = lastDay === null || ship.day - lastDay >= PROMPT_INTERVAL_DAYS[post];
  return isIntervalOver && getPostHolders(ship, post).length > 0;
}

/** Opens a prompt for each post whose check the expired `process` makes. Returns whether it did. */
export function openRollPrompts(context: ShipContext, process: Process): boolean {
  // An alarm on a non-player ship does not stop the advance, so nobody could answer.
  if (!hasModule(context, VOYAGE) || isNonPlayerShip(context.ship)) return false;
  const { ship } = context;
  const posts = getDuePosts(context, process).filter((post) => canPromptPost(ship, post));
  for (const post of posts) {
    ship.postPrompts.dueRolls.push(post);
    ship.postPrompts.lastPromptDays[post] = ship.day;
    const names = getPostHolders(ship, post).map(({ name }) => name);
    context.emitEvent(
      ROLL_DUE_CODES[post],
      { names: names.join(", ") },
      { weight: "alarm", ...HOUSE, ...UNLOGGED },
    );
  }
  return posts.length > 0;
}

export function getRollNotices({ ship }: ShipView): Notice[] {
  return ship.postPrompts.dueRolls.flatMap((post) =>
    getPostHolders(ship, post).map(({ name, number }) => ({
      kind: "post-roll",
      about: name,
      text: createMessage(ROLL_DUE_CODES[post]),
      ...HOUSE,
      steps: [createCharacterStep(number, "roll-for-post", { post })],
      onCard: true,
    })),
  );
}

/** A prompt whose post has been vacated does not count, because nobody can answer it. */
function hasAnswerableRoll({ ship }: ShipView): boolean {
  return ship.postPrompts.dueRolls.some((post) => getPostHolders(ship, post).length > 0);
}

export const rollForPostAction: Action = defineCharacterAction({
  id: "roll-for-post",
  includesEngagedShips: true,
  inputs: { post: defineChoiceInput(ROLL_POSTS, null) },
  resolve(context, person, inputs) {
    const { ship, engagedShips } = context;
    const post = ship.postPrompts.dueRolls.find(
      (due) => due === (inputs.post ?? due) && getPostHolders(ship, due).includes(person),
    );
    if (!post) return createRefusal("nothing-asked", { name: person.name });
    ship.postPrompts.dueRolls = ship.postPrompts.dueRolls.filter((due) => due !== post);
    const kind = post === "pilot" ? "post-rolls" : "post-rolls-blind";
    emitCharacterEvent(context, person, kind, { post: createTermValue(post) }, UNLOGGED);
    if (!engagedShips.some(hasAnswerableRoll))
      fireDeferredTimers(context.commandContext, engagedShips);
    return undefined;
  },
});
