/** The stored state of the prompts that are addressed to a post, not to one character. */
import * as v from "valibot";
import { Count } from "./process.ts";

export const ROLL_POSTS = ["navigator", "pilot", "lookout"] as const;
export type RollPost = (typeof ROLL_POSTS)[number];

export const GALE_ORDERS = ["press-on", "heave-to", "shelter"] as const;
export type GaleOrder = (typeof GALE_ORDERS)[number];

export const PostPromptsSchema = v.strictObject({
  /** The posts whose roll is due. The ship's expired processes are deferred meanwhile. */
  dueRolls: v.array(v.picklist(ROLL_POSTS)),
  /** The value of `ship.day` when each post was last prompted, or `null`. */
  lastPromptDays: v.strictObject(v.entriesFromList(ROLL_POSTS, v.nullable(Count))),
  /** The captain's prompt for the present wind force. It is kept until the force changes. */
  gale: v.nullable(
    v.strictObject({
      force: v.string(),
      isOpen: v.boolean(),
      canShelter: v.boolean(),
      /** `null` leaves the response to the standing order. */
      order: v.nullable(v.picklist(GALE_ORDERS)),
    }),
  ),
});
export type PostPrompts = v.InferOutput<typeof PostPromptsSchema>;

export function createPostPrompts(): PostPrompts {
  return {
    dueRolls: [],
    lastPromptDays: { navigator: null, pilot: null, lookout: null },
    gale: null,
  };
}

/** Closes every open prompt, so that its default applies. */
export function closePostPrompts(prompts: PostPrompts): void {
  if (prompts.dueRolls.length > 0) prompts.dueRolls = [];
  if (prompts.gale) prompts.gale.isOpen = false;
}
