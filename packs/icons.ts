/** The small round pictures: the badges on a token, and the portraits of crews and tables. */

const WAVES = "M18 62q8-8 16 0t16 0t16 0t16 0M26 77q6-7 12 0t12 0t12 0t12 0";

function drawBadge(colour: string, filled: string, stroked: string = ""): string {
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 100 100">` +
    `<circle cx="50" cy="50" r="46" fill="${colour}" stroke="#fff" stroke-width="4"/>` +
    `<path d="${filled}" fill="#fff" fill-rule="evenodd"/>` +
    `<path d="${stroked}" fill="none" stroke="#fff" stroke-width="6" stroke-linecap="round"/></svg>`
  );
}

/** By path under `art/`. Each badge has its own shape, so that none depends on its colour. */
export const ICONS: Readonly<Record<string, string>> = {
  "marks/burning": drawBadge(
    "#c8401c",
    "M52 14c2 16 21 25 21 46a23 23 0 0 1-46 0c0-9 4-15 9-21c1 6 3 9 6 10c-1-14 2-26 10-35z" +
      "M50 55c-5 7-9 10-9 15a9 9 0 0 0 18 0c0-5-4-8-9-15z",
  ),
  "marks/leaking": drawBadge(
    "#1d6fa5",
    "M50 16c8 16 21 29 21 43a21 21 0 0 1-42 0c0-14 13-27 21-43z",
  ),
  "marks/sinking": drawBadge("#5a2d82", "M43 16h14v18h11L50 53L32 34h11z", WAVES),
  "marks/surrendered": drawBadge(
    "#6b5b1e",
    "M36 24q10-6 20 0t20 0v28q-10 6-20 0t-20 0z",
    "M34 22v58",
  ),
  "marks/sunk": drawBadge("#23292e", "", `M37 21l26 26m0-26L37 47${WAVES}`),
  crew: drawBadge(
    "#1d5c82",
    "M50 14a9 9 0 1 0 .1 0zm0 5a4 4 0 1 1-.1 0z",
    "M50 32v48M38 42h24M24 58q4 22 26 22t26-22",
  ),
  table: drawBadge("#1d5c82", "M50 14l8 28l28 8l-28 8l-8 28l-8-28l-28-8l28-8z"),
};
