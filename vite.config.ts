import { globSync } from "node:fs";
import { defineConfig } from "vite";

const templates = globSync("**/*.hbs", { cwd: "templates" }).map((file) =>
  file.replaceAll("\\", "/").replace(/\.hbs$/, ""),
);

/** Foundry registers a sheet under its class name. */
const keepNames = { class: true, function: false };

/**
 * All startup code goes in two chunks, which the entry only imports. No chunk imports the entry,
 * which would run a second time if a hosting service had added a query to its URL. The hashes keep
 * a browser from mixing the chunks of two releases.
 */
const chunkOptions = {
  chunkFileNames: "scripts/[name]-[hash].js",
  codeSplitting: {
    groups: [
      // A forecast worker imports this chunk too, so it must hold nothing that needs Foundry.
      { name: "rules", tags: ["$initial" as const], test: /[\\/](src[\\/]core|node_modules)[\\/]/ },
      { name: "start", tags: ["$initial" as const] },
    ],
  },
};

const PACKAGE_ENTRIES = new Set(["core", "campaign"]);

/** The default mode builds the module's script; a mode in `PACKAGE_ENTRIES` builds that entry as one file. */
export default defineConfig(({ mode }) => ({
  define: { BLUEWATER_TEMPLATES: JSON.stringify(templates) },
  publicDir: false,
  base: "./",
  build: {
    target: "es2024",
    emptyOutDir: false,
    sourcemap: true,
    lib: PACKAGE_ENTRIES.has(mode)
      ? { entry: `src/${mode}/index.ts`, fileName: mode, formats: ["es"] }
      : { entry: "src/main.ts", fileName: "bluewater", formats: ["es"] },
    // Library mode keeps whitespace unless `codegen` is set.
    rolldownOptions: {
      // The core has no side effects, so a re-export in `internal.ts` does not load a file at startup.
      treeshake: { moduleSideEffects: (id: string) => !id.includes("/src/core/") },
      output: {
        minify: { compress: { keepNames }, mangle: { keepNames }, codegen: true },
        comments: PACKAGE_ENTRIES.has(mode),
        ...(!PACKAGE_ENTRIES.has(mode) && chunkOptions),
      },
    },
  },
}));
