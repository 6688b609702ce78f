import Handlebars from "handlebars/dist/handlebars.js";
import { format } from "./i18n.ts";

// Only helpers that Foundry's core provides.
Handlebars.registerHelper({
  localize: (key: string, { hash }: Handlebars.HelperOptions): string => format(key, hash as never),
  checked: (on: unknown): string => (on ? "checked" : ""),
  disabled: (on: unknown): string => (on ? "disabled" : ""),
  ifThen: (test: unknown, yes: unknown, no: unknown): unknown => (test ? yes : no),
  or: (...rawInputs: unknown[]): boolean => rawInputs.slice(0, -1).some(Boolean),
});

// Helpers are global. This one stands for another package's, and shadows a bare `{{range}}`.
Handlebars.registerHelper("range", (): never[] => []);

/** Template specifications by URL path. The server defines it when it builds the page. */
declare const PRECOMPILED_TEMPLATES: Record<string, TemplateSpecification>;

const specifications = PRECOMPILED_TEMPLATES;
const compiled = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function fetchTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`There is no template at ${path}`);
  return Handlebars.compile(await response.text());
}

async function loadTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  const specification = specifications[new URL(path, location.href).pathname];
  // Both branches take at least one task, so that a partial is never registered synchronously.
  if (specification) await new Promise((resolve) => setTimeout(resolve));
  const template = specification ? Handlebars.template(specification) : await fetchTemplate(path);
  Handlebars.registerPartial(path, template);
  return template;
}

function getTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  const template = compiled.get(path) ?? loadTemplate(path);
  compiled.set(path, template);
  return template;
}

export async function loadTemplates(paths: string[]): Promise<void> {
  await Promise.all(paths.map(getTemplate));
}

export async function renderTemplate(path: string, context: object): Promise<string> {
  return (await getTemplate(path))(context);
}
