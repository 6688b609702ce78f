import type { Reply } from "../../commands/protocol.ts";
import { renderTemplate } from "../../platform/templates.ts";
import { getDialogWindowOptions } from "../../platform/compatibility.ts";
import { localizeRefusal, showWarning } from "../../platform/localization.ts";

/** A select if `options` is set, a checkbox if `flag` is set, and otherwise a text input. */
export interface Field {
  name: string;
  label: string;
  value?: unknown;
  placeholder?: string;
  options?: { value: string; label: string }[];
  flag?: boolean;
  /** It is shown only while the field `input` has one of these values. */
  when?: { input: string; is: readonly string[] } | undefined;
}

export interface Form {
  title: string;
  hint?: string;
  problem?: string;
  confirm: string;
  fields: Field[];
}

export type FormValues = Record<string, unknown>;

/** Foundry cannot read a control whose name is a member of `form.elements`, such as `length` or `item`. */
function getControlName(fieldName: string): string {
  return `field-${fieldName}`;
}

function isApplicable({ when }: Field, getValue: (name: string) => unknown): boolean {
  return !when || when.is.includes(String(getValue(when.input)));
}

function updateFieldVisibility(root: HTMLElement, fields: readonly Field[]): void {
  const findControl = (name: string): HTMLInputElement | null =>
    root.querySelector(`[name="${getControlName(name)}"]`);
  for (const field of fields) {
    const group = findControl(field.name)?.closest<HTMLElement>(".form-group");
    if (group) group.hidden = !isApplicable(field, (name) => findControl(name)?.value);
  }
}

/** Shows a dialog. Returns the values of the applicable fields, or `undefined` if dismissed. */
export async function promptForm(form: Form): Promise<FormValues | undefined> {
  const fields = form.fields.map((field) => ({
    ...field,
    controlName: getControlName(field.name),
    options: field.options?.map((option) => ({
      ...option,
      selected: option.value === field.value,
    })),
  }));
  const content = await renderTemplate("dialog", {
    ...form,
    fields,
    rootId: `bluewater-${foundry.utils.randomID()}`,
  });
  const answers = (await foundry.applications.api.DialogV2.input({
    classes: ["bluewater-dialog"],
    window: { title: form.title },
    ...getDialogWindowOptions(),
    position: { width: 400 },
    content,
    ok: { label: form.confirm },
    render(_event: Event, { element }: { element: HTMLElement }): void {
      updateFieldVisibility(element, form.fields);
      element.addEventListener("change", () => updateFieldVisibility(element, form.fields));
    },
  } as never)) as FormValues | null;
  if (!answers) return undefined;
  const getAnswer = (name: string): unknown => answers[getControlName(name)];
  const applied = form.fields.filter((field) => isApplicable(field, getAnswer));
  return Object.fromEntries(applied.map(({ name }) => [name, getAnswer(name)]));
}

/** Submits the form's values. If an input is refused, prompts again with the reason and the values. */
export async function promptUntilAccepted(
  form: Form,
  send: (answers: FormValues) => Promise<Reply | undefined>,
): Promise<void> {
  const answers = await promptForm(form);
  const result = answers && (await send(answers));
  if (!result || result.ok) return;
  const problem = localizeRefusal(result.reason);
  if (!("input" in result.reason.values)) return showWarning(problem);
  const fields = form.fields.map((field) => ({
    ...field,
    value: answers[field.name] ?? field.value,
  }));
  return promptUntilAccepted({ ...form, fields, problem }, send);
}
