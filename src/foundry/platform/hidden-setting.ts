import { MODULE } from "./ids.ts";

/** Registers a world-scoped string setting with no UI. Only a GM can write it. */
export function registerHiddenSetting(
  key: "catalog-delivered" | "vessel-types" | "transaction-log" | "unfinished-order",
  onChange: (stored: string) => void = () => {},
): void {
  game.settings.register(MODULE, key, {
    scope: "world",
    config: false,
    type: String,
    default: "",
    onChange,
  });
}
