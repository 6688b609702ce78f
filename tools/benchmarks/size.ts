import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** Matches `import "./a.js"` and `from "./a.js"`, but not the dynamic `import("./a.js")`. */
const STATIC_IMPORT = /\b(?:import|from)\s*"(\.[^"]+\.js)"/g;

/** Returns the size in bytes of `entry` and its transitive static imports, plain and gzipped. */
export function measureStartupBytes(entry: string): { plain: number; gzipped: number } {
  const files = new Set([join(entry)]);
  for (const file of files) {
    for (const [, path = ""] of readFileSync(file, "utf8").matchAll(STATIC_IMPORT)) {
      files.add(join(dirname(file), path));
    }
  }
  const contents = Array.from(files, (file) => readFileSync(file));
  return {
    plain: contents.reduce((sum, content) => sum + content.length, 0),
    gzipped: contents.reduce((sum, content) => sum + gzipSync(content).length, 0),
  };
}
