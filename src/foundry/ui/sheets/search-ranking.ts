/** Ranks actions against a search query. It has no Foundry dependency. */

export interface Searchable {
  label: string;
  /** Comma-separated synonyms. */
  keywords: string;
  description: string;
  /** The action is a quick action in the ship's current situation. */
  isQuick: boolean;
  isUnavailable: boolean;
}

const QUICK_BONUS = 25;
const UNAVAILABLE_PENALTY = 15;

/** Splits `text` into lower-case words without diacritics. */
function splitWords(text: string): string[] {
  const plainText = text.normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase();
  return plainText.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Returns 0 unless each of `queryWords` is a prefix of a word in the entry. */
function getMatchScore({ label, keywords, description }: Searchable, queryWords: string[]): number {
  const isEqual = (text: string): boolean => splitWords(text).join(" ") === queryWords.join(" ");
  const hasPrefixes = (text: string): boolean => {
    const words = splitWords(text);
    return queryWords.every((prefix) => words.some((word) => word.startsWith(prefix)));
  };
  if (isEqual(label)) return 150;
  if (keywords.split(",").some(isEqual)) return 90;
  if (hasPrefixes(label)) return 70;
  if (hasPrefixes(`${label} ${keywords}`)) return 60;
  return hasPrefixes(`${label} ${keywords} ${description}`) ? 20 : 0;
}

/** Separates a trailing number, as in "damage 5", which is the value of the inline input. */
export function parseQuery(query: string): { text: string; amount: string | undefined } {
  const [, text = query, amount] = /^(.*\S)\s+(\d[\d.,]*)\s*$/.exec(query) ?? [];
  return { text, amount };
}

/** Returns the entries that match `query`, best first. An empty query matches every entry. */
export function rankEntries<Entry extends Searchable>(
  entries: readonly Entry[],
  query: string,
): Entry[] {
  const queryWords = splitWords(query);
  return entries
    .flatMap((entry) => {
      const score = queryWords.length > 0 ? getMatchScore(entry, queryWords) : 1;
      const adjustment =
        (entry.isQuick ? QUICK_BONUS : 0) - (entry.isUnavailable ? UNAVAILABLE_PENALTY : 0);
      return score > 0 ? [{ entry, score: score + adjustment }] : [];
    })
    .toSorted(
      (left, right) =>
        right.score - left.score || left.entry.label.localeCompare(right.entry.label),
    )
    .map(({ entry }) => entry);
}
