/** The dialog for an action, made from the inputs that it declares. */
import { quoteInput, createRefusal, UNITS, lacksDurationUnit } from "../../../core/internal.ts";
import type { Input, ActionDescriptor } from "../../../core/index.ts";
import { findActorByUuid, isShip, type ModuleActor } from "../../platform/actor-lookup.ts";
import { ensureSceneScale } from "./scene-scale.ts";
import { dispatchCommand } from "../../commands/dispatch.ts";
import {
  localize,
  localizeForBook,
  localizeRefusal,
  localizeTerm,
  showWarning,
} from "../../platform/localization.ts";
import { getUserTargets } from "./target.ts";
import { type FormValues, promptUntilAccepted, type Field } from "./form.ts";
import { getTableOptions } from "./table-drop.ts";

/** Inputs that a row or the scene supplies. */
const HIDDEN_INPUT_KINDS: ReadonlySet<string> = new Set(["job", "rows", "plot"]);

/** The last accepted values for each action, used as its dialog's initial values. */
const lastValuesByAction = new Map<string, FormValues>();

/**
 * Omits each input whose default is `null`. The action measures or derives such a value, so a
 * remembered answer would override a newer measurement.
 */
function getValuesToRemember(inputs: readonly Input[], answers: FormValues): FormValues {
  const names = inputs.filter((input) => input.default !== null).map(({ name }) => name);
  return Object.fromEntries(Object.entries(answers).filter(([name]) => names.includes(name)));
}

/**
 * Returns the choices for a ship input: the user's targets if there are several and `selectedUuid`
 * is unset, or else all the other ships that the user knows of, those on the scene first.
 */
function getOtherShips(ship: ModuleActor, selectedUuid: unknown): ModuleActor[] {
  const targets = getUserTargets(ship);
  if (targets.length > 1 && !selectedUuid) return targets;
  const onScene = canvas.ready ? (canvas.tokens?.placeables.map(({ actor }) => actor) ?? []) : [];
  return [...new Set([...onScene, ...game.actors])]
    .filter((actor) => actor !== null)
    .filter((actor) => isShip(actor) && actor !== ship && actor.visible);
}

/** Formats `seconds` as input text. The core parses English unit names in every language. */
function formatDurationInput(seconds: number): string {
  const [unit, size] = [...UNITS].find(([, unitSeconds]) => seconds % unitSeconds === 0) ?? [
    "second",
    1,
  ];
  return `${seconds / size} ${unit}${seconds === size ? "" : "s"}`;
}

export function createInputField(
  input: Input,
  value: unknown,
  ship: ModuleActor,
  book: string,
): Field {
  const { name, when } = input;
  const field = { name, label: localizeForBook(book, `input.${name}`), value, when };
  const unchosen =
    input.default === null ? [{ value: "", label: localize("dialog.as-needed") }] : [];
  const createSelectField = (options: NonNullable<Field["options"]>): Field => ({
    ...field,
    value: typeof value === "boolean" ? String(value) : value,
    options: [...unchosen, ...options],
  });
  if (input.isTableId) return { ...field, options: getTableOptions() };
  switch (input.kind) {
    case "choice":
      return createSelectField(input.options.map((id) => ({ value: id, label: localizeTerm(id) })));
    case "ship":
      return {
        ...field,
        options: getOtherShips(ship, value).map((other) => ({
          value: other.uuid,
          label: other.name,
        })),
      };
    case "flag":
      if (input.default !== null) return { ...field, flag: true };
      return createSelectField(
        ["true", "false"].map((id) => ({ value: id, label: localize(`dialog.${id}`) })),
      );
    case "span":
      return { ...field, value: typeof value === "number" ? formatDurationInput(value) : value };
    default:
      return input.default === null
        ? { ...field, placeholder: localize("dialog.as-needed") }
        : field;
  }
}

/** `rawInputs` come from the button. They prefill the dialog, and their job inputs are not editable. */
export async function openActionDialog(
  ship: ModuleActor,
  descriptor: ActionDescriptor,
  rawInputs: FormValues,
  card: string | undefined,
): Promise<void> {
  const visibleInputs = descriptor.inputs.filter(
    ({ kind, gmOnly }) => !HIDDEN_INPUT_KINDS.has(kind) && (game.user.isGM || !gmOnly),
  );
  const { book } = descriptor;
  const key = `${book}/${descriptor.id}`;
  // The current targets take precedence over a remembered one.
  const resetTarget = getUserTargets(ship).length > 0 && { target: undefined };
  const known: FormValues = { ...lastValuesByAction.get(key), ...resetTarget, ...rawInputs };
  const fields = visibleInputs.map((input) =>
    createInputField(input, known[input.name] ?? input.default, ship, book),
  );
  if (fields.some(({ options }) => options?.length === 0))
    return showWarning(localize("reason.no-other-ship"));
  const label = localizeForBook(book, `action.${descriptor.id}.label`);
  const form = {
    title: label,
    hint: localizeForBook(book, `action.${descriptor.id}.hint`),
    confirm: descriptor.refusal ? localize("dialog.force") : label,
    fields,
    ...(descriptor.refusal && { problem: localizeRefusal(descriptor.refusal) }),
  };
  return promptUntilAccepted(form, async (answers) => {
    const unitless = visibleInputs.find(
      ({ kind, name }) => kind === "span" && lacksDurationUnit(answers[name]),
    );
    if (unitless) {
      const values = { input: { input: unitless.name }, given: quoteInput(answers[unitless.name]) };
      return { ok: false, reason: createRefusal("span-needs-unit", values) };
    }
    const picked = answers["target"] !== rawInputs["target"] && findActorByUuid(answers["target"]);
    if (picked && !(await ensureSceneScale(ship, picked))) return undefined;
    const blankInputs = visibleInputs.filter(
      (input) => input.default === null && !input.isTableId && answers[input.name] === "",
    );
    const inputs = {
      ...answers,
      ...Object.fromEntries(blankInputs.map(({ name }) => [name, null])),
    };
    const force = descriptor.refusal !== undefined;
    const jobs = descriptor.inputs.filter(({ kind, name }) => kind === "job" && name in rawInputs);
    const fixed = Object.fromEntries(jobs.map(({ name }) => [name, rawInputs[name]]));
    const command = { action: descriptor.id, ...fixed, ...inputs, force };
    const result = await dispatchCommand(ship, command, card);
    if (result.ok) lastValuesByAction.set(key, getValuesToRemember(visibleInputs, answers));
    return result;
  });
}
