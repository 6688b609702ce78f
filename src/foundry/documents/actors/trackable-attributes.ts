/** The attributes that Token Configuration offers for a bar. Saving it clears any other attribute. */
import { CREW, SHIP } from "../../platform/ids.ts";

interface AttributePaths {
  bar: string[];
  value: string[];
}

/** Returns what Foundry infers for each actor type while the registry is empty. */
function inferTrackableAttributes(): Record<string, AttributePaths> {
  const sourcesByType = { ...game.model.Actor, ...CONFIG.Actor.dataModels };
  const joinPaths = (paths: string[][]): string[] => paths.map((path) => path.join("."));
  return Object.fromEntries(
    Object.entries(sourcesByType).map(([type, source]) => {
      const { bar, value } = TokenDocument.getTrackedAttributes(source);
      return [type, { bar: joinPaths(bar), value: joinPaths(value) }];
    }),
  );
}

/** Call this after `setup`, in which some game systems replace the whole registry. */
export function registerTrackableAttributes(): void {
  const registry = CONFIG.Actor.trackableAttributes;
  // The first entry turns inference off for every type, so record the other types' results first.
  if (Object.keys(registry).length === 0) Object.assign(registry, inferTrackableAttributes());
  Object.assign(registry, {
    [SHIP]: { bar: ["hull", "crippling"], value: [] },
    [CREW]: { bar: [], value: [] },
  });
}
