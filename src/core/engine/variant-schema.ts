import * as v from "valibot";

/**
 * One of these schemas, by its `kind`. A plain variant tries each in turn, and with some fifty
 * kinds of process that is two fifths of the cost of reading a ship.
 */
export function createKindVariant<const Options extends v.VariantOptions<"kind">>(
  options: Options,
): v.GenericSchema<unknown, v.InferOutput<v.VariantSchema<"kind", Options, undefined>>> {
  const any = v.variant("kind", options);
  const known = new Map<unknown, Options[number]>();
  for (const option of options) {
    if ("entries" in option) known.set(Reflect.get(option.entries.kind, "literal"), option);
  }
  return v.lazy(
    (input): v.GenericSchema<unknown, v.InferOutput<typeof any>> =>
      known.get(Reflect.get(Object(input), "kind")) ?? any,
  );
}
