/** Assembles a book from rule modules. */
import type { Book } from "../engine/book.ts";
import { normalizeProcessRules } from "../engine/process-rule.ts";
import { type RuleModule, UPDATE_STAGES } from "../engine/rule-module.ts";
import type { ShipBase } from "../engine/ship.ts";
import { charactersModule } from "./characters/index.ts";
import { stationsModule } from "./stations/index.ts";

type AssembledField =
  | "moduleKeys"
  | "actions"
  | "processes"
  | "options"
  | "tables"
  | "updateDerivedState";

type DefinedKind<Module> = Module extends { processRules: infer Rules } ? keyof Rules : never;

/** A compile error that names each process kind in `Ship` for which no module has a rule. */
type RequireProcessRules<Ship extends ShipBase, Module> = Record<
  Exclude<Ship["processes"][number]["kind"], DefinedKind<Module>>,
  "has no process rule"
>;

/** Merges `records`. Throws if two of them have the same key. */
function mergeUnique<Value extends object>(
  bookId: string,
  records: readonly (Value | undefined)[],
): Value {
  const keys = records.flatMap((record) => Object.keys(record ?? {}));
  const duplicate = keys.find((key, index) => keys.indexOf(key) !== index);
  if (duplicate) throw new TypeError(`Two modules of book "${bookId}" define "${duplicate}"`);
  return Object.assign({}, ...records);
}

/** Creates a book from `modules`, followed by the character and station rules, which every book has. */
export function defineBook<Ship extends ShipBase, Modules extends readonly RuleModule<Ship>[]>(
  definition: Pick<Book<Ship>, "schema"> & { readonly modules: readonly [...Modules] } & NoInfer<
      Omit<Book<Ship>, AssembledField> & RequireProcessRules<Ship, Modules[number]>
    >,
): Book<Ship> {
  const fields: Omit<Book<Ship>, AssembledField> = definition;
  const modules: readonly RuleModule<Ship>[] = [
    ...definition.modules,
    charactersModule,
    stationsModule,
  ];
  const rollLabels = modules.flatMap((module) => module.rollLabels ?? []);
  const updateSteps = UPDATE_STAGES.flatMap((stage) =>
    modules.flatMap(({ update }) => (update?.stage === stage ? [update.run] : [])),
  );
  const processRules = modules.map((module) => module.processRules);
  return {
    ...mergeUnique(
      fields.id,
      modules.map(({ hooks }) => hooks),
    ),
    ...fields,
    moduleKeys: new Set(modules.flatMap(({ key }) => (key ? [key, ...(key.includes ?? [])] : []))),
    actions: modules.flatMap(({ actions = [], createActions }) =>
      actions.concat(createActions?.(rollLabels) ?? []),
    ),
    processes: normalizeProcessRules(mergeUnique(fields.id, processRules)),
    options: modules.flatMap(({ options }) => options ?? []),
    tables: modules.flatMap(({ tables }) => tables ?? []),
    updateDerivedState(context) {
      for (const runStep of updateSteps) runStep(context);
    },
  };
}
