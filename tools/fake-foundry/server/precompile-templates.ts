import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";

/**
 * Returns the source of an object that maps the URL path of each template in `moduleDirectory` to its
 * precompiled specification. `urlPrefix` is the path at which that directory is served.
 */
export function precompileTemplates(moduleDirectory: string, urlPrefix: string): string {
  const properties = globSync("**/*.hbs", { cwd: moduleDirectory }).map((file) => {
    const path = `${urlPrefix}/${file.replaceAll("\\", "/")}`;
    const source = readFileSync(join(moduleDirectory, file), "utf8");
    // Handlebars types the result as an object, but returns source text.
    return `${JSON.stringify(path)}: ${Handlebars.precompile(source) as string}`;
  });
  return `{${properties.join(",\n")}}`;
}
