/** The example macros, one to a file in macros/. */
import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { getArtPath } from "../src/foundry/platform/ids.ts";
import { type PackDocument, createStableId, createPackDocument } from "./documents.ts";
import { localize } from "./localization.ts";

export function createMacroDocuments(): PackDocument[] {
  return globSync(join(import.meta.dirname, "macros/*.js")).map((file) => {
    const id = basename(file, ".js");
    return createPackDocument("macros", [id], {
      name: localize(`pack.macro.${id}`),
      type: "script",
      scope: "global",
      // As in other packages, the author is a user that no world has.
      author: createStableId("author"),
      img: getArtPath("crew"),
      command: readFileSync(file, "utf8"),
    });
  });
}
