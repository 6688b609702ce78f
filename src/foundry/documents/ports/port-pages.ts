/** A port is a journal page. Its stored fields are JSON strings, so that an update replaces each whole. */
import * as v from "valibot";
import {
  createMarket,
  type Market,
  MarketSchema,
  PortGoodsSchema,
  PORTS,
} from "../../../core/internal.ts";
import { PORT } from "../../platform/ids.ts";

export const PORT_FORMAT = 1;

const DetailsSchema = v.strictObject({
  format: v.literal(PORT_FORMAT),
  size: v.picklist(PORTS),
  exports: PortGoodsSchema,
  wants: PortGoodsSchema,
  /** The values of the last import. A value that differs from these is the GM's edit. */
  source: v.nullable(
    v.strictObject({
      key: v.string(),
      name: v.string(),
      size: v.picklist(PORTS),
      x: v.number(),
      y: v.number(),
    }),
  ),
});
export type PortDetails = v.InferOutput<typeof DetailsSchema>;

const StoredDetailsSchema = v.pipe(v.string(), v.parseJson(), DetailsSchema);
const StoredMarketSchema = v.pipe(v.string(), v.parseJson(), MarketSchema);

/** `market` is written only by transactions. `notes` is shown only to a GM. */
type PortSystem = Record<"details" | "market" | "notes", string>;
export type PortPage = JournalEntryPage.Stored & { system: PortSystem };

export function createPortDetails(details: Partial<PortDetails> = {}): PortDetails {
  return {
    format: PORT_FORMAT,
    size: "minor-port",
    exports: [],
    wants: [],
    source: null,
    ...details,
  };
}

export function isPortPage(page: { type: string } | null | undefined): page is PortPage {
  return page?.type === PORT;
}

export function findPortPage(uuid: string | null | undefined): PortPage | undefined {
  const [, entryId = "", , pageId = ""] = uuid?.split(".") ?? [];
  const page = game.journal.get(entryId)?.pages.get(pageId);
  return isPortPage(page) ? page : undefined;
}

export function listPortPages(): PortPage[] {
  return game.journal.contents.flatMap(({ pages }) => pages.contents.filter(isPortPage));
}

/** Returns `undefined` if the data is damaged or has a newer format. Such a port is never rewritten. */
export function readPortDetails({ system }: PortPage): PortDetails | undefined {
  if (system.details === "") return createPortDetails();
  const parsed = v.safeParse(StoredDetailsSchema, system.details);
  return parsed.success ? parsed.output : undefined;
}

export function parseMarket(storedText: string): Market | undefined {
  if (storedText === "") return createMarket();
  const parsed = v.safeParse(StoredMarketSchema, storedText);
  return parsed.success ? parsed.output : undefined;
}

/** Returns the string that stores `market`. Equal markets give equal strings. */
export function serializeMarket(market: Market): string {
  return JSON.stringify(v.parse(MarketSchema, market));
}

export function registerPortModel(): void {
  const { StringField } = foundry.data.fields;
  class PortData extends foundry.abstract.TypeDataModel<
    foundry.data.fields.DataSchema,
    JournalEntryPage.Implementation
  > {
    static override defineSchema(): foundry.data.fields.DataSchema {
      return {
        // A page from Foundry's own "Create Page" dialog gets its format version here.
        details: new StringField({ required: true, initial: JSON.stringify(createPortDetails()) }),
        market: new StringField({ required: true, initial: "" }),
        notes: new StringField({ required: true, initial: "" }),
      };
    }
  }
  Object.assign(CONFIG.JournalEntryPage.dataModels, { [PORT]: PortData });
}
