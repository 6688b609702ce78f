/** The tabs of the Ship sheet, and the parts that each contains. */

export interface PartLayout {
  /** The key of the part's view in the render context, and the name of its template. */
  id: string;
  /** The initial state of the part's fold. Without it, the part has no fold. */
  fold?: "open" | "closed";
}

export const PARTS_BY_TAB = {
  helm: [{ id: "helm" }, { id: "logbook", fold: "open" }],
  crew: [
    { id: "party", fold: "open" },
    { id: "deck", fold: "open" },
  ],
  fight: [
    { id: "guns", fold: "open" },
    { id: "fight", fold: "open" },
  ],
  hold: [{ id: "items" }, { id: "hold" }],
  port: [{ id: "port" }],
  ship: [{ id: "repairs" }, { id: "perils", fold: "closed" }, { id: "details", fold: "closed" }],
} as const satisfies Record<string, readonly PartLayout[]>;

export type PartId = (typeof PARTS_BY_TAB)[keyof typeof PARTS_BY_TAB][number]["id"];
