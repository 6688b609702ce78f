import * as fc from "fast-check";
import { actions, catalog, launch } from "../../../../src/core/index.ts";
import { PARTY_ACTIONS } from "../../../../src/core/rules/characters/index.ts";

export const SHIP_IDS = ["a", "b"];

function createInputArbitrary(input) {
  switch (input.kind) {
    case "number":
      return fc.integer({
        min: Math.ceil(input.min),
        max: Math.min(input.max, input.min + 20) | 0,
      });
    case "choice":
      return fc.constantFrom(...input.options);
    case "flag":
      return fc.boolean();
    case "span":
      return fc.oneof(fc.nat(700), fc.nat(8000), fc.nat(400_000));
    case "ship":
      return fc.constantFrom(...SHIP_IDS);
    case "job":
      return fc.oneof(fc.constant(null), fc.nat(6));
    case "plot":
      return fc.constantFrom(null, { scene: "chart", from: { x: 0, y: 0 }, to: { x: 90, y: 40 } });
    case "rows": {
      const fields = Object.entries(input.fields).map(([name, spec]) => [
        name,
        createInputArbitrary(spec),
      ]);
      return fc.array(fc.record(Object.fromEntries(fields), { requiredKeys: [] }), {
        maxLength: 4,
      });
    }
    default:
      return fc.constantFrom("", "Gust of Wind");
  }
}

const getAllDescriptors = (vessel) => actions(launch(undefined, vessel, { id: "a" }), "a");
const isCharacterAction = (descriptor) => PARTY_ACTIONS.some(({ id }) => id === descriptor.id);

/** Excludes character actions, which need characters aboard and have their own arbitrary. */
export const getBookDescriptors = (vessel) =>
  getAllDescriptors(vessel).filter((descriptor) => !isCharacterAction(descriptor));
export const characterDescriptors = getAllDescriptors(catalog()[0].id).filter(isCharacterAction);

const defaultDescriptors = getBookDescriptors(catalog()[0].id);

export function createCommandArbitrary({ id, inputs }) {
  const targets = inputs.some(({ name }) => name === "target") ? ["target"] : [];
  return fc.record(
    {
      action: fc.constant(id),
      ship: fc.constantFrom(...SHIP_IDS),
      ...Object.fromEntries(inputs.map((input) => [input.name, createInputArbitrary(input)])),
    },
    { requiredKeys: ["action", "ship", ...targets], noNullPrototype: true },
  );
}

/** Any command with inputs in range. Capsizing is kept rare, so that play goes on. */
export function createWeightedCommandArbitrary(weights, descriptors = defaultDescriptors) {
  return fc.oneof(
    ...descriptors.map((descriptor) => ({
      weight: { capsize: 1, ...weights }[descriptor.id] ?? 4,
      arbitrary: createCommandArbitrary(descriptor),
    })),
  );
}

export const createActionArbitrary = (id) =>
  createCommandArbitrary(defaultDescriptors.find((descriptor) => descriptor.id === id));

export const createCommandListArbitrary = (command) =>
  fc.array(command, { minLength: 1, maxLength: 14, size: "max" });
