import { ARTILLERY } from "../../rules/gunnery/artillery.ts";
import type { EngineType } from "../../rules/gunnery/engine-type.ts";
import { HARDPOINT_ENGINES } from "../../rules/hardpoints/engines.ts";

/** The mountable engine types: the book's artillery and the hardpoint engines. */
export const ENGINES: readonly EngineType[] = [...ARTILLERY, ...Object.values(HARDPOINT_ENGINES)];
