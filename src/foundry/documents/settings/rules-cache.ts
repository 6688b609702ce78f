/** The world's rule options and table overrides. One click reads them many times, so they are cached. */
import type { Rules } from "../../../core/index.ts";
import { getChangedOptions, registerSettings } from "./settings.ts";
import { readTables } from "./table-overrides.ts";
import { registerHiddenSetting } from "../../platform/hidden-setting.ts";
import { VESSEL_TYPES_SETTING } from "./vessel-types.ts";

let cachedRules: Rules | undefined;

export function getWorldRules(): Rules {
  cachedRules ??= { options: getChangedOptions(), tables: readTables().tables };
  return cachedRules;
}

/** Registers the settings and hooks that invalidate the cache. Each callback runs after the invalidation. */
export function registerWorldRules(onOptionChange: () => void, onTableChange: () => void): void {
  const invalidateBefore = (callback: () => void) => (): void => {
    cachedRules = undefined;
    callback();
  };
  registerSettings(invalidateBefore(onOptionChange));
  // A row of an encounter table may name a vessel type.
  registerHiddenSetting(VESSEL_TYPES_SETTING, invalidateBefore(onTableChange));
  for (const change of ["create", "update", "delete"] as const) {
    Hooks.on(`${change}RollTable`, invalidateBefore(onTableChange));
    Hooks.on(`${change}TableResult`, invalidateBefore(onTableChange));
  }
}
