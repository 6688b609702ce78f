/** The scores of the ship's own trader: the GM's value, a captain's default, or a character's. */
import { getPostHolders } from "../characters/character-queries.ts";
import type { VoyageView } from "../voyage/state.ts";
import { getPapers, type TradeSkill } from "../accounts/state.ts";

/** Appraisal, Bargaining and Trade of the trader that comes with a captain. House. */
const DEFAULT_TRADER_SCORE = 14;
/** Added to a character's Wisdom. Reconstructed. Bargaining uses Charisma, which is not stored. */
const WISDOM_ADJUSTMENTS: Readonly<Partial<Record<TradeSkill, number>>> = {
  appraisal: -2,
  trading: -1,
};

/** Returns the crew's score in `skill`, or 0 if nobody in the crew has the proficiency. */
export function getCrewTradeScore({ ship, crew }: VoyageView, skill: TradeSkill): number {
  const papers = getPapers(ship);
  if (papers[skill] > 0 || skill === "smuggling") return papers[skill];
  const hasTrader = crew.muster.captain.fit > 0 && !papers.disabledSkills.includes(skill);
  return hasTrader ? DEFAULT_TRADER_SCORE : 0;
}

/** Returns the best score in `skill` among the crew and the characters at the trader's post. */
export function getShipTradeScore(context: VoyageView, skill: TradeSkill): number {
  const adjustment = WISDOM_ADJUSTMENTS[skill];
  const characterScores =
    adjustment === undefined
      ? []
      : getPostHolders(context.ship, "trader").map(({ figures }) => figures.wis + adjustment);
  return Math.max(getCrewTradeScore(context, skill), ...characterScores);
}
