import { getTemplatePath } from "./ids.ts";

/** All template names, injected by the build. */
declare const BLUEWATER_TEMPLATES: string[];

let loading: Promise<unknown> | undefined;

/** Loads every template once. Partials must be loaded before use, and no click should wait. */
export function loadTemplates(): Promise<unknown> {
  loading ??= foundry.applications.handlebars.loadTemplates(
    BLUEWATER_TEMPLATES.map(getTemplatePath),
  );
  return loading;
}

/** Handlebars compiles a template on first use. Precompiling avoids that delay on the first click. */
export async function compileTemplates(): Promise<void> {
  await loadTemplates();
  for (const template of BLUEWATER_TEMPLATES) setTimeout(() => void renderTemplate(template, {}));
}

export async function renderTemplate(template: string, context: object): Promise<string> {
  await loadTemplates();
  return foundry.applications.handlebars.renderTemplate(getTemplatePath(template), { ...context });
}
