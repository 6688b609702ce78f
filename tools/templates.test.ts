import { globSync, readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { expect, test } from "vitest";

/**
 * Returns each name in `source` that Handlebars looks up as a helper before it reads the context.
 * Helpers are global, so any other package can register one with the same name.
 */
function findAmbiguousNames(source) {
  const names = [];
  const visitor = new Handlebars.Visitor();
  for (const type of ["MustacheStatement", "BlockStatement"]) {
    visitor[type] = function visitStatement(node) {
      const { helpers } = Handlebars.AST;
      if (!helpers.helperExpression(node) && helpers.simpleId(node.path))
        names.push(node.path.original);
      Handlebars.Visitor.prototype[type].call(this, node);
    };
  }
  visitor.accept(Handlebars.parse(source));
  return names;
}

test.each([
  ["{{range}}", ["range"]],
  ["{{{range}}}", ["range"]],
  ["{{#range}}{{this}}{{/range}}", ["range"]],
  ["{{#if shown}}{{else}}{{range}}{{/if}}", ["range"]],
  ["{{#each guns}}{{@index}}{{/each}}", ["@index"]],
  ["{{#each guns}}{{@this.index}}{{/each}}", []],
  ["{{this.range}}", []],
  ["{{#with gun}}{{../range}}{{@root.range}}{{/with}}", []],
  ["{{#if range}}{{gun.range}}{{/if}}", []],
])("%s is reported exactly if a global helper can replace its value", (source, expected) => {
  expect(findAmbiguousNames(source)).toEqual(expected);
  const template = Handlebars.compile(source);
  const context = { range: 30, gun: { range: 60 }, guns: [{}] };
  const isReplaced =
    template(context, { helpers: { range: () => "", index: () => "" } }) !== template(context);
  expect(isReplaced).toBe(expected.length > 0);
});

test("templates read values as {{this.name}}, never as a bare {{name}}", () => {
  const files = globSync("templates/**/*.hbs");
  const violations = files.flatMap((file) =>
    findAmbiguousNames(readFileSync(file, "utf8")).map((name) => `${file}: {{${name}}}`),
  );
  expect(files).not.toHaveLength(0);
  expect(violations).toEqual([]);
});
