import type { Event } from "../core/index.ts";
import type { CrewData, ShipData } from "./documents/actors/data-models.ts";
import type { Scale } from "./documents/tokens/units.ts";
import type { Loans } from "./documents/characters/temporary-permissions.ts";
import type { Launched } from "./documents/actors/created-actors.ts";
import type { ArchiveMarker } from "./documents/world/log-archive.ts";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface DataModelConfig {
    Actor: { "bluewater.ship": typeof ShipData; "bluewater.crew": typeof CrewData };
  }
  namespace Hooks {
    interface HookConfig {
      "bluewater.card": (payload: {
        card: string | null;
        events: Event[];
        undone: boolean;
      }) => void;
      getActorContextOptions: (directory: object, entries: object[]) => void;
      preMoveToken: (
        token: TokenDocument.Implementation,
        movement: { autoRotate: boolean },
      ) => void;
    }
  }
  interface SettingConfig {
    "bluewater.catalog-delivered": string;
    "bluewater.scene-effects": boolean;
    "bluewater.vessel-types": string;
    "bluewater.unfinished-order": string;
    "bluewater.transaction-log": string;
  }
  interface FlagConfig {
    ChatMessage: { bluewater: { card?: string; labels?: string } };
    Actor: {
      bluewater: { example?: string; trial?: string; admitted?: Loans; launched?: Launched };
    };
    Scene: {
      bluewater: {
        example?: string;
        lanes?: string;
        scale?: Scale;
        climate?: string;
        battle?: boolean;
        boarding?: string;
        boardingChecksum?: number;
        boardingOrigin?: string;
        trial?: string;
      };
    };
    RollTable: { bluewater: { table?: string; words?: Record<string, string> } };
    JournalEntry: { bluewater: { ports?: boolean; logOf?: string; secretLogOf?: string } };
    JournalEntryPage: { bluewater: { filed?: ArchiveMarker; ledger?: string } };
  }
}

declare global {
  /** Foundry v14 only. */
  function _replace<Value>(value: Value): Value;
}
