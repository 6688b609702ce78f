import { expect, test } from "vitest";
import { BOOKS } from "../src/core/books/index.ts";
import { readExcerptTokens } from "./read-docs.ts";
import { PAGES, createRulesJournal } from "./rules-journal.ts";

const [{ pages }] = createRulesJournal();
const findPage = (name) => pages.find((journalPage) => journalPage.name === name);

test("the journal has a quick start, a page for each book, and one for hardpoints", () => {
  expect(Object.keys(PAGES).toSorted()).toEqual(
    ["quick-start", ...BOOKS.map(({ id }) => id), "hardpoints"].toSorted(),
  );
});

test.for([
  ["First edition", "Oops, I&#39;m at Sea"],
  ["Second edition", "Of Ships and the Sea"],
  ["Bhakashal", "Building Bhakashal"],
  ["Ragnarok", "Age of Wolves"],
  ["Hardpoints", "The Tao of D&amp;D"],
])(
  "%s credits its text and marks its house figures, and has nothing for programmers",
  ([name, credit]) => {
    const { content } = findPage(name).text;
    expect(content).toContain(credit);
    expect(content).toMatch(/\(H\)|<strong>H<\/strong>/);
    expect(content).toContain("<table>");
    expect(content).not.toMatch(/src\/core|<pre>|<h1>|>(For macros|Commands)</);
  },
);

test("a link leads to another page or to the web, and never to a file of the manual", () => {
  const all = pages.map(({ text }) => text.content).join("");
  const targets = [...all.matchAll(/@UUID\[\.(\w+)\]\{[^<}]+\}/g)].map(([, id]) => id);
  expect(targets).toHaveLength(all.split("@UUID").length - 1);
  expect(pages.map(({ _id }) => _id)).toEqual(expect.arrayContaining(targets));
  expect(findPage("Bhakashal").text.content).toContain(
    `@UUID[.${findPage("First edition")._id}]{heaves to or shelters}`,
  );
  expect(findPage("Ragnarok").text.content).toContain("scale (in the manual)");
  expect(all).toContain('href="https://');
  expect(all).not.toMatch(/(href|src)="(?!https:)/);
});

test("the journal includes scene fights, prizes and ports, without their API sections", () => {
  const { content } = findPage("First edition").text;
  for (const title of ["Fights on a scene", "Boarding and prizes", "Ports and lanes"])
    expect(content).toContain(`<h2>${title}</h2>`);
  expect(content).not.toContain(">For programs<");
});

test("a section that the manual has lost stops the build", () => {
  expect(() =>
    readExcerptTokens({ file: "gunnery.md", sections: ["Artillery", "Cannon"] }),
  ).toThrow('docs/gunnery.md has no section "Cannon"');
});
