/** How many of the book's engines each vessel may carry. */
import { createForceableRefusal, type Refusal, type Values } from "../../engine/message.ts";
import { createStat, type Stat } from "../../engine/summary.ts";
import type { EngineType } from "../../rules/gunnery/engine-type.ts";
import { getEngineType } from "../../rules/gunnery/book-hooks.ts";
import type { FirstEditionView } from "./state.ts";
import type { VesselId } from "./vessels.ts";

interface EngineLimit {
  readonly maxEngines: number;
  readonly maxCatapults: number;
  readonly allowsHeavyCatapult?: boolean;
  readonly provenance?: Stat["provenance"];
}

const UNARMED: EngineLimit = { maxEngines: 0, maxCatapults: 0, provenance: "house" };

/** The vessels of the hardpoint rules have no entry, and so no limit. */
const ENGINE_LIMITS: Partial<Record<VesselId, EngineLimit>> = {
  raft: UNARMED,
  rowboat: UNARMED,
  lifeboat: UNARMED,
  "sailing-boat": UNARMED,
  "small-galley": { maxEngines: 2, maxCatapults: 2 },
  "large-galley": { maxEngines: 2, maxCatapults: 2 },
  "war-galley": { maxEngines: 3, maxCatapults: 3 },
  longship: { maxEngines: 1, maxCatapults: 1, provenance: "house" },
  "small-sailing-ship": { maxEngines: 1, maxCatapults: 0 },
  "large-sailing-ship": { maxEngines: 2, maxCatapults: 2 },
  "troop-transport": { maxEngines: 2, maxCatapults: 0, provenance: "house" },
  warship: { maxEngines: 4, maxCatapults: 2, allowsHeavyCatapult: true },
};

function getLimitValues({ maxEngines, maxCatapults }: EngineLimit): Values {
  return { maxEngines, maxCatapults };
}

/** Why the mounted engines plus `added` exceed the vessel's limit. Hardpoint engines are exempt. */
export function checkEngineLimit(view: FirstEditionView, added?: EngineType): Refusal | undefined {
  const limit = ENGINE_LIMITS[view.ship.vessel];
  if (!limit || added?.fixed) return undefined;
  const mounted = view.ship.engines.map((engine) => getEngineType(view, engine));
  const types = [...mounted, ...(added ? [added] : [])].filter(({ fixed }) => !fixed);
  const catapults = types.filter(({ missile }) => missile === "stones");
  if (types.length > limit.maxEngines || catapults.length > limit.maxCatapults) {
    return createForceableRefusal("engine-limit", getLimitValues(limit));
  }
  const hasHeavyCatapult = catapults.some(({ id }) => id === "heavy-catapult");
  return hasHeavyCatapult && !limit.allowsHeavyCatapult
    ? createForceableRefusal("light-catapults-only")
    : undefined;
}

export function getEngineLimitFacts({ ship }: FirstEditionView): Stat[] {
  const limit = ENGINE_LIMITS[ship.vessel];
  return limit?.maxEngines
    ? [createStat("engine-limit", getLimitValues(limit), limit.provenance)]
    : [];
}
