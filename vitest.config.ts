import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Starts `test/properties` first. It is the slowest, and would otherwise end on one core alone. */
class PropertiesFirstSequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    // oxlint-disable-next-line unicorn/no-array-sort -- This is BaseSequencer.sort, not Array.sort.
    const { properties = [], others = [] } = Object.groupBy(await super.sort(files), (file) =>
      file.moduleId.includes("/test/properties/") ? "properties" : "others",
    );
    return [...properties, ...others];
  }
}

export default defineConfig({
  test: {
    include: ["{src,packs,tools,test}/**/*.test.ts"],
    testTimeout: 60_000,
    // Importing the core once per worker, not once per file, saves most of a short test file's time.
    isolate: false,
    // The default leaves one core idle, which is half of a two-core machine.
    maxWorkers: "100%",
    // Node runs the sources itself. Vite's runner reads every imported name through a getter, which
    // slows the simulations by a third. The loader is only for `vi.mock`.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    sequence: { sequencer: PropertiesFirstSequencer },
    setupFiles: ["test/support/seed-properties.ts"],
  },
});
