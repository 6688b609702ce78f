/** `npm run package -- [DIRECTORY] [--repository URL]`: writes the last build as module.zip and module.json. */
import { join } from "node:path";
import { parseArgs } from "node:util";
import { writeRelease } from "./archive.ts";

try {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { repository: { type: "string" } },
  });
  const [outputDirectory = "release"] = positionals;
  writeRelease("dist", outputDirectory, values.repository);
  console.log(
    `Wrote ${join(outputDirectory, "module.zip")} and ${join(outputDirectory, "module.json")}`,
  );
} catch (error) {
  if (!(error instanceof TypeError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
