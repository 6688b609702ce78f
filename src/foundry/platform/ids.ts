/** Stored identifiers: changing one would invalidate existing actors. */
export const MODULE = "bluewater";
export const SHIP = "bluewater.ship";
export const CREW = "bluewater.crew";
export const PORT = "bluewater.port";

export function getTemplatePath(name: string): string {
  return `modules/${MODULE}/templates/${name}.hbs`;
}

export function getArtPath(name: string): string {
  return `modules/${MODULE}/art/${name}.svg`;
}

/** Relative to the module's directory. */
export function getCatalogPath(kind: "ships" | "crews"): string {
  return `catalog/${kind}.json`;
}
