import type { Data, Source } from "../protocol.ts";
import { Collection } from "./collection.ts";
import { createAll } from "./document.ts";
import { Child, Parent } from "./embedded.ts";

const RESULT_KEYS = [
  "_id",
  "_key",
  "_stats",
  "type",
  "name",
  "description",
  "documentUuid",
  "weight",
  "range",
  "drawn",
];

export class TableResult extends Child {
  get description(): string {
    return (this._source["description"] ?? "") as string;
  }

  get documentUuid(): string | null {
    return (this._source["documentUuid"] ?? null) as string | null;
  }

  get range(): [number, number] {
    return this._source["range"] as [number, number];
  }
}

export class RollTable extends Parent<TableResult> {
  static readonly documentName = "RollTable";
  static readonly all = new Collection<RollTable>();

  static createDocuments(list: Data[]): Promise<RollTable[]> {
    return createAll(RollTable, list);
  }

  protected get holds(): { name: string; field: string; keys: string[] } {
    return { name: "TableResult", field: "results", keys: RESULT_KEYS };
  }

  protected child(source: Source): TableResult {
    return new TableResult(source);
  }

  get formula(): string {
    return String(this._source["formula"]);
  }

  get results(): Collection<TableResult> {
    return this.children;
  }
}
